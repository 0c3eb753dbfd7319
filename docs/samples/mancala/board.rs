use houserules::mancala::prelude::*;

rule! {
    /// Three pits a side, with two stones in each.
    pub struct Pocket: Layout {}
    id = "pocket-board";
    examples = ["" => "2,2,2,0,2,2,2,0"];
}

impl Layout for Pocket {
    fn pits(&self) -> u8 {
        3
    }

    fn stones(&self) -> u8 {
        2
    }
}
