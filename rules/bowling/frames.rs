use houserules::bowling::prelude::*;

rule! {
    /// A game is a fixed number of frames.
    pub struct FrameCount: Frames {
        /// How many frames a game has.
        count: u8 = 10 in 1..=100,
    }
    id = "frames";
    examples = ["-- -- -- -- -- -- -- -- -- --" => 0];
}

impl Frames for FrameCount {
    fn count(&self) -> u8 {
        self.count
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::there_is_no_eleventh_frame("-- -- -- -- -- -- -- -- -- -- -", "GAME_OVER")]
    fn plays(#[case] moves: &str, #[case] expected: &str) {
        houserules::assert_case::<super::FrameCount>(moves, expected);
    }
}
