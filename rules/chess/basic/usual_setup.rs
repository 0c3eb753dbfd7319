use houserules::chess::prelude::*;

rule! {
    /// Each side starts with its pieces on its first rank, and its pawns in front of them.
    pub struct UsualSetup: Setup {
        /// Where the pieces start, written as the first field of a FEN.
        placement: String = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR",
    }
    id = "usual-setup";
    examples = ["" => "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"];
}

impl Setup for UsualSetup {
    fn placement(&self, _seed: u64) -> String {
        self.placement.clone()
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::white_starts("e7e5", "WRONG_PLAYER")]
    #[case::the_middle_is_empty("e4e5", "NO_PIECE")]
    fn plays(#[case] given: &str, #[case] expected: &str) {
        houserules::assert_case::<super::UsualSetup>(given, expected);
    }
}
