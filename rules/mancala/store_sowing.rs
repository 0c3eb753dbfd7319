use houserules::mancala::prelude::*;

rule! {
    /// Pick up the stones in one of your pits. Going anticlockwise, drop one in each pit and in
    /// your own store, but skip your opponent's store.
    pub struct StoreSowing: Sowing {}
    id = "store-sowing";
    examples = ["5" => "4,4,4,4,4,0,1,5,5,5,4,4,4,0"];
}

impl Sowing for StoreSowing {
    fn lap(&self, from: Bin) -> Vec<Bin> {
        from.onwards().filter(|bin| !bin.is_store_of(Side::Other)).collect()
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::the_other_store_is_skipped(
        "1,0,0,0,0,8,0,1,0,0,0,0,0,0/1 => 5",
        "2,0,0,0,0,0,1,2,1,1,1,1,1,0"
    )]
    #[case::the_second_player_skips_the_first_store(
        "1,0,0,0,0,0,0,1,0,0,0,0,8,0/2 => 12",
        "2,1,1,1,1,1,0,2,0,0,0,0,0,1"
    )]
    #[case::a_second_lap_passes_through_the_first_pit(
        "14,0,0,0,0,0,0,1,0,0,0,0,0,0/1 => 0",
        "1,2,1,1,1,1,1,2,1,1,1,1,1,0"
    )]
    #[case::forty_stones_go_round_three_times(
        "40,0,0,0,0,0,0,1,0,0,0,0,0,0/1 => 0",
        "3,4,3,3,3,3,3,4,3,3,3,3,3,0"
    )]
    fn plays(#[case] given: &str, #[case] expected: &str) {
        houserules::assert_case::<super::StoreSowing>(given, expected);
    }
}
