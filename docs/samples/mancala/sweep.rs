use houserules::mancala::prelude::*;

rule! {
    /// The stones that are left on your side at the end go to your opponent.
    pub struct Forfeit: Sweep {}
    id = "forfeit";
    examples = ["0,0,0,0,0,1,9,3,0,0,0,0,2,5/1 => 5" => "0,0,0,0,0,0,15,0,0,0,0,0,0,5"];
}

impl Sweep for Forfeit {
    fn heir(&self, _board: &Board, pit: Bin) -> Side {
        pit.side().opposite()
    }
}
