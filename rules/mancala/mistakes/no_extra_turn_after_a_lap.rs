use houserules::mancala::prelude::*;

rule! {
    /// A last stone that reaches the mover's store after a lap of the board earns no other move.
    pub struct NoExtraTurnAfterALap: ExtraTurn {}
    id = "no-extra-turn-after-a-lap";
    mistake_in = "extra-turn";
    fills = "extra-turn";
    examples = ["0,0,0,0,0,14,0,1,1,1,1,1,1,0/1 => 5" => "player 2 to move", "2" => "player 1 to move"];
}

impl ExtraTurn for NoExtraTurnAfterALap {
    fn moves_again(&self, sown: &Sown) -> bool {
        sown.last.is_store_of(Side::Own) && sown.gained(Side::Own) == 1
    }
}
