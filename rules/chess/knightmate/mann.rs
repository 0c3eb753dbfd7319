use houserules::chess::prelude::*;

rule! {
    /// The mann (M) steps one square in any direction, like a king, but may be captured like any
    /// other piece.
    pub struct Mann: Movement {}
    id = "mann";
    within = "knightmate";
    examples = ["a1" => "a2 b1 b2"];
}

impl Movement for Mann {
    fn letter(&self) -> char {
        'M'
    }

    fn lines(&self, from: Square) -> Vec<Line> {
        betza(from, "K")
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::it_may_walk_into_attack("r3k3/8/8/8/8/8/8/1M2K3 w => Ma1,Rxa1", "4k3/8/8/8/8/8/8/r3K3")]
    fn plays(#[case] given: &str, #[case] expected: &str) {
        houserules::assert_case::<super::Mann>(given, expected);
    }
}
