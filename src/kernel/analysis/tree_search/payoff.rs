//! The payoff of a finished game to each player.

use crate::{Evaluator, Outcome};

/// What the players are playing for.
#[derive(Clone, Copy, PartialEq)]
pub enum Objective {
    /// This many players each try to win.
    Win(usize),
    /// One player plays for points. The points are multiplied by this sign, so that more is better.
    Points(f32),
}

impl Objective {
    pub fn of<E: Evaluator>(game: &E, state: &E::State) -> Self {
        match game.scores(state).len() {
            1 => Self::Points(game.best().sign() as f32),
            0 => Self::Win(*E::PLAYERS.start()),
            players => Self::Win(players),
        }
    }
}

/// Some players get the same `share` each, and the others get nothing.
#[derive(Clone, Copy, PartialEq)]
pub struct Payoff {
    /// A bit for each player who has a share.
    receivers: u64,
    share: f32,
}

impl Payoff {
    pub fn new<E: Evaluator>(
        game: &E,
        state: &E::State,
        objective: Objective,
        outcome: &Outcome,
    ) -> Self {
        match (objective, outcome.winners.len()) {
            (Objective::Points(sign), _) => {
                Self { receivers: u64::MAX, share: sign * game.scores(state)[0] as f32 }
            }
            // A lone player with no points has solved a puzzle, or has not.
            (Objective::Win(0 | 1), 0) => Self { receivers: 0, share: 0.0 },
            (Objective::Win(players), 0) => {
                Self { receivers: u64::MAX, share: 1.0 / players as f32 }
            }
            (Objective::Win(_), winners) => Self {
                receivers: outcome.winners.iter().fold(0, |bits, winner| bits | 1 << (winner % 64)),
                share: 1.0 / winners as f32,
            },
        }
    }

    /// The payoff to `player`: from 0 for a loss to 1 for a win, or else a lone player's points.
    pub fn reward(self, player: usize) -> f32 {
        if self.receivers >> (player % 64) & 1 == 1 { self.share } else { 0.0 }
    }
}
