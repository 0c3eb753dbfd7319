//! What a rule sees of a position, and how the engine asks it a question.
//!
//! A rule that offers or forbids moves may itself ask for the moves, which could go on for ever. So
//! those rules are numbered, in the order in which they are asked: the special moves, then the
//! drops and the neutral piece, then the restrictions. That number is the rule's *stage*, and its
//! view lists moves by asking only the stages before it.

use std::ops::Deref;

use kernel::scriptable;

use crate::{Board, Chess, Move, Moves, Square, Squares};
use kernel::memories::WithMemory;

/// The stage after the last, whose view lists moves by asking every rule.
pub(crate) const EVERY_RULE: usize = usize::MAX;

/// A position as a rule sees it. It has every method of [`Board`], and also answers questions that
/// depend on the other rules, such as what is attacked.
#[scriptable(deref = Board, shown = this.board)]
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub(crate) chess: &'a Chess,
    pub(crate) board: &'a Board,
    /// The stage of the rule that is looking.
    pub(crate) stage: usize,
    /// Some squares on which the royal piece is already known not to be attacked.
    pub(crate) safe: Squares,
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
        self.chess.pieces.kind_on(self.board, from).map_or(Squares::NONE, |kind| {
            kind.tables.all_attacks(from, self.side(kind.piece.colour()), self.occupied())
        })
    }

    /// Whether the side to move is in check.
    #[inline]
    pub fn is_check(&self) -> bool {
        // The only piece of the mover's that can stand on a safe square is the royal one.
        !self.safe.meets(self.side(self.turn())) && self.chess.is_in_check(self.board, self.turn())
    }

    /// Whether the side to move would be in check if its royal piece stood on `square`. Without a
    /// royal piece, no square is unsafe.
    #[inline]
    pub fn is_unsafe(&self, square: Square) -> bool {
        if self.safe.contains(square) {
            return false;
        }
        let (chess, board, enemy) = (self.chess, self.board, !self.turn());
        let Some(royal) = chess.pieces.royal(board, self.turn()) else { return false };
        if chess.features.tests_every_move {
            return chess.is_in_check_on(board, royal, square);
        }
        let without_royal = self.occupied() & !Squares::from(royal);
        chess.is_attacked(board, square, enemy, self.side(enemy), without_royal)
    }

    /// Whether `chosen` would put the other side in check.
    #[inline]
    pub fn gives_check(&self, chosen: Move) -> bool {
        self.chess.gives_check(self.board, chosen)
    }

    /// The legal moves, even if a rule has ended the game. A rule that offers or forbids moves gets
    /// the list as it stands before that rule is asked.
    pub fn moves(&self) -> Moves {
        let mut moves = Moves::default();
        self.chess.list_moves_up_to(self.stage, self.board, &mut moves);
        moves
    }

    /// How many times this position has arisen, counting this time. It is always 1 in the positions
    /// that perft or a search looks ahead to.
    pub fn repetitions(&self) -> usize {
        self.board.repetitions.into()
    }

    /// A square's name in the set's notation.
    pub fn name(&self, square: Square) -> String {
        self.chess.notation.write(square)
    }
}

impl Chess {
    #[inline(always)]
    pub(crate) fn view<'a>(&'a self, board: &'a Board) -> View<'a> {
        View { chess: self, board, stage: EVERY_RULE, safe: Squares::NONE }
    }

    /// Puts a question to `rule`, with a view that shows it its own memory.
    #[inline(always)]
    pub(crate) fn ask<R: ?Sized, T>(
        &self,
        rule: &WithMemory<R>,
        board: &Board,
        question: impl FnOnce(&View) -> T,
    ) -> T {
        self.ask_at(EVERY_RULE, rule, board, question)
    }

    /// The same, for a rule that has a stage.
    #[inline(always)]
    pub(crate) fn ask_at<R: ?Sized, T>(
        &self,
        stage: usize,
        rule: &WithMemory<R>,
        board: &Board,
        question: impl FnOnce(&View) -> T,
    ) -> T {
        let board = if rule.slot.is_none() { board } else { &board.with_own_memory(rule.slot) };
        question(&View { chess: self, board, stage, safe: Squares::NONE })
    }
}
