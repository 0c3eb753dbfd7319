use houserules::chess::prelude::*;

rule! {
    /// The king moves as a knight.
    pub struct KnightKing: Movement {}
    id = "knight-king";
    fills = "king";
    within = "knightmate";
    examples = ["a1" => "b3 c2"];
}

impl Movement for KnightKing {
    fn letter(&self) -> char {
        'K'
    }

    fn lines(&self, from: Square) -> Vec<Line> {
        betza(from, "N")
    }

    fn glyphs(&self) -> Option<[char; 2]> {
        Some(['♘', '♞'])
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::it_still_castles("4k3/8/8/8/8/8/8/4K2R w K => O-O", "4k3/8/8/8/8/8/8/5RK1")]
    #[case::it_keeps_out_of_attack("4kr2/8/8/8/8/8/8/4K3 w => Kf3", "ILLEGAL_MOVE")]
    fn plays(#[case] given: &str, #[case] expected: &str) {
        houserules::assert_case::<super::KnightKing>(given, expected);
    }
}
