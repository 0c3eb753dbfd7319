use houserules::chess::prelude::*;

rule! {
    /// Castling, with any pieces, on any rank, and to any files.
    ///
    /// Neither piece may have moved, and the squares that they cross must be empty. The king may
    /// not be in check, or cross a square on which it would be. Files and ranks are counted from 1.
    pub struct AnyCastling: SpecialMove {
        /// The letter of the piece that castles.
        king: char = 'K',
        /// The pieces that it castles with.
        rooks: Letters = "R",
        /// The rank that they stand on, counted from their own side.
        rank: u8 = 1 in 1..=16,
        /// The file that the king lands on, towards the a-file.
        long: u8 = 2 in 1..=16,
        /// The file that it lands on the other way.
        short: u8 = 7 in 1..=16,
        /// The file of the king that castles, if a side has several.
        king_file: u8 = 5 in 1..=16,
        /// The squares on which a rook may castle.
        rook_squares: Squares = "*",
    }
    id = "any-castling";
    fills = "castling";
    examples = ["4k3/8/8/8/8/8/8/R3K3 w Q => O-O-O" => "4k3/8/8/8/8/8/8/1KR5"];
}

impl AnyCastling {
    fn castle(&self, view: &View, king: Square, rook: Square) -> Option<Move> {
        let (file, inwards) = if rook > king { (self.short, -1) } else { (self.long, 1) };
        let king_to = Square::new(file - 1, king.rank())?;
        let rook_to = king_to.step((inwards, 0))?;
        let (walk, pair) = (Squares::span(king, king_to), Squares::from_iter([king, rook]));
        let is_unsafe = |square| {
            let mut board = **view;
            let piece = board.set(king, None);
            board.set(square, piece);
            view.of(&board).is_check()
        };
        let is_open = !(walk | Squares::span(rook, rook_to)).meets(view.occupied() & !pair);
        // Whether the king is safe where it lands is judged as for any move.
        let is_allowed = is_open && !(walk & !Squares::from(king_to) | king).any(is_unsafe);
        is_allowed.then(|| Move::new(king, king_to).with_partner(rook, rook_to))
    }
}

impl SpecialMove for AnyCastling {
    fn add(&self, view: &View, moves: &mut Vec<Move>) {
        let (kings, rooks) = self.castlers(view, view.turn());
        if let Some(king) = (kings & view.unmoved()).first() {
            moves.extend((rooks & view.unmoved()).filter_map(|rook| self.castle(view, king, rook)));
        }
    }

    fn gives_check(&self) -> bool {
        false
    }

    fn memory(&self) -> Option<Memory> {
        Some(Memory::Unmoved)
    }

    fn castlers(&self, board: &Board, side: Colour) -> (Squares, Squares) {
        let home = board.shape().rank(side, self.rank - 1) & board.side(side);
        let mut kings = home & board.kind(self.king);
        if kings.len() > 1 && (kings & board.unmoved()).len() != 1 {
            kings &= Squares::file(self.king_file - 1);
        }
        (kings, home & board.kinds(self.rooks) & self.rook_squares & !board.kind(self.king))
    }
}

variant_option!(66, |variant| {
    let kings = variant.both("castlingKingPiece|castlingKingPiece<Side>", |variant, keys, _| {
        variant.kinds(keys, &["king"])
    });
    let keys = "castlingRookPiece|castlingRookPieces|castlingRookPieces<Side>";
    let [white_rooks, black_rooks] =
        variant.both(keys, |variant, keys, _| variant.piece_set(keys, &["rook"]));
    let (rank, king_file) = (variant.line("castlingRank", 1), variant.line("castlingKingFile", 5));
    let (long, short) =
        (variant.line("castlingQueensideFile", 3), variant.line("castlingKingsideFile", 7));
    let files = variant.line("castlingRookQueensideFile", 1) - 1
        ..variant.line("castlingRookKingsideFile", 16);
    let rook_squares: Squares = files.map(Squares::file).collect();
    let king = kings[0].first().and_then(|kind| variant.piece(kind));
    let rooks = Letters::from_iter(white_rooks.iter().chain(black_rooks.iter()));
    let is_on = variant.flag("castling", true) && !rooks.is_empty();
    let Some(king) = king.filter(|_| is_on) else { return };
    let is_usual = (king.letter, rooks.to_string(), rank, long, short + 1)
        == ('K', "R".into(), 1, 3, variant.files);
    if kings[0] != kings[1] {
        variant.refuse(
            "castlingKingPieceWhite|castlingKingPieceBlack",
            "with another piece for each side",
        );
    } else if is_usual
        && rook_squares == Squares::ALL
        && variant.has("royal-king")
        && variant.has("rook")
        && !variant.has("check")
    {
        variant.add("castling");
    } else {
        variant.add("any-castling").set("king", king.letter).set("rooks", rooks).set("rank", rank);
        variant
            .set("long", long)
            .set("short", short)
            .set("king-file", king_file)
            .set("rook-squares", rook_squares);
    }
});

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::not_through_attack("3rk3/8/8/8/8/8/8/R3K3 w Q => O-O-O", "ILLEGAL_MOVE")]
    #[case::not_out_of_check("4r1k1/8/8/8/8/8/8/R3K3 w Q => O-O-O", "ILLEGAL_MOVE")]
    fn plays(#[case] given: &str, #[case] expected: &str) {
        houserules::assert_case::<super::AnyCastling>(given, expected);
    }
}
