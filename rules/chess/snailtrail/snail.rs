use houserules::chess::prelude::*;

rule! {
    /// The snail (P) steps one square in any direction, and never captures.
    pub struct Snail: Movement {}
    id = "snail";
    within = "snailtrail";
    examples = ["a1" => "a2 b1 b2"];
}

impl Movement for Snail {
    fn letter(&self) -> char {
        'P'
    }

    fn lines(&self, from: Square) -> Vec<Line> {
        betza(from, "mK")
    }

    fn is_pawn(&self) -> bool {
        false
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::it_does_not_capture("7/7/7/7/7/1p5/P6 w => a1b2", "ILLEGAL_MOVE")]
    fn plays(#[case] given: &str, #[case] expected: &str) {
        houserules::assert_case::<super::Snail>(given, expected);
    }
}
