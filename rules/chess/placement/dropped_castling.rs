use houserules::chess::prelude::*;

rule! {
    /// A king that was placed on the e-file may castle with a rook that was placed in a corner.
    pub struct DroppedCastling: Effect {}
    id = "dropped-castling";
    needs = ["castling"];
    within = "placement";
    examples = ["4k3/8/8/8/8/8/8/8[KR] w => K@e1,Kd8,R@h1,Ke8,O-O" => "4k3/8/8/8/8/8/8/5RK1[]"];
}

impl Effect for DroppedCastling {
    fn triggers(&self, before: &Board) -> Squares {
        let may_drop = before.pocket(before.turn()).next().is_some();
        if may_drop { before.shape().rank(before.turn(), 0) } else { Squares::NONE }
    }

    fn apply(&self, board: &mut Board, made: Move, _captured: Option<Piece>) {
        let dropped = made.dropped().map(|piece| (piece.letter(), made.to.file()));
        if let Some(('K', 4) | ('R', 0 | 7)) = dropped {
            // Until its king is there, a FEN cannot say that a rook has not moved.
            let corners = Squares::rank(made.to.rank()) & (Squares::file(0) | Squares::file(7));
            let rooks = corners & board.pieces(board.turn(), 'R');
            (rooks | made.to).for_each(|square| board.set_unmoved(square));
        }
    }
}

variant_option!(67, |variant| {
    if variant.flag("castlingDroppedPiece", false) && variant.has("castling") {
        if variant.files != 8
            || variant.has("any-castling")
            || variant.line("castlingKingFile", 5) != 5
        {
            variant.refuse("castlingDroppedPiece", "but with the usual castling on eight files");
        }
        variant.add("dropped-castling");
    }
});

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::not_with_another_rook(
        "4k3/8/8/8/8/8/8/8[KR] w => K@e1,Kd8,R@b1,Ke8,O-O-O",
        "ILLEGAL_MOVE"
    )]
    #[case::a_rook_that_is_there_before_its_king(
        "4k3/8/8/8/8/8/8/7R[K] w => K@e1,Kd8,O-O",
        "3k4/8/8/8/8/8/8/5RK1[]"
    )]
    fn plays(#[case] given: &str, #[case] expected: &str) {
        houserules::assert_case::<super::DroppedCastling>(given, expected);
    }
}
