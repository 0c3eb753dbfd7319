//! How the engine asks a rule about a position, and answers what the rule asks in turn.

use kernel::memories::WithMemory;

use crate::roles::bitboard::Bitboard;
use crate::roles::grid;
use crate::roles::view::{EVERY_RULE, Engine};
use crate::{Board, Chess, Colour, Move, Moves, Piece, Square, Squares, View};

impl Chess {
    #[inline(always)]
    pub(crate) fn view<'a>(&'a self, board: &'a Board) -> View<'a> {
        View { engine: self, board, stage: EVERY_RULE, safe: Bitboard::NONE }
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
        self.on_its_grid(|| self.ask_on_the_grid(stage, rule, board, question))
    }

    /// The same, for a caller that is already [`on_its_grid`](Self::on_its_grid).
    #[inline(always)]
    pub(super) fn ask_on_the_grid<R: ?Sized, T>(
        &self,
        stage: usize,
        rule: &WithMemory<R>,
        board: &Board,
        question: impl FnOnce(&View) -> T,
    ) -> T {
        let board = if rule.slot.is_none() { board } else { &board.with_own_memory(rule.slot) };
        question(&View { engine: self, board, stage, safe: Bitboard::NONE })
    }

    /// Runs `work` where only the squares of this set's [`grid`] exist. A rule is asked nowhere else.
    #[inline(always)]
    pub(crate) fn on_its_grid<T>(&self, work: impl FnOnce() -> T) -> T {
        grid::within(self.is_small, work)
    }
}

impl Engine for Chess {
    fn attacks(&self, board: &Board, from: Square) -> Squares {
        self.pieces.kind_on(board, from).map_or(Squares::NONE, |kind| {
            kind.tables
                .all_attacks(from, board.side(kind.piece.colour()).0, board.occupied().0)
                .into()
        })
    }

    fn is_royal(&self, piece: Piece) -> bool {
        self.pieces.is_royal(piece)
    }

    fn demoted(&self, piece: Piece) -> Piece {
        self.pieces.base(piece).unwrap_or(piece)
    }

    fn is_check(&self, board: &Board, side: Colour) -> bool {
        self.is_in_check(board, side)
    }

    fn is_unsafe(&self, board: &Board, square: Square) -> bool {
        let Some(royal) = self.pieces.royal(board, board.turn) else { return false };
        if self.features.tests_every_move {
            return self.is_in_check_on(board, royal, square);
        }
        let (enemy, without_royal) = (!board.turn, board.occupied() & !Squares::from(royal));
        self.is_attacked(board, square, enemy, board.side(enemy), without_royal)
    }

    fn gives_check(&self, board: &Board, chosen: Move) -> bool {
        Self::gives_check(self, board, chosen)
    }

    fn is_attacked(&self, board: &Board, square: Square, by: Colour) -> bool {
        let is_on_the_board = self.rules.shape.squares().contains(square);
        is_on_the_board
            && self.pieces.any_attacks(board, square, by, board.side(by).0, board.occupied().0)
    }

    fn list_moves_up_to(&self, stage: usize, board: &Board, moves: &mut Moves) {
        Self::list_moves_up_to(self, stage, board, moves);
    }

    fn name(&self, square: Square) -> String {
        self.notation.write(square)
    }
}
