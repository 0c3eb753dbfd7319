use houserules::mancala::prelude::*;

rule! {
    /// A capture earns another move.
    pub struct CaptureMovesAgain: ExtraTurn {}
    id = "capture-moves-again";
    mistake_in = "extra-turn";
    examples = ["1,0,0,0,0,2,0,3,0,0,0,5,0,0/1 => 0" => "player 1 to move"];
}

impl ExtraTurn for CaptureMovesAgain {
    fn moves_again(&self, sown: &Sown) -> bool {
        !sown.captured.is_empty()
    }
}
