use houserules::chess::prelude::*;

rule! {
    /// A player who can capture must do so.
    pub struct ForcedCapture: Restriction {}
    id = "forced-capture";
    within = "antichess";
    examples = ["e4,d5,e5" => "ILLEGAL_MOVE"];
}

impl Restriction for ForcedCapture {
    fn restrict(&self, view: &View, moves: &mut Moves) {
        if moves.has_capture(view) {
            moves.retain_captures(view);
        }
    }

    fn reason(&self) -> String {
        "a capture is possible, so one must be made".into()
    }
}

variant_option!(76, |variant| {
    if variant.flag("mustCapture", false) {
        variant.add("forced-capture");
    }
});

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::the_capture_is_legal("e4,d5,exd5", "player 2 to move")]
    #[case::en_passant_is_forced_too("8/8/8/3pP3/8/8/8/8 w - d6 => e6", "ILLEGAL_MOVE")]
    fn plays(#[case] given: &str, #[case] expected: &str) {
        houserules::assert_case::<super::ForcedCapture>(given, expected);
    }
}
