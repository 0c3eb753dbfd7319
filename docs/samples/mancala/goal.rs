use houserules::mancala::prelude::*;

rule! {
    /// The emptier store wins.
    pub struct Giveaway: Goal {}
    id = "giveaway";
    examples = ["0,0,0,0,0,1,9,1,0,0,0,0,0,0/1 => 5" => "player 2 wins"];
}

impl Goal for Giveaway {
    fn best(&self) -> Best {
        Best::Lowest
    }
}
