use houserules::mancala::prelude::*;

rule! {
    /// The game ends when one store holds more than half of the stones, or each holds exactly half.
    pub struct Majority: Ending {}
    id = "majority";
    within = "oware";
    examples = ["9,0,0,0,0,1,23,1,0,0,0,0,4,10/1 => 5" => "player 1 wins"];
}

impl Ending for Majority {
    fn ends(&self, board: &Board) -> bool {
        let lead = board.stored(Side::Own).abs_diff(board.stored(Side::Other));
        let in_play = board.in_row(Side::Own) + board.in_row(Side::Other);
        lead > in_play || in_play == 0
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::half_of_the_stones_plays_on("9,0,0,0,0,1,22,1,0,0,0,0,5,10/1 => 5", "player 2 to move")]
    #[case::half_each_is_a_draw("0,0,0,0,0,0,24,0,0,0,0,0,0,24/1 => ", "draw")]
    fn plays(#[case] given: &str, #[case] expected: &str) {
        houserules::assert_case::<super::Majority>(given, expected);
    }
}
