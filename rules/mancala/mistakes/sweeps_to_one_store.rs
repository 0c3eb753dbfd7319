use houserules::mancala::prelude::*;

rule! {
    /// When the game ends, one player gets the stones that are left on either side.
    pub struct SweepsToOneStore: Sweep {
        /// Which player it is.
        player: u8 = 1 in 1..=2,
    }
    id = "sweeps-to-one-store";
    mistake_in = "own-side-sweep";
    examples = ["0,0,0,0,0,1,9,3,0,0,0,0,2,5/1 => 5" => "0,0,0,0,0,0,15,0,0,0,0,0,0,5"];
}

impl Sweep for SweepsToOneStore {
    fn heir(&self, board: &Board, _pit: Bin) -> Side {
        if board.mover() + 1 == usize::from(self.player) { Side::Own } else { Side::Other }
    }
}
