use houserules::chess::prelude::*;

rule! {
    /// A side that has no queen loses.
    pub struct Widowed: Ending {}
    id = "queen-capture";
    needs = ["queen"];
    examples = ["e4,e5,Qh5,Qh4,Qxh4" => "player 1 wins"];
}

impl Ending for Widowed {
    fn finish(&self, view: &View) -> Option<Finish> {
        let loser = Colour::BOTH.into_iter().find(|&side| view.pieces(side, 'Q').is_empty())?;
        Some(Finish::Win(!loser))
    }
}
