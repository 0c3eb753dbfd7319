use houserules::chess::prelude::*;

rule! {
    /// A queen may not be left under attack, any more than the king may.
    pub struct GuardedQueen: Check {}
    id = "guarded-queen";
    examples = ["e4,d5,Qg4" => "ILLEGAL_MOVE"];
}

impl Check for GuardedQueen {
    fn is_in_check(&self, view: &View, side: Colour) -> bool {
        view.pieces(side, 'Q').any(|queen| view.is_attacked_by(queen, !side))
    }

    fn warning(&self) -> String {
        "the queen would be attacked".into()
    }
}
