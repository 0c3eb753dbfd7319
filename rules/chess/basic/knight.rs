use houserules::chess::prelude::*;

rule! {
    /// The knight leaps two squares in one direction and one square to the side.
    pub struct Knight: Movement {}
    id = "knight";
    examples = ["d4" => "b3 b5 c2 c6 e2 e6 f3 f5"];
}

impl Movement for Knight {
    fn letter(&self) -> char {
        'N'
    }

    fn lines(&self, from: Square) -> Vec<Line> {
        directions(1, 2).map(|step| Line::leap(from, step)).collect()
    }

    fn glyphs(&self) -> Option<[char; 2]> {
        Some(['♘', '♞'])
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::it_jumps_over_pawns("g1f3", "rnbqkbnr/pppppppp/8/8/8/5N2/PPPPPPPP/RNBQKB1R")]
    fn plays(#[case] given: &str, #[case] expected: &str) {
        houserules::assert_case::<super::Knight>(given, expected);
    }
}
