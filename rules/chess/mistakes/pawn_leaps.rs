use houserules::chess::prelude::*;

rule! {
    /// A pawn's double step may leap over a piece.
    pub struct PawnLeaps: SpecialMove {}
    id = "pawn-leaps";
    mistake_in = "pawn";
    examples = ["Nf3,a6,f2f4" => "rnbqkbnr/1ppppppp/p7/8/5P2/5N2/PPPPP1PP/RNBQKB1R"];
}

impl SpecialMove for PawnLeaps {
    fn add(&self, view: &View, moves: &mut Vec<Move>) {
        let (side, shape) = (view.turn(), view.shape());
        for pawn in view.pieces(side, 'P').filter(|&pawn| shape.rank_of(side, pawn) == 1) {
            let to = pawn.step((0, side.pick(2, -2))).filter(|&to| !view.has_piece(to));
            moves.extend(to.map(|to| Move::new(pawn, to)));
        }
    }

    fn gives_check(&self) -> bool {
        false
    }
}
