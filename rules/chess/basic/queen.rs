use houserules::chess::prelude::*;

rule! {
    /// The queen moves any distance along a rank, a file or a diagonal.
    pub struct Queen: Movement {}
    id = "queen";
    examples = ["a1" => "a2 a3 a4 a5 a6 a7 a8 b1 b2 c1 c3 d1 d4 e1 e5 f1 f6 g1 g7 h1 h8"];
}

impl Movement for Queen {
    fn letter(&self) -> char {
        'Q'
    }

    fn lines(&self, from: Square) -> Vec<Line> {
        directions(0, 1).chain(directions(1, 1)).map(|step| Line::ride(from, step)).collect()
    }

    fn glyphs(&self) -> Option<[char; 2]> {
        Some(['♕', '♛'])
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::it_does_not_jump("d1d3", "ILLEGAL_MOVE")]
    #[case::it_captures_the_first_piece_in_its_way(
        "e4,d5,Qg4,a6,Qxc8",
        "rnQqkbnr/1pp1pppp/p7/3p4/4P3/8/PPPP1PPP/RNB1KBNR"
    )]
    fn plays(#[case] given: &str, #[case] expected: &str) {
        houserules::assert_case::<super::Queen>(given, expected);
    }
}
