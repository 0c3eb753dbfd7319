use houserules::chess::prelude::*;

rule! {
    /// The rook may pass through pieces of its own side.
    pub struct PhantomRook: Movement {}
    id = "phantom-rook";
    fills = "rook";
    examples = ["Rxa7" => "rnbqkbnr/Rppppppp/8/8/8/8/PPPPPPPP/1NBQKBNR"];
}

impl Movement for PhantomRook {
    fn letter(&self) -> char {
        'R'
    }

    fn lines(&self, from: Square) -> Vec<Line> {
        directions(0, 1).map(|step| Line::ride(from, step).through_own_side()).collect()
    }

    fn glyphs(&self) -> Option<[char; 2]> {
        Some(['♖', '♜'])
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::the_other_side_blocks_it("a1a8", "ILLEGAL_MOVE")]
    #[case::it_pins_through_its_own_pawn("4k3/4n3/8/8/8/8/4P3/K3R3 b => Nc6", "ILLEGAL_MOVE")]
    fn plays(#[case] given: &str, #[case] expected: &str) {
        houserules::assert_case::<super::PhantomRook>(given, expected);
    }
}
