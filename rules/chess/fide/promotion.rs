use houserules::chess::prelude::*;

rule! {
    /// A pawn that reaches the far rank becomes another piece.
    pub struct PawnPromotion: Promotion {
        /// The letters of the pieces that it may become.
        pieces: String = "QRBN",
    }
    id = "promotion";
    needs = ["pawn"];
    examples = ["8/4P3/8/8/8/8/k7/4K3 w => e7e8q" => "4Q3/8/8/8/8/8/k7/4K3"];
}

impl Promotion for PawnPromotion {
    fn zone(&self) -> (char, Squares) {
        ('P', Squares::last_rank())
    }

    fn choices(&self) -> String {
        self.pieces.clone()
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::a_capture_may_end_in_a_knight(
        "4k3/8/8/8/8/8/p7/1R2K3 b => axb1=N",
        "4k3/8/8/8/8/8/8/1n2K3"
    )]
    #[case::it_may_not_stay_a_pawn("8/4P3/8/8/8/8/k7/4K3 w => e7e8", "ILLEGAL_MOVE")]
    #[case::nor_become_a_king("8/4P3/8/8/8/8/k7/4K3 w => e7e8k", "ILLEGAL_MOVE")]
    fn plays(#[case] given: &str, #[case] expected: &str) {
        houserules::assert_case::<super::PawnPromotion>(given, expected);
    }
}
