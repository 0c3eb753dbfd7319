use houserules::chess::prelude::*;

rule! {
    /// A pawn may step sideways to an empty square.
    pub struct Sidestep: SpecialMove {}
    id = "sidestep";
    needs = ["pawn"];
    examples = ["e4,a6,e4d4" => "rnbqkbnr/1ppppppp/p7/8/3P4/8/PPPP1PPP/RNBQKBNR"];
}

impl SpecialMove for Sidestep {
    fn add(&self, view: &View, moves: &mut Vec<Move>) {
        for pawn in view.pieces(view.turn(), 'P') {
            let beside = Squares::around(pawn) & Squares::rank(pawn.rank());
            moves.extend((beside & view.vacant()).map(|to| Move::new(pawn, to)));
        }
    }

    fn gives_check(&self) -> bool {
        false
    }
}
