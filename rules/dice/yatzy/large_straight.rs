use houserules::dice::prelude::*;

rule! {
    /// Two, three, four, five and six.
    pub struct YatzyLargeStraight: Category {
        /// What the box is worth.
        points: u16 = 20,
    }
    id = "yatzy-large-straight";
    fills = "large-straight";
    examples = ["23456" => 20, "12345" => 0];
}

impl Category for YatzyLargeStraight {
    fn score(&self, roll: &Roll) -> u16 {
        if roll.shows(2..=6) { self.points } else { 0 }
    }

    fn joker_points(&self, _roll: &Roll) -> u16 {
        self.points
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::four_in_a_row_are_too_few("34566", 0)]
    fn scores(#[case] roll: &str, #[case] points: u16) {
        houserules::assert_case::<super::YatzyLargeStraight>(roll, points);
    }
}
