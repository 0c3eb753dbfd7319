use houserules::chess::prelude::*;

rule! {
    /// No piece may move backwards.
    pub struct NoRetreat: Restriction {}
    id = "no-retreat";
    examples = ["Nf3,a6,Ng1" => "ILLEGAL_MOVE"];
}

impl Restriction for NoRetreat {
    fn allows(&self, view: &View, chosen: Move) -> bool {
        let rank = |square: Square| view.shape().rank_of(view.turn(), square);
        rank(chosen.to) >= rank(chosen.from)
    }

    fn reason(&self) -> String {
        "no piece may move backwards".into()
    }
}
