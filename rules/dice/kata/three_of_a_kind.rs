use houserules::dice::prelude::*;

rule! {
    /// Exactly three dice alike: four or five do not count. It scores the sum of all the dice.
    pub struct KataThreeOfAKind: Category {}
    id = "kata-three-of-a-kind";
    fills = "three-of-a-kind";
    examples = ["23444" => 17, "24444" => 0];
}

impl Category for KataThreeOfAKind {
    fn score(&self, roll: &Roll) -> u16 {
        if roll.counts().any(|(_, count)| count == 3) { roll.sum() } else { 0 }
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::a_full_house_counts("22555", 19)]
    #[case::five_alike_do_not("55555", 0)]
    fn scores(#[case] roll: &str, #[case] points: u16) {
        houserules::assert_case::<super::KataThreeOfAKind>(roll, points);
    }
}
