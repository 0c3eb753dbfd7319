use houserules::mancala::prelude::*;

rule! {
    /// If your last stone lands in your own store, you move again.
    pub struct StoreTurn: ExtraTurn {}
    id = "extra-turn";
    examples = ["2" => "player 1 to move"];
}

impl ExtraTurn for StoreTurn {
    fn moves_again(&self, sown: &Sown) -> bool {
        sown.last.is_store_of(Side::Own)
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::passing_the_store_is_not_enough("3", "player 2 to move")]
    #[case::the_second_player_earns_one_too("0,9", "player 2 to move")]
    fn plays(#[case] given: &str, #[case] expected: &str) {
        houserules::assert_case::<super::StoreTurn>(given, expected);
    }
}
