use houserules::dice::prelude::*;

rule! {
    /// Three dice of one face and two of another. It scores the sum of those five dice.
    pub struct YatzyFullHouse: Category {}
    id = "yatzy-full-house";
    fills = "full-house";
    examples = ["22555" => 19, "55555" => 0];
}

impl Category for YatzyFullHouse {
    fn score(&self, roll: &Roll) -> u16 {
        roll.best_groups(&[3, 2]).unwrap_or(0)
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::triple_may_be_the_lower_face("22255", 16)]
    fn scores(#[case] roll: &str, #[case] points: u16) {
        houserules::assert_case::<super::YatzyFullHouse>(roll, points);
    }
}
