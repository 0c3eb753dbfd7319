use houserules::dice::prelude::*;

rule! {
    /// The sum of the dice, but only if they would score in no other lower box.
    pub struct KataChance: Fallback {}
    id = "kata-chance";
    fills = "chance";
    within = "yahtzee-kata";
    examples = ["11224" => 10, "22555" => 0];
}

impl Fallback for KataChance {
    fn score(&self, roll: &Roll, others: &Scores) -> u16 {
        if others.lower().all(|(_, points)| points == 0) { roll.sum() } else { 0 }
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::upper_boxes_do_not_matter("66521", 20)]
    #[case::a_straight_rules_it_out("12346", 0)]
    fn scores(#[case] roll: &str, #[case] points: u16) {
        houserules::assert_case::<super::KataChance>(roll, points);
    }
}
