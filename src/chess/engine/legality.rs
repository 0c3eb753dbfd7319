//! Whether a royal piece is in check, and the legality test: whether a move would leave it so.
//!
//! It must agree with `checkers` and `exposes_royal` in `plain.rs`.

use crate::{Board, Chess, Colour, Move, Square, Squares};

impl Chess {
    /// Whether a royal piece on `square` would be in check along a line from one of `attackers`.
    #[inline(always)]
    pub(crate) fn is_attacked(
        &self,
        board: &Board,
        square: Square,
        by: Colour,
        attackers: Squares,
        occupied: Squares,
    ) -> bool {
        self.pieces.any_attacks(board, square, by, attackers, occupied)
            && !self.shelter_from(board, by).contains(square)
    }

    #[inline]
    pub(crate) fn is_in_check(&self, board: &Board, colour: Colour) -> bool {
        let Some(royal) = self.pieces.royal(board, colour) else { return false };
        if self.is_attacked(board, royal, !colour, board.side(!colour), board.occupied()) {
            return true;
        }
        self.features.has_special_checks
            && !self.shelter_from(board, !colour).contains(royal)
            && !self.special_attackers(board, royal, !colour).is_empty()
    }

    /// Whether the mover would be in check if their royal piece stood on `square`.
    #[cold]
    pub(crate) fn is_in_check_on(&self, board: &Board, royal: Square, square: Square) -> bool {
        let mut moved = *board;
        let piece = moved.set(royal, None);
        moved.set(square, piece);
        self.is_in_check(&moved, board.turn)
    }

    /// Whether a move must be made on a copy of the board, to know if it leaves a king attacked.
    #[inline(always)]
    fn must_make_moves(&self) -> bool {
        !self.rules.effects.is_empty()
            || self.protections.can_protect_royal()
            || self.features.has_special_checks
    }

    /// The legality test: whether the mover's royal piece, now on `royal`, survives a piece's move
    /// and is not in check. Most often it is enough to work out which squares would be occupied.
    #[inline(always)]
    pub(super) fn is_safe(&self, board: &Board, royal: Square, chosen: Move) -> bool {
        let (mut vacated, mut entered) = (Squares::from(chosen.from), Squares::from(chosen.to));
        let mut occupancy_is_enough = !self.must_make_moves();
        if let Some((from, to)) = chosen.partner() {
            (vacated, entered) = (vacated | from, entered | to);
            occupancy_is_enough &= from != royal;
        }
        let enemies = board.side(!board.turn);
        if !occupancy_is_enough || vacated.meets(enemies) {
            return self.is_safe_by_making(board, chosen);
        }
        let staying = board.occupied() & !(vacated | entered | chosen.taken);
        let royal = if chosen.from == royal { chosen.to } else { royal };
        !self.is_attacked(board, royal, !board.turn, enemies & staying, staying | entered)
    }

    /// The same test, by making the move on a copy of the board.
    #[inline(never)]
    pub(super) fn is_safe_by_making(&self, board: &Board, chosen: Move) -> bool {
        let after = self.after_move(board, chosen);
        self.pieces.royal(&after, board.turn).is_some() && !self.is_in_check(&after, board.turn)
    }

    #[inline]
    pub(crate) fn gives_check(&self, board: &Board, chosen: Move) -> bool {
        let mover = board.turn;
        let Some(royal) = self.pieces.royal(board, !mover) else { return false };
        let piece = chosen.promotion.or(board.get(chosen.from));
        let occupancy_is_enough =
            chosen.special == 0 && !self.must_make_moves() && !self.features.has_own_side_lines;
        if occupancy_is_enough && let Some(kind) = piece.and_then(|piece| self.pieces.kind(piece)) {
            let staying = !Squares::from(chosen.from);
            let occupied = (board.occupied() & staying) | chosen.to;
            // A direct check, or else a discovered one.
            return kind.tables.attacks.get(chosen.to, occupied).contains(royal)
                || self.is_attacked(board, royal, mover, board.side(mover) & staying, occupied);
        }
        self.is_in_check(&self.after_move(board, chosen), !mover)
    }
}
