use houserules::dice::prelude::*;

rule! {
    /// Two dice alike. It scores the sum of those two dice, or of the highest pair if there are
    /// several.
    pub struct OnePair: Category {}
    id = "one-pair";
    examples = ["33556" => 10, "12346" => 0];
}

impl Category for OnePair {
    fn score(&self, roll: &Roll) -> u16 {
        roll.best_groups(&[2]).unwrap_or(0)
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::three_alike_hold_a_pair("66612", 12)]
    fn scores(#[case] roll: &str, #[case] points: u16) {
        houserules::assert_case::<super::OnePair>(roll, points);
    }
}
