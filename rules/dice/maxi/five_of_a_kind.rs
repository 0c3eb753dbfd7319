use houserules::dice::prelude::*;

rule! {
    /// Five dice alike. It scores the sum of those five dice only.
    pub struct FiveOfAKind: Category {}
    id = "five-of-a-kind";
    within = "maxi-yatzy";
    examples = ["244444" => 20, "224444" => 0];
}

impl Category for FiveOfAKind {
    fn score(&self, roll: &Roll) -> u16 {
        roll.best_groups(&[5]).unwrap_or(0)
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::a_sixth_adds_nothing("666666", 30)]
    fn scores(#[case] roll: &str, #[case] points: u16) {
        houserules::assert_case::<super::FiveOfAKind>(roll, points);
    }
}
