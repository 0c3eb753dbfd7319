use houserules::chess::prelude::*;

rule! {
    /// The rook moves any distance along a rank or a file.
    pub struct Rook: Movement {}
    id = "rook";
    examples = ["d4" => "a4 b4 c4 d1 d2 d3 d5 d6 d7 d8 e4 f4 g4 h4"];
}

impl Movement for Rook {
    fn letter(&self) -> char {
        'R'
    }

    fn lines(&self, from: Square) -> Vec<Line> {
        directions(0, 1).map(|step| Line::ride(from, step)).collect()
    }

    fn glyphs(&self) -> Option<[char; 2]> {
        Some(['♖', '♜'])
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::it_does_not_jump("a1a3", "ILLEGAL_MOVE")]
    fn plays(#[case] given: &str, #[case] expected: &str) {
        houserules::assert_case::<super::Rook>(given, expected);
    }
}
