use houserules::dice::prelude::*;

rule! {
    /// At least three dice alike. It scores the sum of all the dice.
    pub struct ThreeOfAKind: Category {}
    id = "three-of-a-kind";
    examples = ["23444" => 17, "22344" => 0];
}

impl Category for ThreeOfAKind {
    fn score(&self, roll: &Roll) -> u16 {
        if roll.has_groups(&[3]) { roll.sum() } else { 0 }
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::four_alike_hold_three("55552", 22)]
    #[case::two_pairs_are_not_three("55226", 0)]
    fn scores(#[case] roll: &str, #[case] points: u16) {
        houserules::assert_case::<super::ThreeOfAKind>(roll, points);
    }
}
