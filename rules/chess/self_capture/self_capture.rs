use houserules::chess::prelude::*;

rule! {
    /// A side may capture its own pieces, except its king.
    pub struct SelfCapture: Modifier {}
    id = "self-capture";
    needs = ["royalty"];
    within = "self-capture";
    examples = ["Qxd2" => "rnbqkbnr/pppppppp/8/8/8/8/PPPQPPPP/RNB1KBNR"];
}

impl Modifier for SelfCapture {
    fn lines(&self, _piece: Piece, _from: Square, lines: Vec<Line>) -> Vec<Line> {
        lines.into_iter().map(Line::capturing_own_side).collect()
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::the_king_is_spared("d1e1", "ILLEGAL_MOVE")]
    #[case::a_king_escapes_through_its_own_pawn("f3,e5,g4,Qh4,Kxd2", "player 2 to move")]
    #[case::a_pawn_captures_only_diagonally("Nf3,a6,f2f3", "ILLEGAL_MOVE")]
    fn plays(#[case] given: &str, #[case] expected: &str) {
        houserules::assert_case::<super::SelfCapture>(given, expected);
    }
}
