use houserules::bowling::prelude::*;

rule! {
    /// The first ball of frames 3, 6 and 9 counts as a strike, whatever it knocked down.
    pub struct ThreeSixNine: Modifier {
        /// The frames whose strike is free.
        frames: Vec<i16> = "3,6,9" in 1..=100,
    }
    id = "three-six-nine";
    examples = ["-- -- 1 23" => 20];
}

impl Modifier for ThreeSixNine {
    fn count(&self, view: &View, pins: u8) -> u8 {
        let is_free = view.is_first_ball() && self.frames.contains(&view.frame_number().into());
        if is_free { view.standing() } else { pins }
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::other_frames_are_as_usual("12 34", "10")]
    #[case::a_game_of_misses_has_three_strikes("-- -- - -- -- - -- -- - --", "30")]
    fn plays(#[case] given: &str, #[case] expected: &str) {
        houserules::assert_case::<super::ThreeSixNine>(given, expected);
    }
}
