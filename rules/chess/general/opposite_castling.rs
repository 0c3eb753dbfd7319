use houserules::chess::prelude::*;

rule! {
    /// Once a side has castled, the other may castle only on the opposite wing.
    pub struct OppositeCastling: Effect {}
    id = "opposite-castling";
    examples = ["r3k2r/8/8/8/8/8/8/R3K2R w KQkq => O-O-O,O-O-O" => "ILLEGAL_MOVE", "4k2r/8/8/8/8/8/8/4K2R w Kk => O-O" => "4k2r/8/8/8/8/8/8/5RK1 b - - 1 1"];
}

impl Effect for OppositeCastling {
    fn apply(&self, board: &mut Board, made: Move, _captured: Option<Piece>) {
        let Some((rook, _)) = made.partner() else { return };
        let opposite = board.shape().seen_by(Colour::Black, rook);
        // A piece that is put down again counts as having moved.
        board.set(opposite, board.get(opposite));
    }
}

variant_option!(67, |variant| {
    if variant.flag("oppositeCastling", false) {
        variant.add("opposite-castling");
    }
});
