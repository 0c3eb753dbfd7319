use houserules::dice::prelude::*;

rule! {
    /// One, two, three, four and five.
    pub struct LittleStraight: Category {
        /// What the box is worth.
        points: u16 = 30,
    }
    id = "little-straight";
    examples = ["12345" => 30, "23456" => 0];
}

impl Category for LittleStraight {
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
        houserules::assert_case::<super::LittleStraight>(roll, points);
    }
}
