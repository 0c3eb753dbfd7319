use houserules::chess::prelude::*;

rule! {
    /// The pawn steps one square forwards, straight or diagonally, and captures only diagonally.
    pub struct BreakthroughPawn: Movement {}
    id = "breakthrough-pawn";
    fills = "pawn";
    within = "breakthrough";
    examples = ["b2" => "a3 b3 c3"];
}

impl Movement for BreakthroughPawn {
    fn letter(&self) -> char {
        'P'
    }

    fn lines(&self, from: Square) -> Vec<Line> {
        betza(from, "fmWfF")
    }

    fn glyphs(&self) -> Option<[char; 2]> {
        Some(['♙', '♟'])
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::it_does_not_capture_straight_ahead("8/8/8/p7/P7/8/8/8 w => a4a5", "ILLEGAL_MOVE")]
    fn plays(#[case] given: &str, #[case] expected: &str) {
        houserules::assert_case::<super::BreakthroughPawn>(given, expected);
    }
}
