//! Checks that rules in the role [`Check`] declare. The tables know nothing of these, so each move
//! that could run into one is made on a copy of the board.

use kernel::memories::WithMemory;

use crate::roles::moves::Footprint;
use crate::{Board, Check, Chess, Colour, Move, Moves, Squares};

impl Chess {
    /// The first rule that puts `side` in check.
    #[inline(always)]
    pub(crate) fn other_check(
        &self,
        board: &Board,
        side: Colour,
    ) -> Option<&WithMemory<dyn Check>> {
        if self.rules.checks.is_empty() { None } else { self.ask_checks(&mut board.copy(), side) }
    }

    /// The first rule that would put the mover in check after this move.
    pub(crate) fn other_check_after(
        &self,
        board: &Board,
        chosen: Move,
    ) -> Option<&WithMemory<dyn Check>> {
        if self.rules.checks.is_empty() || self.is_excused(chosen) {
            return None;
        }
        self.ask_checks(&mut self.after_move(board, chosen), board.turn)
    }

    #[inline(never)]
    fn ask_checks(&self, board: &mut Board, side: Colour) -> Option<&WithMemory<dyn Check>> {
        if std::mem::replace(&mut board.is_unchecked, true) {
            return None;
        }
        self.rules
            .checks
            .iter()
            .find(|rule| self.ask(rule, board, |view| rule.is_in_check(view, side)))
    }

    /// Removes the moves that would leave the mover in such a check.
    #[inline(never)]
    pub(super) fn remove_checked_moves(&self, board: &Board, moves: &mut Moves) {
        if board.is_unchecked {
            return;
        }
        let mut asked = board.copy();
        asked.is_unchecked = true;
        let rules = self.rules.checks.iter();
        let mut risky: Squares =
            rules.map(|rule| self.ask(rule, &asked, |view| rule.risky_squares(view))).collect();
        // An effect may change any square.
        risky |= Squares::ALL.only_if(!self.rules.effects.is_empty());
        let is_safe = |chosen| self.other_check_after(board, chosen).is_none();
        for piece in &mut moves.by_piece {
            let doubtful = if risky.contains(piece.from) { *piece } else { piece.to(&risky) };
            doubtful
                .filter(|&chosen| !is_safe(chosen))
                .for_each(|it| piece.targets &= !it.to.bit());
        }
        moves.listed.retain(|&chosen| {
            let Footprint { vacated, entered, captured } = chosen.footprint();
            !(chosen.is_pass() || risky.0.meets(vacated | entered | captured)) || is_safe(chosen)
        });
    }
}
