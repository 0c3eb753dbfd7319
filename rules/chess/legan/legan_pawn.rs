use houserules::chess::prelude::*;

rule! {
    /// The pawn steps one square diagonally forwards to its left. It captures one square straight
    /// ahead, or one square to its left.
    pub struct LeganPawn: Movement {}
    id = "legan-pawn";
    fills = "pawn";
    within = "legan";
    examples = ["e4" => "d5"];
}

impl Movement for LeganPawn {
    fn letter(&self) -> char {
        'P'
    }

    fn lines(&self, from: Square) -> Vec<Line> {
        betza(from, "mflFcflW")
    }

    fn glyphs(&self) -> Option<[char; 2]> {
        Some(['♙', '♟'])
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::blacks_left_is_whites_right(
        "e2d3,e8f7",
        "knbr4/bqpp1p2/npp5/rp1p3P/p3P1PR/3P1PPN/5PQB/3PRBNK"
    )]
    fn plays(#[case] given: &str, #[case] expected: &str) {
        houserules::assert_case::<super::LeganPawn>(given, expected);
    }
}
