use houserules::mancala::prelude::*;

rule! {
    /// A sowing that laps the board skips the pit that it came from.
    pub struct SkipsEmptiedPit: Modifier {}
    id = "skips-emptied-pit";
    mistake_in = "store-sowing";
    examples = ["13,0,0,0,0,0,0,1,1,1,1,1,1,0/1 => 0" => "0,2,1,1,1,1,1,2,2,2,2,2,2,0"];
}

impl Modifier for SkipsEmptiedPit {
    fn lap(&self, hand: &Hand, lap: Vec<Bin>) -> Vec<Bin> {
        lap.into_iter().filter(|&bin| bin != hand.from).collect()
    }
}
