use houserules::chess::prelude::*;

rule! {
    /// The pawn steps forwards one square, or two from its second rank. It captures one square
    /// diagonally forwards.
    pub struct Pawn: Movement {}
    id = "pawn";
    examples = ["e2" => "e3 e4", "e3" => "e4"];
}

impl Movement for Pawn {
    fn letter(&self) -> char {
        'P'
    }

    fn lines(&self, from: Square) -> Vec<Line> {
        let steps = if from.rank() == 1 { 2 } else { 1 };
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
    #[case::it_captures_to_the_left("e4,d5,exd5", "rnbqkbnr/ppp1pppp/8/3P4/8/8/PPPP1PPP/RNBQKBNR")]
    #[case::it_captures_to_the_right("d4,e5,dxe5", "rnbqkbnr/pppp1ppp/8/4P3/8/8/PPP1PPPP/RNBQKBNR")]
    #[case::it_does_not_capture_straight_ahead("e4,e5,e4e5", "ILLEGAL_MOVE")]
    #[case::the_double_step_does_not_jump("Nf3,a6,f2f4", "ILLEGAL_MOVE")]
    fn plays(#[case] given: &str, #[case] expected: &str) {
        houserules::assert_case::<super::Pawn>(given, expected);
    }
}
