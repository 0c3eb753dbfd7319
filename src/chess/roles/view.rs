//! What a rule sees of a game.

use std::ops::Deref;

use crate::{Board, Chess, Move, Moves, Square, Squares};
use kernel::memories::WithMemory;

/// The stage at which all the rules that offer or forbid moves have had their say.
pub(crate) const EVERY_RULE: usize = usize::MAX;

/// The [`Board`], and what follows from it under the installed rules.
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub(crate) chess: &'a Chess,
    pub(crate) board: &'a Board,
    /// How many of the rules that offer or forbid moves come before the one that is looking.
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

impl View<'_> {
    /// The squares where the piece on `from` could capture.
    #[inline]
    pub fn attacks(&self, from: Square) -> Squares {
        self.chess.pieces.kind_on(self.board, from).map_or(Squares::NONE, |kind| {
            kind.tables.all_attacks(from, self.side(kind.piece.colour()), self.occupied())
        })
    }

    /// Whether the mover's royal piece is attacked.
    #[inline]
    pub fn is_check(&self) -> bool {
        // The only piece of the mover's that can stand on a safe square is the royal one.
        !self.safe.meets(self.side(self.turn())) && self.chess.is_in_check(self.board, self.turn())
    }

    /// Whether the mover's royal piece would be attacked if it stood on `square`. Without a royal
    /// piece, no square is unsafe.
    #[inline]
    pub fn is_unsafe(&self, square: Square) -> bool {
        if self.safe.contains(square) {
            return false;
        }
        self.chess.pieces.royal(self.board, self.turn()).is_some_and(|royal| {
            if self.chess.features.tests_every_move {
                return self.chess.is_in_check_on(self.board, royal, square);
            }
            let (occupied, attackers) =
                (self.occupied() & !Squares::from(royal), self.side(!self.turn()));
            self.chess.is_attacked(self.board, square, !self.turn(), attackers, occupied)
        })
    }

    /// Whether `chosen` would attack the other side's royal piece.
    #[inline]
    pub fn gives_check(&self, chosen: Move) -> bool {
        self.chess.gives_check(self.board, chosen)
    }

    /// The mover's moves, if no ending applied. A rule that offers or forbids moves gets them as
    /// they stand before it has had its say.
    pub fn moves(&self) -> Moves {
        let mut moves = Moves::default();
        self.chess.list_moves_up_to(self.stage, self.board, &mut moves);
        moves
    }

    /// How many times this position has arisen, now included. It is 1 in the positions that `perft`
    /// or a search looks ahead to.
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

    /// The same for a rule that offers or forbids moves, and comes after `stage` others that do.
    #[inline(always)]
    pub(crate) fn ask_at<R: ?Sized, T>(
        &self,
        stage: usize,
        rule: &WithMemory<R>,
        board: &Board,
        question: impl FnOnce(&View) -> T,
    ) -> T {
        let board = if rule.slot.is_none() { board } else { &board.showing(rule.slot) };
        question(&View { chess: self, board, stage, safe: Squares::NONE })
    }
}
