use houserules::chess::prelude::*;

rule! {
    /// The pawn may step two squares from its first rank, as well as from its second.
    pub struct HordePawn: Movement {}
    id = "horde-pawn";
    fills = "pawn";
    within = "horde";
    examples = ["e1" => "e2 e3", "e3" => "e4"];
}

impl Movement for HordePawn {
    fn letter(&self) -> char {
        'P'
    }

    fn lines(&self, from: Square) -> Vec<Line> {
        let steps = if from.rank() <= 1 { 2 } else { 1 };
        vec![
            Line::ride(from, (0, 1)).up_to(steps).to_move(),
            Line::leap(from, (-1, 1)).to_capture(),
            Line::leap(from, (1, 1)).to_capture(),
        ]
    }

    fn glyphs(&self) -> Option<[char; 2]> {
        Some(['♙', '♟'])
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::it_captures_to_the_left("4k3/8/8/3p4/4P3/8/8/8 w => exd5", "4k3/8/8/3P4/8/8/8/8")]
    #[case::it_captures_to_the_right("4k3/8/8/5p2/4P3/8/8/8 w => exf5", "4k3/8/8/5P2/8/8/8/8")]
    #[case::a_first_rank_double_step_is_not_taken_en_passant(
        "4k3/8/8/8/8/3p4/8/4P3 w => e3,d3e2",
        "ILLEGAL_MOVE"
    )]
    fn plays(#[case] given: &str, #[case] expected: &str) {
        houserules::assert_case::<super::HordePawn>(given, expected);
    }
}
