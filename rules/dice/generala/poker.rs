use houserules::dice::prelude::*;

rule! {
    /// At least four dice alike, for a fixed score whatever their face.
    pub struct Poker: Category {
        /// What the box is worth.
        points: u16 = 40,
    }
    id = "poker";
    fills = "four-of-a-kind";
    within = "generala";
    examples = ["11116" => 40, "66612" => 0];
}

impl Category for Poker {
    fn score(&self, roll: &Roll) -> u16 {
        if roll.has_groups(&[4]) { self.points } else { 0 }
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::five_alike_hold_four("33333", "40")]
    fn scores(#[case] given: &str, #[case] expected: &str) {
        houserules::assert_case::<super::Poker>(given, expected);
    }
}
