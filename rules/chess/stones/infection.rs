use houserules::chess::prelude::*;

rule! {
    /// Every enemy piece next to the square where a piece lands changes colour, as in Ataxx.
    pub struct Infection: Effect {
        /// The pieces that can be infected.
        pieces: Letters = "P",
        /// Whether a dropped piece infects only if it is next to one of its own side's too.
        needs_support: bool = false,
    }
    id = "infection";
    within = "ataxx";
    examples = ["7/7/7/7/2p4/7/P5p[Pp] w => P@b2" => "7/7/7/7/2P4/1P5/P5p[Pp]"];
}

impl Effect for Infection {
    fn apply(&self, board: &mut Board, made: Move, _captured: Option<Piece>) {
        let (side, around) = (board.turn(), Squares::around(made.to));
        if made.moves_a_piece() || !self.needs_support || around.meets(board.side(side)) {
            for square in around & board.side(!side) & board.kinds(self.pieces) {
                board.set(square, board.get(square).and_then(|it| Piece::new(side, it.letter())));
            }
        }
    }
}

variant_option!(60, |variant| {
    let needs_support = variant.is("flipEnclosedPieces", "quadwrangle");
    if variant.is("flipEnclosedPieces", "ataxx") || needs_support {
        variant.add("infection").set("pieces", Letters::ALL).set("needs-support", needs_support);
    }
    if variant.has("royalty") && variant.has("effect") {
        variant.refuse("flipEnclosedPieces", "with a king");
    }
});
