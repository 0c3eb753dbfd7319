use houserules::mancala::prelude::*;

rule! {
    /// Pick up the stones in one of your pits. Going anticlockwise, drop one in each pit, but skip
    /// both stores and the pit that they came from.
    pub struct PitSowing: Sowing {}
    id = "pit-sowing";
    within = "oware";
    examples = ["5" => "4,4,4,4,4,0,0,5,5,5,5,4,4,0"];
}

impl Sowing for PitSowing {
    fn lap(&self, from: Bin) -> Vec<Bin> {
        from.onwards().filter(|&bin| !bin.is_store() && bin != from).collect()
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::twelve_stones_skip_their_own_pit(
        "12,0,0,0,0,0,0,0,0,0,0,0,1,0/1 => 0",
        "0,2,1,1,1,1,0,1,1,1,1,1,2,0"
    )]
    fn plays(#[case] given: &str, #[case] expected: &str) {
        houserules::assert_case::<super::PitSowing>(given, expected);
    }
}
