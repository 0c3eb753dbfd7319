use houserules::chess::prelude::*;

rule! {
    /// A square is named by its row and then its column, as in `7e`. Rows run from 1 to 8, starting
    /// on Black's side, and columns run from a to h.
    pub struct RowAndColumn: Notation {}
    id = "row-and-column";
    within = "chess-basic";
    examples = ["7e5e" => "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR"];
}

impl Notation for RowAndColumn {
    fn spelling(&self) -> Spelling {
        Spelling::ALGEBRAIC.ranks(['8', '7', '6', '5', '4', '3', '2', '1']).rank_first()
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::a_space_may_part_the_squares("7e 5e", "player 2 to move")]
    #[case::the_letter_is_not_first("e2e4", "BAD_SQUARE")]
    #[case::a_space_may_not_split_a_square("7 e5e", "BAD_SQUARE")]
    #[case::there_is_no_column_i("8i7i", "BAD_SQUARE")]
    fn plays(#[case] given: &str, #[case] expected: &str) {
        houserules::assert_case::<super::RowAndColumn>(given, expected);
    }
}
