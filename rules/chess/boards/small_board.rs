use houserules::chess::prelude::*;

rule! {
    /// The board is smaller than 8 by 8.
    pub struct SmallBoard: Layout {
        /// How many files it has.
        files: u8 = 5 in 1..=8,
        /// How many ranks it has.
        ranks: u8 = 5 in 2..=8,
    }
    id = "small-board";
    within = "gardner";
    examples = ["a2a3,b4a3" => "rnbqk/p1ppp/p4/1PPPP/RNBQK"];
}

impl Layout for SmallBoard {
    fn squares(&self) -> Squares {
        Squares::ALL.filter(|at| at.file() < self.files && at.rank() < self.ranks).collect()
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::a_square_past_the_edge_has_no_name("e2f3", "BAD_SQUARE")]
    #[case::a_pawn_is_promoted_on_the_far_rank("4k/P4/5/5/4K w => a5=R", "R3k/5/5/5/4K")]
    #[case::so_is_blacks("4k/5/5/p4/4K b => a1=N", "4k/5/5/5/n3K")]
    fn plays(#[case] given: &str, #[case] expected: &str) {
        houserules::assert_case::<super::SmallBoard>(given, expected);
    }
}
