use houserules::dice::prelude::*;

rule! {
    /// Five faces in a row.
    pub struct LargeStraight: Category {
        /// What the box is worth.
        points: u16 = 40,
    }
    id = "large-straight";
    examples = ["23456" => 40, "13456" => 0];
}

impl Category for LargeStraight {
    fn score(&self, roll: &Roll) -> u16 {
        if roll.longest_run() >= 5 { self.points } else { 0 }
    }

    fn joker_points(&self, _roll: &Roll) -> u16 {
        self.points
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::the_run_may_start_at_one("54321", 40)]
    #[case::four_in_a_row_are_too_few("12344", 0)]
    fn scores(#[case] roll: &str, #[case] points: u16) {
        houserules::assert_case::<super::LargeStraight>(roll, points);
    }
}
