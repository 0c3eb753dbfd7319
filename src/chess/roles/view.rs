//! What a rule sees of a position.
//!
//! A rule that offers or forbids moves may itself ask for the moves, which could go on for ever. So
//! those rules are numbered, in the order in which they are asked: the special moves, then the
//! drops and the neutral piece, then the restrictions. That number is the rule's *stage*, and its
//! view lists moves by asking only the stages before it.

use std::ops::Deref;

use kernel::scriptable;

use super::bitboard::{Bitboard, SMALL};
use crate::{Board, Colour, Move, Moves, Piece, Square, Squares};

/// The stage after the last, whose view lists moves by asking every rule.
pub(crate) const EVERY_RULE: usize = usize::MAX;

/// What a [`View`] asks of the engine. The engine asks the rules, and they ask it in turn, so each
/// knows the other only by a trait.
pub(crate) trait Engine: Sync {
    fn attacks(&self, board: &Board, from: Square) -> Squares;
    fn is_royal(&self, piece: Piece) -> bool;
    fn demoted(&self, piece: Piece) -> Piece;
    fn is_check(&self, board: &Board, side: Colour) -> bool;
    fn is_unsafe(&self, board: &Board, square: Square) -> bool;
    fn gives_check(&self, board: &Board, chosen: Move) -> bool;
    fn is_attacked(&self, board: &Board, square: Square, by: Colour) -> bool;
    fn list_moves_up_to(&self, stage: usize, board: &Board, moves: &mut Moves);
    fn name(&self, square: Square) -> String;
}

/// A position as a rule sees it. It has every method of [`Board`], and also answers questions that
/// depend on the other rules, such as what is attacked.
#[scriptable(deref = Board, shown = this.board)]
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub(crate) engine: &'a dyn Engine,
    pub(crate) board: &'a Board,
    /// The stage of the rule that is looking.
    pub(crate) stage: usize,
    /// Some squares on which the royal piece is already known not to be attacked.
    pub(crate) safe: Bitboard<SMALL>,
}

impl Deref for View<'_> {
    type Target = Board;

    #[inline(always)]
    fn deref(&self) -> &Board {
        self.board
    }
}

#[scriptable]
impl View<'_> {
    /// The squares that the piece on `from` attacks along its lines, whatever stands on them.
    /// Special moves are not included.
    #[inline]
    pub fn attacks(&self, from: Square) -> Squares {
        self.engine.attacks(self.board, from)
    }

    /// Whether `piece` is of the kind that can be put in check.
    pub fn is_royal(&self, piece: Piece) -> bool {
        self.engine.is_royal(piece)
    }

    /// The piece whose [promoted form](crate::Movement::promoted_from) this is, or else itself.
    #[inline]
    pub fn demoted(&self, piece: Piece) -> Piece {
        self.engine.demoted(piece)
    }

    /// Whether the side to move is in check.
    #[inline]
    pub fn is_check(&self) -> bool {
        // The only piece of the mover's that can stand on a safe square is the royal one.
        !self.safe.meets(self.side(self.turn())) && self.is_side_in_check(self.turn())
    }

    /// Whether `side` is in check, whoever is to move.
    #[inline]
    pub fn is_side_in_check(&self, side: Colour) -> bool {
        self.engine.is_check(self.board, side)
    }

    /// Whether the side to move would be in check if its royal piece stood on `square`. Without a
    /// royal piece, no square is unsafe.
    #[inline]
    pub fn is_unsafe(&self, square: Square) -> bool {
        !Squares::from(self.safe).contains(square) && self.engine.is_unsafe(self.board, square)
    }

    /// Whether a piece of `by` attacks `square` along its lines.
    #[inline]
    pub fn is_attacked_by(&self, square: Square, by: Colour) -> bool {
        self.engine.is_attacked(self.board, square, by)
    }

    /// Whether `chosen` would put the other side in check.
    #[inline]
    pub fn gives_check(&self, chosen: Move) -> bool {
        self.engine.gives_check(self.board, chosen)
    }

    /// The legal moves, even if a rule has ended the game. A rule that offers or forbids moves gets
    /// the list as it stands before that rule is asked.
    pub fn moves(&self) -> Moves {
        let mut moves = Moves::default();
        self.engine.list_moves_up_to(self.stage, self.board, &mut moves);
        moves
    }

    /// How many times this position has arisen, counting this time. In perft it is always 1. A
    /// search takes a position that comes back once to come back for ever, and says 100.
    pub fn repetitions(&self) -> usize {
        self.board.repetitions.into()
    }

    /// The view of another board under the same rules, such as one on which a capture is tried.
    #[script(skip)]
    pub fn of<'a>(&'a self, board: &'a Board) -> View<'a> {
        View { board, safe: Bitboard::NONE, ..*self }
    }

    /// A square's name in the set's notation.
    pub fn name(&self, square: Square) -> String {
        self.engine.name(square)
    }
}
