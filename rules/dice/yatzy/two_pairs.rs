use houserules::dice::prelude::*;

rule! {
    /// Two pairs of different faces. It scores the sum of those four dice.
    pub struct TwoPairs: Category {}
    id = "two-pairs";
    examples = ["33556" => 16, "33336" => 0];
}

impl Category for TwoPairs {
    fn score(&self, roll: &Roll) -> u16 {
        roll.best_groups(&[2, 2]).unwrap_or(0)
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::a_full_house_holds_two_pairs("22555", 14)]
    #[case::one_pair_is_too_few("22456", 0)]
    fn scores(#[case] roll: &str, #[case] points: u16) {
        houserules::assert_case::<super::TwoPairs>(roll, points);
    }
}
