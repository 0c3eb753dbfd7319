use houserules::chess::prelude::*;

rule! {
    /// The pawn steps diagonally forwards one square, or two from its second rank. It captures one
    /// square straight ahead.
    pub struct BerolinaPawn: Movement {}
    id = "berolina-pawn";
    fills = "pawn";
    within = "berolina";
    examples = ["e2" => "c4 d3 f3 g4", "e3" => "d4 f4"];
}

impl Movement for BerolinaPawn {
    fn letter(&self) -> char {
        'P'
    }

    fn lines(&self, from: Square) -> Vec<Line> {
        betza(from, "fmFfcWifmnA")
    }

    fn glyphs(&self) -> Option<[char; 2]> {
        Some(['♙', '♟'])
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::it_captures_straight_ahead(
        "c2e4,c7e5,e4e5",
        "rnbqkbnr/pp1ppppp/8/4P3/8/8/PP1PPPPP/RNBQKBNR"
    )]
    #[case::and_en_passant("4k3/8/8/8/3p4/8/2P5/4K3 w => c2e4,d4d3", "4k3/8/8/8/8/3p4/8/4K3")]
    #[case::the_double_step_does_not_jump("Nf3,a7b6,e2g4", "ILLEGAL_MOVE")]
    #[case::its_square_alone_names_a_move_that_one_pawn_has(
        "4k3/8/8/8/8/8/2P5/4K3 w => e4",
        "4k3/8/8/8/4P3/8/8/4K3"
    )]
    #[case::but_not_one_that_two_have("a2b3,a7b6,e4", "ILLEGAL_MOVE")]
    fn plays(#[case] given: &str, #[case] expected: &str) {
        houserules::assert_case::<super::BerolinaPawn>(given, expected);
    }
}
