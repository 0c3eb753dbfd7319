use houserules::chess::prelude::*;

rule! {
    /// The bishop moves any distance along a diagonal.
    pub struct Bishop: Movement {}
    id = "bishop";
    examples = ["c1" => "a3 b2 d2 e3 f4 g5 h6"];
}

impl Movement for Bishop {
    fn letter(&self) -> char {
        'B'
    }

    fn lines(&self, from: Square) -> Vec<Line> {
        directions(1, 1).map(|step| Line::ride(from, step)).collect()
    }

    fn glyphs(&self) -> Option<[char; 2]> {
        Some(['♗', '♝'])
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::it_does_not_jump("c1e3", "ILLEGAL_MOVE")]
    fn plays(#[case] given: &str, #[case] expected: &str) {
        houserules::assert_case::<super::Bishop>(given, expected);
    }
}
