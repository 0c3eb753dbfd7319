use houserules::mancala::prelude::*;

rule! {
    /// The game ends as soon as a store holds more than half of the stones.
    pub struct EndsAtHalfTheStones: Ending {}
    id = "ends-at-half-the-stones";
    mistake_in = "empty-row";
    examples = ["0,0,0,0,1,1,4,1,0,0,0,0,1,0/1 => 5" => "player 1 wins"];
}

impl Ending for EndsAtHalfTheStones {
    fn ends(&self, board: &Board) -> bool {
        let [own, other] = [Side::Own, Side::Other].map(|side| board.stored(side));
        own.abs_diff(other) > board.in_row(Side::Own) + board.in_row(Side::Other)
    }
}
