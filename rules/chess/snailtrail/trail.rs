use houserules::chess::prelude::*;

rule! {
    /// The square that a piece leaves becomes a wall.
    pub struct Trail: Effect {}
    id = "trail";
    within = "snailtrail";
    examples = ["a1b2" => "6p/7/7/7/7/1P5/*6"];
}

impl Effect for Trail {
    fn apply(&self, board: &mut Board, made: Move, _captured: Option<Piece>) {
        board.set_neutral(board.neutral() | board.vacant() & made.from);
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::nothing_goes_back("a1b2,g7f6,b2a1", "ILLEGAL_MOVE")]
    fn plays(#[case] given: &str, #[case] expected: &str) {
        houserules::assert_case::<super::Trail>(given, expected);
    }
}
