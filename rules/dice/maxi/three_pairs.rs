use houserules::dice::prelude::*;

rule! {
    /// Three pairs of different faces. It scores the sum of those six dice.
    pub struct ThreePairs: Category {}
    id = "three-pairs";
    within = "maxi-yatzy";
    examples = ["113366" => 20, "333366" => 0];
}

impl Category for ThreePairs {
    fn score(&self, roll: &Roll) -> u16 {
        roll.best_groups(&[2, 2, 2]).unwrap_or(0)
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::two_triples_are_only_two_pairs("333666", 0)]
    fn scores(#[case] roll: &str, #[case] points: u16) {
        houserules::assert_case::<super::ThreePairs>(roll, points);
    }
}
