use houserules::mancala::prelude::*;

rule! {
    /// A player whose row is empty when the turn passes has won.
    pub struct FirstOut: Referee {}
    id = "first-out";
    examples = ["0,0,0,0,0,2,0,1,0,0,0,0,0,9/1 => 5" => "player 1 wins"];
}

impl Referee for FirstOut {
    fn outcome(&self, board: &Board) -> Option<Outcome> {
        (board.in_row(Side::Other) == 0 && board.in_row(Side::Own) > 0)
            .then(|| Outcome::win(1 - board.mover()))
    }
}
