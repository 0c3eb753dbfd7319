use houserules::chess::prelude::*;

rule! {
    /// The cannon (O) moves as a rook, but captures only by jumping over exactly one piece.
    pub struct Cannon: Movement {}
    id = "cannon";
    examples = ["a1" => "a2 a3 a4 a5 a6 a7 a8 b1 c1 d1 e1 f1 g1 h1"];
}

impl Movement for Cannon {
    fn letter(&self) -> char {
        'O'
    }

    fn lines(&self, from: Square) -> Vec<Line> {
        let rides = directions(0, 1).map(|step| Line::ride(from, step));
        rides.flat_map(|line| [line.clone().to_move(), line.to_capture().over_a_screen()]).collect()
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::it_captures_over_one_piece("r6k/8/8/N7/8/8/8/O3K3 w => Oxa8", "O6k/8/8/N7/8/8/8/4K3")]
    #[case::it_does_not_capture_in_the_open("r6k/8/8/8/8/8/8/O3K3 w => a1a8", "ILLEGAL_MOVE")]
    #[case::no_piece_may_make_itself_the_screen_for_a_check(
        "4k3/r7/8/8/8/8/8/4O2K b => a7e7",
        "ILLEGAL_MOVE"
    )]
    #[case::both_of_two_screens_are_pinned("4k3/4r3/4n3/8/8/8/8/K3O3 b => e6c5", "ILLEGAL_MOVE")]
    fn plays(#[case] given: &str, #[case] expected: &str) {
        houserules::assert_case::<super::Cannon>(given, expected);
    }
}
