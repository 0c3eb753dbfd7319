use houserules::mancala::prelude::*;

rule! {
    /// If your last stone lands in your last pit, you move again.
    pub struct HomeAgain: ExtraTurn {}
    id = "home-again";
    examples = ["1" => "player 1 to move", "0" => "player 2 to move"];
}

impl ExtraTurn for HomeAgain {
    fn moves_again(&self, sown: &Sown) -> bool {
        sown.row(Side::Own).last() == Some(sown.last)
    }
}
