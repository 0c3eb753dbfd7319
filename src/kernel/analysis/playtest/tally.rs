//! The sums over the games that have been played.

use std::collections::BTreeMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use super::piece_values::Imbalances;
use super::{Log, Sums};

/// The endings of games that no rule ended. An id has no spaces, so these cannot clash with a
/// rule's.
const PLAYED_OUT: &str = "played out";
pub const STOPPED: &str = "move limit";

/// The sums over the games so far.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Tally {
    pub(crate) first_player: Sums,
    pub(crate) draws: Sums,
    pub(crate) plies: Sums,
    /// By player.
    pub(crate) wins: Vec<f64>,
    pub(crate) scores: Vec<Sums>,
    pub(crate) endings: BTreeMap<String, f64>,
    pub(crate) rules: BTreeMap<String, f64>,
    pub(crate) imbalances: Imbalances,
    /// A hash of the moves of each game that this process has counted.
    #[serde(skip)]
    pub(crate) game_hashes: FxHashSet<u64>,
}

impl Tally {
    /// How many games it holds.
    pub fn games(&self) -> u64 {
        self.plies.count() as u64
    }

    pub(super) fn count(&mut self, log: &Log, players: usize) {
        let winners = log.outcome.as_ref().map_or(&[][..], |outcome| &outcome.winners);
        let score = match winners.len() {
            0 if players > 1 => 1.0 / players as f64,
            tied if winners.contains(&0) => 1.0 / tied as f64,
            _ => 0.0,
        };
        self.first_player.add(score);
        self.imbalances.add(&log.material, score);
        self.draws.add(f64::from(winners.len() != 1));
        self.plies.add(log.plies as f64);
        self.wins.resize(players, 0.0);
        if let &[winner] = winners {
            self.wins[winner % players] += 1.0;
        }
        self.scores.resize(log.scores.len(), Sums::default());
        for (sums, &score) in self.scores.iter_mut().zip(&log.scores) {
            sums.add(score as f64);
        }
        let ending = log.outcome.as_ref().map_or(STOPPED, |end| end.rule.unwrap_or(PLAYED_OUT));
        *self.endings.entry(ending.into()).or_default() += 1.0;
        for &rule in &log.rules {
            *self.rules.entry(rule.into()).or_default() += 1.0;
        }
        self.game_hashes.insert(BuildHasherDefault::<DefaultHasher>::new().hash_one(&log.moves));
    }
}
