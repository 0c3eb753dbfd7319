use houserules::mancala::prelude::*;

rule! {
    /// The game ends when a store holds ten stones or more.
    pub struct FirstTo: Ending {}
    id = "first-to-ten";
    examples = ["1,0,0,0,0,2,9,3,0,0,0,0,0,0/1 => 5" => "player 1 wins"];
}

impl Ending for FirstTo {
    fn ends(&self, board: &Board) -> bool {
        board.stored(Side::Own).max(board.stored(Side::Other)) >= 10
    }
}
