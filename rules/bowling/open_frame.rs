use houserules::bowling::prelude::*;

rule! {
    /// Every frame scores the pins that were knocked down in it. An open frame, which has no strike
    /// or spare, scores only those.
    pub struct OpenFrame: Bonus {}
    id = "open-frame";
    examples = ["81 54" => 18];
}

impl Bonus for OpenFrame {
    fn points(&self, frame: &Frame, _next: &[u8]) -> u16 {
        frame.pins()
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::all_ones("11 11 11 11 11 11 11 11 11 11", 20)]
    #[case::an_unfinished_frame_counts_so_far("81 5", 14)]
    fn plays(#[case] moves: &str, #[case] points: u16) {
        houserules::assert_case::<super::OpenFrame>(moves, points);
    }
}
