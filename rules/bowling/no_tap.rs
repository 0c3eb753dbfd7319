use houserules::bowling::prelude::*;

rule! {
    /// Knocking down nine pins with the first ball at a fresh rack counts as a strike.
    pub struct NoTap: Modifier {
        /// The fewest pins that make a strike.
        pins: u8 = 9 in 1..=30,
    }
    id = "no-tap";
    fills = "counting";
    examples = ["9 3 4" => 24];
}

impl Modifier for NoTap {
    fn count(&self, view: &View, pins: u8) -> u8 {
        let is_a_full_rack = view.is_fresh_rack() && view.standing() == view.full_rack();
        if is_a_full_rack && pins >= self.pins { view.standing() } else { pins }
    }

    fn goes_first(&self) -> bool {
        true
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::eight_is_no_strike("8 1 3 4", 16)]
    #[case::nine_with_the_second_ball_is_nine("0 9 3 4", 16)]
    #[case::extra_balls_count_too("9 9 9 9 9 9 9 9 9 9 9 9", 300)]
    fn plays(#[case] moves: &str, #[case] points: u16) {
        houserules::assert_case::<super::NoTap>(moves, points);
    }
}
