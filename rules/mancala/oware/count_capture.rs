use houserules::mancala::prelude::*;

rule! {
    /// If your last stone brings an opponent's pit to two or three stones, you capture them. Going
    /// backwards, you also capture each of their pits that holds two or three, until one does not.
    pub struct CountCapture: Capture {
        /// The fewest stones that a pit may hold to be captured.
        fewest: u16 = 2 in 1..=100,
        /// The most stones that a pit may hold to be captured.
        most: u16 = 3 in 1..=100,
    }
    id = "count-capture";
    within = "oware";
    examples = ["9,0,0,0,0,2,0,1,2,0,0,0,9,0/1 => 5" => "9,0,0,0,0,0,5,0,0,0,0,0,9,0"];
}

impl Capture for CountCapture {
    fn captures(&self, sown: &Sown) -> Pits {
        let is_taken = |&bin: &Bin| {
            bin.is_pit_of(Side::Other) && (self.fewest..=self.most).contains(&sown.in_pit(bin))
        };
        sown.last.backwards().take_while(is_taken).collect()
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::four_stones_break_the_run(
        "9,0,0,0,0,3,0,1,3,1,0,0,9,0/1 => 5",
        "9,0,0,0,0,0,2,2,4,0,0,0,9,0"
    )]
    #[case::one_stone_is_not_captured(
        "9,0,0,0,0,2,0,1,0,0,0,0,9,0/1 => 5",
        "9,0,0,0,0,0,0,2,1,0,0,0,9,0"
    )]
    #[case::the_movers_own_row_is_safe(
        "1,1,0,0,0,9,0,0,0,0,0,0,9,0/1 => 0",
        "0,2,0,0,0,9,0,0,0,0,0,0,9,0"
    )]
    fn plays(#[case] given: &str, #[case] expected: &str) {
        houserules::assert_case::<super::CountCapture>(given, expected);
    }
}
