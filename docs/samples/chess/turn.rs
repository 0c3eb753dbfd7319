use houserules::chess::prelude::*;

rule! {
    /// A player who captures a pawn moves again.
    pub struct Momentum: ExtraTurn {}
    id = "momentum";
    examples = ["e4,d5,exd5" => "player 1 to move"];
}

impl ExtraTurn for Momentum {
    fn moves_again(&self, made: &Made) -> bool {
        made.captured.is_some_and(|piece| piece.letter() == 'P')
    }
}
