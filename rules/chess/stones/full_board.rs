use houserules::chess::prelude::*;

rule! {
    /// The game is drawn when no square is empty. A tie-break may then count the pieces.
    pub struct FullBoard: Ending {}
    id = "full-board";
    within = "ataxx";
    examples = ["ppppppp/ppppppp/ppppppp/PPPPPPP/PPPPPPP/PPPPPPP/PPPPPP1[Pp] w => P@g1,pass" => "GAME_OVER"];
}

impl Ending for FullBoard {
    fn finish(&self, view: &View) -> Option<Finish> {
        view.vacant().is_empty().then_some(Finish::Draw)
    }
}

variant_option!(89, |variant| {
    if variant.flag("adjudicateFullBoard", false) {
        variant.add("full-board");
    }
});
