use houserules::chess::prelude::*;

rule! {
    /// A pawn never steps two squares.
    pub struct NoDoubleStep: Modifier {}
    id = "no-double-step";
    needs = ["pawn"];
    examples = ["e2e4" => "ILLEGAL_MOVE"];
}

impl Modifier for NoDoubleStep {
    fn lines(&self, piece: Piece, _from: Square, lines: Vec<Line>) -> Vec<Line> {
        let shorten = |line: Line| if piece.letter() == 'P' { line.up_to(1) } else { line };
        lines.into_iter().map(shorten).collect()
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::other_pieces_go_as_far_as_ever("e3,e6,Qh5", "player 2 to move")]
    fn plays(#[case] given: &str, #[case] expected: &str) {
        houserules::assert_case::<super::NoDoubleStep>(given, expected);
    }
}
