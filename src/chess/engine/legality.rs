//! Whether a royal piece is in check, and the legality test: whether a move would leave it so.
//!
//! It must agree with `checkers` and `exposes_royal` in `plain.rs`.

use crate::roles::bitboard::{Bitboard, SMALL};
use crate::roles::moves::Footprint;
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
        let has_an_open_line = if self.is_small {
            self.pieces.any_attacks::<SMALL>(board, square, by, attackers.into(), occupied.into())
        } else {
            self.any_large_attacks(board, square, by, attackers, occupied)
        };
        has_an_open_line && !self.shelter_from(board, by).contains(square)
    }

    #[inline(never)]
    fn any_large_attacks(
        &self,
        board: &Board,
        square: Square,
        by: Colour,
        attackers: Squares,
        occupied: Squares,
    ) -> bool {
        self.pieces.any_attacks(board, square, by, attackers.0, occupied.0)
    }

    #[inline]
    pub(crate) fn is_in_check(&self, board: &Board, colour: Colour) -> bool {
        self.is_royal_attacked(board, colour) || self.other_check(board, colour).is_some()
    }

    #[inline]
    fn is_royal_attacked(&self, board: &Board, colour: Colour) -> bool {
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
        let mut moved = board.copy();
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
    pub(super) fn is_safe<const WORDS: usize>(
        &self,
        board: &Board,
        royal: Square,
        chosen: Move,
    ) -> bool {
        let Footprint { vacated, entered, captured } = chosen.footprint::<WORDS>();
        let (by, enemies) = (!board.turn, Bitboard::from(board.side(!board.turn)));
        let is_royal_a_partner = chosen.partner().is_some_and(|(from, _)| from == royal);
        if self.must_make_moves()
            || is_royal_a_partner
            || chosen.placed.is_some()
            || vacated.meets(enemies)
        {
            return self.is_safe_by_making(board, chosen);
        }
        let staying = !(vacated | entered | captured) & board.occupied();
        // No shelter applies here: a set that has one must make its moves.
        let royal = if chosen.from == royal { chosen.to } else { royal };
        !self.pieces.any_attacks(board, royal, by, enemies & staying, staying | entered)
    }

    /// The same test, by making the move on a copy of the board.
    #[inline(never)]
    pub(super) fn is_safe_by_making(&self, board: &Board, chosen: Move) -> bool {
        let after = self.after_move(board, chosen);
        self.pieces.royal(&after, board.turn).is_some()
            && !self.is_royal_attacked(&after, board.turn)
    }

    #[inline]
    pub(crate) fn gives_check(&self, board: &Board, chosen: Move) -> bool {
        let mover = board.turn;
        if !self.rules.checks.is_empty() {
            return self.is_in_check(&self.after_move(board, chosen), !mover);
        }
        let Some(royal) = self.pieces.royal(board, !mover) else { return false };
        let piece = chosen.promotion.or(board.get(chosen.from));
        let occupancy_is_enough =
            chosen.special == 0 && !self.must_make_moves() && !self.features.has_own_side_lines;
        if occupancy_is_enough && let Some(kind) = piece.and_then(|piece| self.pieces.kind(piece)) {
            let staying = !Squares::from(chosen.from);
            let occupied = (board.occupied() & staying) | chosen.to;
            // A direct check, or else a discovered one.
            return kind.tables.attacks.get(chosen.to, occupied.0).contains(royal)
                || self.is_attacked(board, royal, mover, board.side(mover) & staying, occupied);
        }
        self.is_in_check(&self.after_move(board, chosen), !mover)
    }
}
