use houserules::dice::prelude::*;

rule! {
    /// Three dice of one face and two of another.
    pub struct FullHouse: Category {
        /// What the box is worth.
        points: u16 = 25,
    }
    id = "full-house";
    examples = ["22555" => 25, "55555" => 0];
}

impl Category for FullHouse {
    fn score(&self, roll: &Roll) -> u16 {
        if roll.has_groups(&[3, 2]) { self.points } else { 0 }
    }

    fn joker_points(&self, _roll: &Roll) -> u16 {
        self.points
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::triple_may_be_the_lower_face("22255", 25)]
    #[case::four_and_one_are_no_full_house("22225", 0)]
    fn scores(#[case] roll: &str, #[case] points: u16) {
        houserules::assert_case::<super::FullHouse>(roll, points);
    }
}
