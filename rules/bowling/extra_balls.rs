use houserules::bowling::prelude::*;

rule! {
    /// A strike or a spare in the last frame earns the extra balls that its bonus needs. They count
    /// only towards bonuses, and the pins are set up again whenever they are all down.
    pub struct OwedBalls: ExtraBalls {}
    id = "extra-balls";
    examples = ["X X X X X X X X X XXX" => 300];
}

impl ExtraBalls for OwedBalls {
    fn balls(&self, _last: &Frame, owed: usize) -> usize {
        owed
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::spare_in_last_frame_earns_one_ball("-- -- -- -- -- -- -- -- -- 7/7", "17")]
    #[case::and_no_second_one("-- -- -- -- -- -- -- -- -- 7/72", "GAME_OVER")]
    #[case::two_extra_balls_share_a_rack("-- -- -- -- -- -- -- -- -- X56", "BAD_PINS")]
    fn plays(#[case] moves: &str, #[case] expected: &str) {
        houserules::assert_case::<super::OwedBalls>(moves, expected);
    }
}
