//! The rules that end a game on one board.

use kernel::memories::WithMemory;

use crate::{Board, Chess, Finish, TieBreak};

/// How a game ended, and the rule that says so.
pub(crate) type Decision = (Finish, &'static str);

impl Chess {
    /// An end that leaves no moves, whatever the pieces could do.
    #[inline(always)]
    pub(crate) fn ending(&self, board: &Board) -> Option<Decision> {
        let mut rules = self.rules.endings.iter();
        rules.find_map(|rule| Some((self.ask(rule, board, |view| rule.finish(view))?, rule.id)))
    }

    /// How the game ends if the mover has no move.
    pub(crate) fn impasse(&self, board: &Board) -> Option<Decision> {
        let mut rules = self.rules.impasses.iter();
        rules.find_map(|rule| Some((self.ask(rule, board, |view| rule.finish(view))?, rule.id)))
    }

    /// How a game that would be drawn on this board ends, if some rule gives it a winner.
    pub(crate) fn tie_break(&self, board: &Board) -> Option<Decision> {
        self.rules.tie_breaks.iter().find_map(|rule| self.break_tie_by(rule, board))
    }

    pub(crate) fn break_tie_by(
        &self,
        rule: &WithMemory<dyn TieBreak>,
        board: &Board,
    ) -> Option<Decision> {
        Some((Finish::Win(self.ask(rule, board, |view| rule.winner(view))?), rule.id))
    }

    /// The rule that draws the game though there are moves.
    pub fn drawn_by(&self, board: &Board) -> Option<&'static str> {
        let mut rules = self.rules.draws.iter();
        rules.find(|rule| self.ask(rule, board, |view| rule.is_drawn(view))).map(|rule| rule.id)
    }
}
