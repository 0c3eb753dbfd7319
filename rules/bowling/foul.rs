use houserules::bowling::prelude::*;

rule! {
    /// A foul takes points off the bowler's total, but the pins that it knocked down still count.
    ///
    /// Write F:5 for a foul that scored five, and F alone for one that knocked down nothing.
    pub struct Foul: SpecialMove + Modifier {
        /// What each foul costs.
        penalty: i16 = 15 in 0..=1000,
    }
    id = "foul";
    within = "five-pin";
    examples = ["X F:5 5" => 20, "F" => -15];
}

impl SpecialMove for Foul {
    fn word(&self) -> &'static str {
        "foul"
    }

    fn mark(&self) -> Option<char> {
        Some('F')
    }

    fn is_a_choice(&self) -> bool {
        false
    }
}

impl Modifier for Foul {
    fn points(&self, view: &View, _pins: u8) -> i16 {
        if view.word() == Some("foul") { -self.penalty } else { 0 }
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::a_bare_mark_knocks_down_none("X X X X X X X X X F55", "360")]
    #[case::a_foul_can_be_a_strike("foul:15 5 5", "20")]
    #[case::each_foul_costs("15 F F", "-15")]
    #[case::its_pins_must_be_possible("F:1", "BAD_PINS")]
    fn plays(#[case] given: &str, #[case] expected: &str) {
        houserules::assert_case::<super::Foul>(given, expected);
    }
}
