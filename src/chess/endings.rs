//! Whether a game is over, and how.

use super::{Chess, Colour, Finish, State, View};
use kernel::Outcome;

/// How a game ended, and the rule that says so.
pub(super) type Decision = (Finish, &'static str);

pub(super) fn outcome((finish, rule): Decision) -> Outcome {
    match finish {
        Finish::Win(colour) => Outcome::win(colour as usize).by(rule),
        Finish::Draw => Outcome::draw().by(rule),
    }
}

impl Chess {
    /// An end that leaves no moves, whatever the pieces could do.
    #[inline(always)]
    pub(super) fn ending(&self, view: &View) -> Option<Decision> {
        if let Some(rule) = &self.tally
            && let Some(winner) =
                Colour::BOTH.into_iter().find(|&colour| view.tallies[colour as usize] == 0)
        {
            return Some((Finish::Win(winner), rule.id));
        }
        self.endings.iter().find_map(|rule| Some((rule.finish(view)?, rule.id)))
    }

    pub(super) fn impasse(&self, view: &View) -> Option<Decision> {
        self.impasses.iter().find_map(|rule| Some((rule.finish(view)?, rule.id)))
    }

    pub(super) fn outcome(&self, state: &State) -> Option<Outcome> {
        let view = self.view(&state.board);
        if let Some(decision) = state.claimed.or_else(|| self.ending(&view)) {
            Some(outcome(decision))
        } else if view.moves().count() == 0 {
            Some(self.impasse(&view).map_or_else(Outcome::draw, outcome))
        } else {
            let rule = self.draws.iter().find(|rule| rule.is_drawn(&view))?;
            let mut draw = Outcome::draw().by(rule.id);
            draw.may_play_on = true;
            Some(draw)
        }
    }
}
