//! How a playout ended, and what that is worth to each player.

use crate::{Evaluator, Outcome};

/// Who plays, and so what they play for.
#[derive(Clone, Copy, PartialEq)]
pub enum Table {
    /// So many players, each to win.
    Rivals(usize),
    /// One player, for points. They are multiplied by this, so that more is better.
    Alone(f32),
}

impl Table {
    pub fn of<E: Evaluator>(game: &E, state: &E::State) -> Self {
        match game.scores(state).len() {
            1 => Self::Alone(game.best().sign() as f32),
            0 => Self::Rivals(*E::PLAYERS.start()),
            players => Self::Rivals(players),
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub struct End {
    /// A bit for each player who has a share.
    sharers: u64,
    share: f32,
}

impl End {
    pub fn new<E: Evaluator>(game: &E, state: &E::State, table: Table, outcome: &Outcome) -> Self {
        match (table, outcome.winners.len()) {
            (Table::Alone(sign), _) => {
                Self { sharers: u64::MAX, share: sign * game.scores(state)[0] as f32 }
            }
            // A lone player with no points has solved a puzzle, or has not.
            (Table::Rivals(0 | 1), 0) => Self { sharers: 0, share: 0.0 },
            (Table::Rivals(players), 0) => Self { sharers: u64::MAX, share: 1.0 / players as f32 },
            (Table::Rivals(_), winners) => Self {
                sharers: outcome.winners.iter().fold(0, |bits, winner| bits | 1 << (winner % 64)),
                share: 1.0 / winners as f32,
            },
        }
    }

    /// From 0 for a loss to 1 for a win, or else a lone player's points.
    pub fn reward(self, player: usize) -> f32 {
        if self.sharers >> (player % 64) & 1 == 1 { self.share } else { 0.0 }
    }
}
