use houserules::dice::prelude::*;

rule! {
    /// Five faces in a row, where a one may also follow the six: 1-2-3-4-5, 2-3-4-5-6 or 3-4-5-6-1.
    pub struct Straight: Category {
        /// What the box is worth.
        points: u16 = 20,
    }
    id = "straight";
    within = "generala";
    examples = ["23456" => 20, "34561" => 20, "12456" => 0];
}

impl Category for Straight {
    fn score(&self, roll: &Roll) -> u16 {
        if roll.longest_run() >= 5 || roll.shows([3, 4, 5, 6, 1]) { self.points } else { 0 }
    }

    fn joker_points(&self, _roll: &Roll) -> u16 {
        self.points
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::the_low_straight("12345", "20")]
    #[case::a_one_is_not_wild("11345", "0")]
    fn scores(#[case] given: &str, #[case] expected: &str) {
        houserules::assert_case::<super::Straight>(given, expected);
    }
}
