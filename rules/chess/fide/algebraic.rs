use houserules::chess::prelude::*;

rule! {
    /// Squares run from a1 to h8. A move is written as two squares (`e2e4`, `e7e8q`), or in
    /// standard algebraic notation (`Nf3`, `O-O`).
    pub struct Algebraic: Notation {}
    id = "algebraic";
    examples = ["e2e4,Nf6" => "rnbqkb1r/pppppppp/5n2/8/4P3/8/PPPP1PPP/RNBQKBNR"];
}

impl Notation for Algebraic {
    fn spelling(&self) -> Spelling {
        Spelling::ALGEBRAIC
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::there_is_no_ninth_rank("e2e9", "BAD_SQUARE")]
    #[case::two_knights_need_telling_apart("d4,a6,Nf3,a5,Nd2", "ILLEGAL_MOVE")]
    fn plays(#[case] given: &str, #[case] expected: &str) {
        houserules::assert_case::<super::Algebraic>(given, expected);
    }
}
