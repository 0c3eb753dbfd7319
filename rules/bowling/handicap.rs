use houserules::bowling::prelude::*;

rule! {
    /// Each bowler's handicap is added to their total before the winner is named.
    pub struct Handicap: Goal {
        /// Each bowler's handicap, in order of play. Bowlers who are not listed get none.
        pins: ByPlayer = "0",
    }
    id = "handicap";
    assuming = ["handicap.pins=20,0,47", "frames.count=1"];
    examples = ["9-;X9 => 1" => "29,20", "-- ; X X => 1" => "player 2 wins"];
}

impl Goal for Handicap {
    fn head_start(&self, player: usize) -> i16 {
        self.pins.of(player)
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::each_seat_has_its_own("--;--;- => 0", "20,0,47")]
    #[case::a_bowler_past_the_list_has_none("--;--;--;1 => 0", "20,0,47,1")]
    #[case::a_sheet_starts_with_it("5", "25")]
    fn plays(#[case] given: &str, #[case] expected: &str) {
        houserules::assert_case::<super::Handicap>(given, expected);
    }
}
