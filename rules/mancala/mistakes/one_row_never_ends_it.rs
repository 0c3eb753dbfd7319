use houserules::mancala::prelude::*;

rule! {
    /// The game goes on when one player has just emptied their row.
    pub struct OneRowNeverEndsIt: Ending {
        /// Which player it is.
        player: u8 = 1 in 1..=2,
    }
    id = "one-row-never-ends-it";
    mistake_in = "empty-row";
    fills = "empty-row";
    examples = [
        "0,0,0,0,0,2,9,3,0,0,0,0,0,5/1 => 5" => "player 2 to move",
        "3,0,0,0,0,2,5,0,0,0,0,0,2,9/2 => 12" => "player 1 wins",
    ];
}

impl Ending for OneRowNeverEndsIt {
    fn ends(&self, board: &Board) -> bool {
        let is_to_move = board.mover() + 1 == usize::from(self.player);
        board.in_row(if is_to_move { Side::Other } else { Side::Own }) == 0
    }
}
