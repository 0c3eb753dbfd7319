use houserules::chess::prelude::*;

rule! {
    /// The board's left and right edges are joined, so a piece that leaves by one comes back by the
    /// other.
    pub struct Cylinder: Modifier {}
    id = "cylinder";
    examples = ["4k3/8/8/8/8/8/8/N3K3 w => a1h3" => "4k3/8/8/8/8/7N/8/4K3"];
}

impl Modifier for Cylinder {
    fn wrap(&self, shape: Shape, from: Square, (files, ranks): (i8, i8)) -> Option<Square> {
        let file = (from.file() as i8 + files).rem_euclid(shape.files() as i8);
        Square::new(file as u8, from.rank().checked_add_signed(ranks)?)
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::a_rook_gives_check_round_the_back("4k3/8/8/8/8/8/P7/r1N1K3 w => a3", "ILLEGAL_MOVE")]
    #[case::en_passant_crosses_the_join(
        "4k3/7p/8/P7/8/8/8/4K3 b => h5,a5h6",
        "4k3/8/7P/8/8/8/8/4K3"
    )]
    #[case::the_far_edge_is_still_an_edge("N3k3/8/8/8/8/8/7P/4K3 w => a8b2", "ILLEGAL_MOVE")]
    fn plays(#[case] given: &str, #[case] expected: &str) {
        houserules::assert_case::<super::Cylinder>(given, expected);
    }
}
