use houserules::dice::prelude::*;

rule! {
    /// Three dice alike. It scores the sum of those three dice only.
    pub struct YatzyThreeOfAKind: Category {}
    id = "yatzy-three-of-a-kind";
    fills = "three-of-a-kind";
    examples = ["23444" => 12, "22344" => 0];
}

impl Category for YatzyThreeOfAKind {
    fn score(&self, roll: &Roll) -> u16 {
        roll.best_groups(&[3]).unwrap_or(0)
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::a_fourth_adds_nothing("55552", 15)]
    fn scores(#[case] roll: &str, #[case] points: u16) {
        houserules::assert_case::<super::YatzyThreeOfAKind>(roll, points);
    }
}
