use houserules::bowling::prelude::*;

rule! {
    /// A frame ends as soon as every pin is down.
    pub struct AllDown: FrameEnd {}
    id = "all-down";
    examples = ["X -- -- -- -- -- -- -- -- -- -" => "GAME_OVER"];
}

impl FrameEnd for AllDown {
    fn ends(&self, frame: &Frame) -> bool {
        frame.cleared_in().is_some()
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::ten_at_once_is_a_whole_frame("X -- 9- 9- 9- 9- 9- 9- 9- 9-", 82)]
    fn plays(#[case] moves: &str, #[case] points: u16) {
        houserules::assert_case::<super::AllDown>(moves, points);
    }
}
