use houserules::mancala::prelude::*;

rule! {
    /// Any stone in the mover's store earns another move, and not just the last.
    pub struct PassingTheStoreMovesAgain: ExtraTurn {}
    id = "passing-the-store-moves-again";
    mistake_in = "extra-turn";
    examples = ["5" => "player 1 to move"];
}

impl ExtraTurn for PassingTheStoreMovesAgain {
    fn moves_again(&self, sown: &Sown) -> bool {
        sown.captured.is_empty() && sown.gained(Side::Own) > 0
    }
}
