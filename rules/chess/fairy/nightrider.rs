use houserules::chess::prelude::*;

rule! {
    /// The nightrider (H) makes one or more knight's leaps in the same direction. Each leap but the
    /// last must land on an empty square.
    pub struct Nightrider: Movement {}
    id = "nightrider";
    examples = ["a1" => "b3 c2 c5 d7 e3 g4"];
}

impl Movement for Nightrider {
    fn letter(&self) -> char {
        'H'
    }

    fn lines(&self, from: Square) -> Vec<Line> {
        directions(1, 2).map(|step| Line::ride(from, step)).collect()
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::it_pins_a_piece_on_a_square_that_it_passes(
        "8/3k4/8/2r5/8/8/8/H6K b => c5c6",
        "ILLEGAL_MOVE"
    )]
    #[case::its_check_can_be_blocked("8/3k4/2r5/8/8/8/8/H6K b => c6c5", "player 1 to move")]
    fn plays(#[case] given: &str, #[case] expected: &str) {
        houserules::assert_case::<super::Nightrider>(given, expected);
    }
}
