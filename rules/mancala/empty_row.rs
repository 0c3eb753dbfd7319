use houserules::mancala::prelude::*;

rule! {
    /// The game ends when either row is empty after a move.
    pub struct EmptyRow: Ending {}
    id = "empty-row";
    examples = ["0,0,0,0,0,2,9,3,0,0,0,0,0,5/1 => 5" => "player 1 wins"];
}

impl Ending for EmptyRow {
    fn ends(&self, board: &Board) -> bool {
        board.in_row(Side::Own) == 0 || board.in_row(Side::Other) == 0
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::a_capture_can_empty_the_other_row(
        "1,0,0,0,0,2,0,0,0,0,0,5,0,0/1 => 0",
        "player 1 wins"
    )]
    #[case::one_stone_in_each_row_plays_on(
        "1,0,0,0,0,2,0,3,0,0,0,0,0,0/1 => 5",
        "player 2 to move"
    )]
    #[case::equal_stores_draw("0,0,0,0,0,1,4,3,0,0,0,0,0,2/1 => 5", "draw")]
    fn plays(#[case] given: &str, #[case] expected: &str) {
        houserules::assert_case::<super::EmptyRow>(given, expected);
    }
}
