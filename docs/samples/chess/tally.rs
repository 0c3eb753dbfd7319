use houserules::chess::prelude::*;

rule! {
    /// The first player to end three moves on the far rank wins.
    pub struct Invasion: Tally {}
    id = "invasion";
    examples = ["r3k3/8/8/8/8/8/8/R3K3 w - - 1+3 0 1 => Rxa8" => "player 1 wins"];
}

impl Tally for Invasion {
    fn target(&self) -> u8 {
        3
    }

    fn counts(&self, after: &View) -> bool {
        after.last_move().is_some_and(|(_, to)| after.shape().rank_of(after.turn(), to) == 0)
    }
}
