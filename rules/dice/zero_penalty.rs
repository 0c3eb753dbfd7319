use houserules::dice::prelude::*;

rule! {
    /// Each box that you fill with zero takes points off your total, which may go below zero.
    pub struct ZeroPenalty: Bonus {
        /// What each zero costs.
        points: u16 = 10,
    }
    id = "zero-penalty";
    examples = ["ones:23456" => -10];
}

impl Bonus for ZeroPenalty {
    fn memory(&self) -> u16 {
        1
    }

    fn award(&self, memory: u16, fill: &Fill) -> Award {
        Award::remember(memory).take(if fill.points == 0 { self.points } else { 0 })
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::a_box_that_scores_costs_nothing("ones:13456", "1")]
    #[case::each_zero_costs("chance:66665,ones:23456,yahtzee:12345", "9")]
    fn plays(#[case] given: &str, #[case] expected: &str) {
        houserules::assert_case::<super::ZeroPenalty>(given, expected);
    }
}
