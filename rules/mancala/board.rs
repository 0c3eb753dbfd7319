use houserules::mancala::prelude::*;

rule! {
    /// Each player has a row of pits and an empty store. Every pit starts with the same number of
    /// stones.
    pub struct EvenBoard: Layout {
        /// How many pits a row has.
        pits: u8 = 6 in 1..=15,
        /// How many stones each pit starts with.
        stones: u8 = 4 in 1..=100,
    }
    id = "board";
    examples = ["" => "4,4,4,4,4,4,0,4,4,4,4,4,4,0"];
}

impl Layout for EvenBoard {
    fn pits(&self) -> u8 {
        self.pits
    }

    fn stones(&self) -> u8 {
        self.stones
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::a_store_cannot_be_sown("6", "STORE_BIN")]
    #[case::there_are_fourteen_bins("14", "NO_SUCH_BIN")]
    #[case::the_first_player_starts("7", "WRONG_PLAYER")]
    fn plays(#[case] given: &str, #[case] expected: &str) {
        houserules::assert_case::<super::EvenBoard>(given, expected);
    }
}
