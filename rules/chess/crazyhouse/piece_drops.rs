use houserules::chess::prelude::*;

rule! {
    /// Instead of moving, a player may put a piece from their pocket on an empty square. A pawn may
    /// not go on the first or the last rank.
    ///
    /// At the terminal, type `N@f3`.
    pub struct PieceDrops: DropMove {}
    id = "piece-drops";
    within = "crazyhouse";
    examples = ["4k3/8/8/8/8/8/8/4K3[N] w => N@f3" => "4k3/8/8/8/8/5N2/8/4K3[]"];
}

impl DropMove for PieceDrops {
    fn squares(&self, view: &View, letter: char) -> Squares {
        let ends = view.shape().far_rank(Colour::White) | view.shape().far_rank(Colour::Black);
        if letter == 'P' { !ends } else { Squares::ALL }
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::not_a_pawn_on_the_first_rank("4k3/8/8/8/8/8/8/4K3[P] w => P@a1", "ILLEGAL_MOVE")]
    #[case::not_on_another_piece("4k3/8/8/8/8/8/8/4K3[P] w => @e8", "ILLEGAL_MOVE")]
    #[case::not_from_the_other_pocket("4k3/8/8/8/8/8/8/4K3[n] w => N@f3", "NO_PIECE")]
    #[case::a_drop_may_block_a_check("4k3/8/8/8/8/8/8/r3K3[N] w => N@c1", "player 2 to move")]
    #[case::but_may_not_ignore_one("4k3/8/8/8/8/8/8/r3K3[N] w => N@f3", "ILLEGAL_MOVE")]
    #[case::a_drop_may_mate("6rk/6pp/8/8/8/8/8/4K3[N] w => N@f7#", "player 1 wins")]
    #[case::a_dropped_rook_does_not_castle(
        "4k3/8/8/8/8/8/8/4K3[R] w => R@h1,Kd8,O-O",
        "ILLEGAL_MOVE"
    )]
    fn plays(#[case] given: &str, #[case] expected: &str) {
        houserules::assert_case::<super::PieceDrops>(given, expected);
    }
}
