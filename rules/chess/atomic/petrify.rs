use houserules::chess::prelude::*;

rule! {
    /// A piece that captures turns into a wall.
    pub struct Petrify: Effect {
        /// The pieces that do.
        pieces: Letters = "QRBN",
        /// Whether a pawn does, if it is promoted as it captures.
        when_promoted: bool = false,
    }
    id = "petrify";
    examples = ["Nf3,e5,Nxe5" => "rnbqkbnr/pppp1ppp/8/4*3/8/8/PPPPPPPP/RNBQKB1R"];
}

impl Effect for Petrify {
    fn triggers(&self, before: &Board) -> Squares {
        before.occupied()
    }

    fn apply(&self, board: &mut Board, made: Move, captured: Option<Piece>) {
        let petrifies = made
            .promotion
            .map_or(board.kinds(self.pieces).contains(made.to), |_| self.when_promoted);
        if captured.is_some() && petrifies {
            board.set_neutral(board.neutral() | made.to);
        }
    }
}

variant_option!(62, |variant| {
    let pieces = variant.piece_set("petrifyOnCaptureTypes", &[]);
    if !pieces.is_empty() && !variant.has("blast") {
        let when_promoted =
            variant.piece_set("pawnTypes", &["pawn"]).iter().any(|it| pieces.contains(it));
        variant.add("petrify").set("pieces", pieces).set("when-promoted", when_promoted);
    }
});
