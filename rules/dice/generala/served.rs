use houserules::dice::prelude::*;

rule! {
    /// A straight, a full house or four of a kind earns extra points if you score it on the first
    /// roll of your turn.
    pub struct Served: Modifier {
        /// The extra points.
        points: u16 = 5,
    }
    id = "served";
    within = "generala";
    examples = ["roll:22555,full-house" => 35, "full-house:22555" => 30];
}

const PATTERNS: [&str; 3] = ["straight", "full-house", "four-of-a-kind"];

impl Modifier for Served {
    fn points(&self, view: &View, scored: &CardBox, points: u16) -> u16 {
        let is_made = points > 0 && PATTERNS.iter().any(|name| scored.name.contains(name));
        if is_made && view.roll_number() == 1 { points.saturating_add(self.points) } else { points }
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::a_straight("roll:12345,straight", "25")]
    #[case::four_of_a_kind("roll:22225,four-of-a-kind", "45")]
    #[case::a_second_roll_is_not_served("roll:22556,keep:2255,roll:22555,full-house", "30")]
    #[case::a_zero_stays_zero("roll:22556,full-house", "0")]
    #[case::an_upper_box_gets_nothing("roll:22555,fives", "15")]
    fn plays(#[case] given: &str, #[case] expected: &str) {
        houserules::assert_case::<super::Served>(given, expected);
    }
}
