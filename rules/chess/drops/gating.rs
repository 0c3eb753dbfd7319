use houserules::chess::prelude::*;

rule! {
    /// When a piece leaves the first rank with its first move, or moves along it, a piece from the
    /// pocket may take its square.
    ///
    /// At the terminal, type `Nf3/H`.
    pub struct Gating: SpecialMove {
        /// The pieces that may come in so.
        pieces: Letters = "EH",
    }
    id = "gating";
    within = "seirawan";
    examples = ["Nf3/H" => "rnbqkbnr/pppppppp/8/8/8/5N2/PPPPPPPP/RNBQKBHR[Ehe]"];
}

impl SpecialMove for Gating {
    fn add(&self, view: &View, moves: &mut Vec<Move>) {
        let gates = self.first_movers(view, view.turn()) & view.unmoved();
        let mut pieces =
            Vec::from_iter(view.pocket(view.turn()).filter(|it| self.pieces.contains(it.letter())));
        pieces.dedup();
        if gates.is_empty() || pieces.is_empty() {
            return;
        }
        for chosen in view.moves().iter().filter(|chosen| chosen.moves_a_piece()) {
            let left = [Some(chosen.from), chosen.partner().map(|(from, _)| from)];
            for gate in left.into_iter().flatten().filter(|&square| gates.contains(square)) {
                moves.extend(pieces.iter().map(|&piece| chosen.bringing_in(piece, gate)));
            }
        }
    }

    fn gives_check(&self) -> bool {
        false
    }

    fn uses_the_pocket(&self) -> bool {
        true
    }

    fn memory(&self) -> Option<Memory> {
        Some(Memory::Unmoved)
    }

    fn castlers(&self, _board: &Board, _side: Colour) -> (Squares, Squares) {
        (Squares::NONE, Squares::NONE)
    }

    fn first_movers(&self, board: &Board, side: Colour) -> Squares {
        board.side(side) & board.shape().rank(side, 0)
    }
}

variant_option!(68, |variant| {
    if variant.flag("gating", false) & variant.flag("seirawanGating", false) {
        let takes_pawns = variant.flag("firstRankPawnDrops", false);
        let pieces = variant.pieces.iter().filter(|piece| takes_pawns || piece.kind != "pawn");
        let pieces: Letters = pieces.map(|piece| piece.letter).collect();
        variant.add("gating").set("pieces", pieces);
    }
});

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::a_piece_that_has_moved_opens_no_gate("Nf3,a6,Ng1,a5,Nf3/H", "ILLEGAL_MOVE")]
    #[case::after_castling_on_the_rooks_square(
        "4k3/8/8/8/8/8/8/4K2R[E] w K => h1e1e",
        "4k3/8/8/8/8/8/8/5RKE[]"
    )]
    fn plays(#[case] given: &str, #[case] expected: &str) {
        houserules::assert_case::<super::Gating>(given, expected);
    }
}
