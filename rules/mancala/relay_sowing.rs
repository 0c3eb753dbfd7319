use houserules::mancala::prelude::*;

rule! {
    /// If your last stone lands in a pit that was not empty, on either side, pick up all the stones
    /// there and carry on sowing.
    pub struct RelaySowing: Relay {}
    id = "relay-sowing";
    within = "avalanche";
    examples = ["1,1,0,0,0,0,0,1,0,0,0,0,0,0/1 => 0" => "0,0,1,1,0,0,0,1,0,0,0,0,0,0"];
}

impl Relay for RelaySowing {
    fn sows_on(&self, sown: &Sown) -> Option<Bin> {
        (sown.in_pit(sown.last) > 1).then_some(sown.last)
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::an_empty_pit_ends_it(
        "1,0,1,0,0,0,0,1,0,0,0,0,0,0/1 => 0",
        "0,1,1,0,0,0,0,1,0,0,0,0,0,0"
    )]
    #[case::it_goes_on_in_the_other_row(
        "1,0,0,0,0,2,0,1,0,0,0,0,0,0/1 => 5",
        "1,0,0,0,0,0,1,0,1,1,0,0,0,0"
    )]
    #[case::a_relay_into_the_store_earns_a_turn(
        "1,0,0,1,1,0,0,1,0,0,0,0,0,0/1 => 3",
        "player 1 to move"
    )]
    fn plays(#[case] given: &str, #[case] expected: &str) {
        houserules::assert_case::<super::RelaySowing>(given, expected);
    }
}
