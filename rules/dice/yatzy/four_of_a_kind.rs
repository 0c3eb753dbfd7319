use houserules::dice::prelude::*;

rule! {
    /// Four dice alike. It scores the sum of those four dice only.
    pub struct YatzyFourOfAKind: Category {}
    id = "yatzy-four-of-a-kind";
    fills = "four-of-a-kind";
    examples = ["24444" => 16, "22444" => 0];
}

impl Category for YatzyFourOfAKind {
    fn score(&self, roll: &Roll) -> u16 {
        roll.best_groups(&[4]).unwrap_or(0)
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::a_fifth_adds_nothing("33333", 12)]
    fn scores(#[case] roll: &str, #[case] points: u16) {
        houserules::assert_case::<super::YatzyFourOfAKind>(roll, points);
    }
}
