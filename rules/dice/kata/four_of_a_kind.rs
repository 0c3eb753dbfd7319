use houserules::dice::prelude::*;

rule! {
    /// Exactly four dice alike: five do not count. It scores the sum of all the dice.
    pub struct KataFourOfAKind: Category {}
    id = "kata-four-of-a-kind";
    fills = "four-of-a-kind";
    examples = ["24444" => 18, "44444" => 0];
}

impl Category for KataFourOfAKind {
    fn score(&self, roll: &Roll) -> u16 {
        if roll.counts().any(|(_, count)| count == 4) { roll.sum() } else { 0 }
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::the_odd_die_counts_too("11116", 10)]
    #[case::three_are_too_few("11166", 0)]
    fn scores(#[case] roll: &str, #[case] points: u16) {
        houserules::assert_case::<super::KataFourOfAKind>(roll, points);
    }
}
