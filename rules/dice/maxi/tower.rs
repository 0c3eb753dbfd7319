use houserules::dice::prelude::*;

rule! {
    /// Four dice of one face and two of another. It scores the sum of those six dice.
    pub struct Tower: Category {}
    id = "tower";
    within = "maxi-yatzy";
    examples = ["225555" => 24, "222555" => 0];
}

impl Category for Tower {
    fn score(&self, roll: &Roll) -> u16 {
        roll.best_groups(&[4, 2]).unwrap_or(0)
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::the_four_may_be_the_lower_face("222255", 18)]
    #[case::six_alike_are_one_face("555555", 0)]
    fn scores(#[case] roll: &str, #[case] points: u16) {
        houserules::assert_case::<super::Tower>(roll, points);
    }
}
