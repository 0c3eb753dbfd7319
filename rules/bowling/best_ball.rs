use houserules::bowling::prelude::*;

rule! {
    /// Two partners share one sheet. Each may bowl a first ball at a fresh rack, and the team plays
    /// on from the better of the two.
    ///
    /// Write the first partner's ball as partner:7, and the second as usual. If the first is a
    /// strike, there is no second try: just write X.
    pub struct BestBall: SpecialMove + Remember + Modifier {}
    id = "best-ball";
    examples = ["partner:8 3 1" => 9];
}

impl SpecialMove for BestBall {
    fn word(&self) -> &'static str {
        "partner"
    }

    fn allows(&self, view: &View, pins: u8) -> bool {
        view.memory() == 0 && view.is_fresh_rack() && pins < view.standing()
    }

    fn is_void(&self) -> bool {
        true
    }
}

/// Between the two tries, the memory is the first try's pins + 1. Otherwise it is 0.
impl Remember for BestBall {
    fn size(&self) -> u16 {
        256
    }

    fn remember(&self, view: &View, pins: u8, _ended: Option<&Frame>) -> u16 {
        if view.word() == Some("partner") { u16::from(pins) + 1 } else { 0 }
    }
}

impl Modifier for BestBall {
    fn count(&self, view: &View, pins: u8) -> u8 {
        pins.max(view.memory().saturating_sub(1) as u8)
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::the_second_try_may_be_the_better("partner:3 8 1", "9")]
    #[case::only_the_better_balls_pins_are_left("partner:8 3 3", "BAD_PINS")]
    #[case::a_spare_is_paid_the_better_ball("5 5 partner:8 3 0", "26")]
    #[case::there_is_no_third_try("partner:3 partner:4", "NOT_OFFERED")]
    #[case::an_extra_ball_has_two_tries("X X X X X X X X X X X partner:8 3", "298")]
    fn plays(#[case] given: &str, #[case] expected: &str) {
        houserules::assert_case::<super::BestBall>(given, expected);
    }
}
