use houserules::dice::prelude::*;

rule! {
    /// Three dice of one face and three of another. It scores the sum of those six dice.
    pub struct SuperHouse: Category {}
    id = "super-house";
    within = "maxi-yatzy";
    examples = ["222555" => 21, "225555" => 0];
}

impl Category for SuperHouse {
    fn score(&self, roll: &Roll) -> u16 {
        roll.best_groups(&[3, 3]).unwrap_or(0)
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::six_alike_are_one_face("555555", 0)]
    fn scores(#[case] roll: &str, #[case] points: u16) {
        houserules::assert_case::<super::SuperHouse>(roll, points);
    }
}
