use houserules::chess::prelude::*;

rule! {
    /// The king steps one square in any direction.
    pub struct King: Movement {}
    id = "king";
    examples = ["e1" => "d1 d2 e2 f1 f2"];
}

impl Movement for King {
    fn letter(&self) -> char {
        'K'
    }

    fn lines(&self, from: Square) -> Vec<Line> {
        directions(0, 1).chain(directions(1, 1)).map(|step| Line::leap(from, step)).collect()
    }

    fn glyphs(&self) -> Option<[char; 2]> {
        Some(['♔', '♚'])
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::it_steps_back_too("h8", "g7 g8 h7")]
    #[case::it_does_not_take_its_own_piece("e1e2", "ILLEGAL_MOVE")]
    fn plays(#[case] given: &str, #[case] expected: &str) {
        houserules::assert_case::<super::King>(given, expected);
    }
}
