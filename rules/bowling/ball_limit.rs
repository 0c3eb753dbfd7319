use houserules::bowling::prelude::*;

rule! {
    /// A frame ends once the bowler has used all its balls.
    pub struct BallLimit: FrameEnd {
        /// How many balls a frame has.
        balls: u8 = 2 in 1..=4,
    }
    id = "ball-limit";
    examples = ["-- -/ -5 /" => "BAD_PINS"];
}

impl FrameEnd for BallLimit {
    fn ends(&self, frame: &Frame) -> bool {
        frame.balls().len() == usize::from(self.balls)
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::twenty_gutter_balls_end_the_game(
        "0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0",
        "GAME_OVER"
    )]
    #[case::the_second_ball_finds_the_first_ones_rack("6 6", "BAD_PINS")]
    fn plays(#[case] moves: &str, #[case] expected: &str) {
        houserules::assert_case::<super::BallLimit>(moves, expected);
    }
}
