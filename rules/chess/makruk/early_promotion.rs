use houserules::chess::prelude::*;

rule! {
    /// A pawn that reaches the sixth rank becomes another piece.
    pub struct EarlyPromotion: Promotion {
        /// The letters of the pieces that it may become.
        pieces: String = "QRBN",
    }
    id = "early-promotion";
    fills = "promotion";
    needs = ["pawn"];
    examples = ["4k3/8/8/P7/8/8/8/4K3 w => a6=R" => "4k3/8/R7/8/8/8/8/4K3"];
}

impl Promotion for EarlyPromotion {
    fn zone(&self) -> (char, Squares) {
        ('P', (5..8).map(Squares::rank).collect())
    }

    fn choices(&self) -> String {
        self.pieces.clone()
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::black_is_promoted_on_the_third("4k3/8/8/8/p7/8/8/4K3 b => a3", "ILLEGAL_MOVE")]
    fn plays(#[case] given: &str, #[case] expected: &str) {
        houserules::assert_case::<super::EarlyPromotion>(given, expected);
    }
}
