use houserules::chess::prelude::*;

rule! {
    /// The stone (P) can only capture. It takes a piece that is next to it on its rank or file.
    pub struct Stone: Movement {}
    id = "clobber-stone";
    fills = "stone";
    within = "clobber";
    examples = ["a2a1" => "PpPpP/pPpPp/PpPpP/pPpPp/1pPpP/PPpPp"];
}

impl Movement for Stone {
    fn letter(&self) -> char {
        'P'
    }

    fn lines(&self, from: Square) -> Vec<Line> {
        betza(from, "cW")
    }

    fn glyphs(&self) -> Option<[char; 2]> {
        Some(['○', '●'])
    }

    fn is_pawn(&self) -> bool {
        false
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::it_does_not_go_to_an_empty_square("a2a1,a3a2", "ILLEGAL_MOVE")]
    fn plays(#[case] given: &str, #[case] expected: &str) {
        houserules::assert_case::<super::Stone>(given, expected);
    }
}
