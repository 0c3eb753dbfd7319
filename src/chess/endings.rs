//! Whether a game is over, and how.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use super::{Board, Chess, Colour, Finish, State, View};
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

    pub(super) fn view_of<'a>(&'a self, state: &'a State) -> View<'a> {
        View { repetitions: state.repetitions, ..self.view(&state.board) }
    }

    pub(super) fn outcome(&self, state: &State) -> Option<Outcome> {
        let view = self.view_of(state);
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

    /// Two positions are the same if their FENs are, the counts of moves aside.
    pub(super) fn identity(&self, board: &Board) -> u64 {
        let kinds = self.kinds[0].iter().map(|kind| board.kind(kind.piece.letter()));
        let pieces = (kinds.collect::<arrayvec::ArrayVec<_, 26>>(), board.side(Colour::White));
        let rights = (self.castling_rights(board), self.en_passant_square(board));
        BuildHasherDefault::<DefaultHasher>::new().hash_one((
            pieces,
            rights,
            board.turn,
            board.tallies,
        ))
    }
}
