use houserules::dice::prelude::*;

rule! {
    /// Every face from one to six.
    pub struct FullStraight: Category {
        /// What the box is worth.
        points: u16 = 21,
    }
    id = "full-straight";
    within = "maxi-yatzy";
    examples = ["123456" => 21, "123455" => 0];
}

impl Category for FullStraight {
    fn score(&self, roll: &Roll) -> u16 {
        if roll.shows(1..=6) { self.points } else { 0 }
    }

    fn joker_points(&self, _roll: &Roll) -> u16 {
        self.points
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::the_one_is_needed_too("234566", 0)]
    fn scores(#[case] roll: &str, #[case] points: u16) {
        houserules::assert_case::<super::FullStraight>(roll, points);
    }
}
