use houserules::mancala::prelude::*;

rule! {
    /// When the game ends, the stones that are left go to whoever would move next.
    pub struct SweepsToTheNextPlayer: Sweep {}
    id = "sweeps-to-the-next-player";
    mistake_in = "own-side-sweep";
    examples = ["0,0,0,0,0,1,9,3,0,0,0,0,2,5/1 => 5" => "0,0,0,0,0,0,15,0,0,0,0,0,0,5"];
}

impl Sweep for SweepsToTheNextPlayer {
    fn heir(&self, _board: &Board, _pit: Bin) -> Side {
        Side::Own
    }
}
