//! Whether a game is over, and how.

use kernel::Outcome;

use crate::{Board, Chess, Finish, State};

/// How a game ended, and the rule that says so.
pub(crate) type Decision = (Finish, &'static str);

pub(crate) fn outcome((finish, rule): Decision) -> Outcome {
    match finish {
        Finish::Win(colour) => Outcome::win(colour as usize).by(rule),
        Finish::Draw => Outcome::draw().by(rule),
    }
}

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

    /// The rule that draws the game though there are moves.
    pub fn drawn_by(&self, board: &Board) -> Option<&'static str> {
        let mut rules = self.rules.draws.iter();
        rules.find(|rule| self.ask(rule, board, |view| rule.is_drawn(view))).map(|rule| rule.id)
    }

    /// Claims and endings come first, then having no move, and then draws.
    pub(crate) fn outcome(&self, state: &State) -> Option<Outcome> {
        let board = &state.board;
        if let Some(decision) = state.claimed.or_else(|| self.ending(board)) {
            Some(outcome(decision))
        } else if self.view(board).moves().count() == 0 {
            Some(self.impasse(board).map_or_else(Outcome::draw, outcome))
        } else {
            let mut draw = Outcome::draw().by(self.drawn_by(board)?);
            draw.may_play_on = true;
            Some(draw)
        }
    }
}
