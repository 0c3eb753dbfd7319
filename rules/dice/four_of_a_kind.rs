use houserules::dice::prelude::*;

rule! {
    /// At least four dice alike. It scores the sum of all the dice.
    pub struct FourOfAKind: Category {}
    id = "four-of-a-kind";
    examples = ["24444" => 18, "22444" => 0];
}

impl Category for FourOfAKind {
    fn score(&self, roll: &Roll) -> u16 {
        if roll.has_groups(&[4]) { roll.sum() } else { 0 }
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::five_alike_hold_four("33333", 15)]
    #[case::three_are_too_few("33312", 0)]
    fn scores(#[case] roll: &str, #[case] points: u16) {
        houserules::assert_case::<super::FourOfAKind>(roll, points);
    }
}
