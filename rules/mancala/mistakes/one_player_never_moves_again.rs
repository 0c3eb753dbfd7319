use houserules::mancala::prelude::*;

rule! {
    /// One player never gets another move.
    pub struct OnePlayerNeverMovesAgain: ExtraTurn {
        /// Which player it is.
        player: u8 = 1 in 1..=2,
    }
    id = "one-player-never-moves-again";
    mistake_in = "extra-turn";
    fills = "extra-turn";
    examples = ["2" => "player 2 to move", "0,9" => "player 2 to move"];
}

impl ExtraTurn for OnePlayerNeverMovesAgain {
    fn moves_again(&self, sown: &Sown) -> bool {
        sown.last.is_store_of(Side::Own) && sown.mover() + 1 != usize::from(self.player)
    }
}
