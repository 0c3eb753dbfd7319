use houserules::dice::prelude::*;

rule! {
    /// One, two, three, four and five.
    pub struct YatzySmallStraight: Category {
        /// What the box is worth.
        points: u16 = 15,
    }
    id = "yatzy-small-straight";
    fills = "small-straight";
    examples = ["12345" => 15, "23456" => 0];
}

impl Category for YatzySmallStraight {
    fn score(&self, roll: &Roll) -> u16 {
        if roll.shows(1..=5) { self.points } else { 0 }
    }

    fn joker_points(&self, _roll: &Roll) -> u16 {
        self.points
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::four_in_a_row_are_too_few("12344", 0)]
    fn scores(#[case] roll: &str, #[case] points: u16) {
        houserules::assert_case::<super::YatzySmallStraight>(roll, points);
    }
}
