//! The moves at the root of a search, which is the game's own position.

use std::time::Duration;

use kernel::{Deadline, Effort, Error, Refusal};

use super::alpha_beta::Search;
use super::evaluation::{LONGEST_WIN, WIN};
use crate::state::game::{legal_moves, outcome, play_move};
use crate::{Chess, Move, State};

/// How long a search lasts if it has no limit of time or depth.
const DEFAULT_TIME: Duration = Duration::from_secs(1);

/// A legal move at the root. Only here does the search know the game's past, and so its
/// repetitions.
pub(super) struct RootMove {
    pub(super) chosen: Move,
    /// Its value, if it ends the game by a repetition.
    ends_with: Option<i32>,
    is_a_repetition: bool,
    pub(super) value: i32,
    /// What is added to its value, to vary an opening.
    pub(super) noise: i32,
}

pub(super) fn root_moves(chess: &Chess, state: &State) -> Result<Vec<RootMove>, Error> {
    let legal = legal_moves(chess, state);
    let moves = legal.iter().map(|chosen| {
        let mut next = state.clone();
        play_move(chess, &mut next, chosen);
        let is_a_repetition = next.board.repetitions > 1;
        // The search sees every other end for itself.
        let end = is_a_repetition.then(|| outcome(chess, &next)).flatten();
        let ends_with = end.map(|end| match end.winners[..] {
            [winner] if winner == state.board.turn as usize => WIN - 1,
            [_] => 1 - WIN,
            _ => 0,
        });
        RootMove { chosen, ends_with, is_a_repetition, value: 0, noise: 0 }
    });
    let moves = Vec::from_iter(moves);
    if moves.is_empty() { Err(Refusal::game_over().into()) } else { Ok(moves) }
}

impl RootMove {
    pub(super) fn search(
        &self,
        search: &mut Search,
        state: &State,
        depth: i32,
        alpha: i32,
        beta: i32,
    ) -> Option<i32> {
        if self.ends_with.is_some() {
            return self.ends_with;
        } else if !self.is_a_repetition {
            return search.search_root_move(&state.board, self.chosen, depth, alpha, beta);
        }
        // Going round in circles leads towards a draw, so it halves the lead.
        let value = search.search_root_move(&state.board, self.chosen, depth, -WIN, WIN)?;
        Some(if value.abs() < WIN - LONGEST_WIN { value / 2 } else { value })
    }
}

pub(super) fn deadline(effort: &Effort) -> Deadline {
    match (effort.time_limit(), effort.depth_limit()) {
        (None, None) => Deadline::after(Some(DEFAULT_TIME)),
        (time, _) => Deadline::after(time),
    }
}
