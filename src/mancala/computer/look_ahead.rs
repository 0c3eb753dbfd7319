//! An alpha-beta search to a fixed depth. Its values are leads, as a network gives them.

use std::hash::BuildHasher;

use kernel::learning::{Input, Network};
use kernel::{Deadline, Effort, Evaluator, limits};
use rustc_hash::FxBuildHasher;
use smallvec::SmallVec;

use super::features::Features;
use crate::roles::Stones;
use crate::{Bin, Mancala, State};

/// More than any lead. A win by more stones is worth a little more still.
const WIN: f32 = 100.0;
/// Nearer to the horizon, putting the moves in order costs more than it saves.
const ORDERED_DEPTH: u32 = 3;
/// A search that is at least this deep goes deeper still while it has seen few positions, as it does
/// when few stones are left.
pub(crate) const DEEP: u32 = 4;
/// The most by which a quirk changes an evaluation.
const QUIRK: f32 = 0.6;

pub(super) struct LookAhead<'a> {
    game: &'a Mancala,
    features: &'a Features,
    network: &'a Network,
    input: &'a mut Input,
    limits: Option<(&'a Effort, Deadline)>,
    /// The seed of small slips in its evaluation. Without them, it would play the same few games.
    pub quirks: Option<u64>,
    pub positions: u64,
    /// Whether some line was cut off before the end of the game.
    has_a_horizon: bool,
}

impl<'a> LookAhead<'a> {
    pub fn new(
        game: &'a Mancala,
        features: &'a Features,
        network: &'a Network,
        input: &'a mut Input,
    ) -> Self {
        Self {
            game,
            features,
            network,
            input,
            limits: None,
            quirks: None,
            positions: 0,
            has_a_horizon: true,
        }
    }

    pub fn stop_with(&mut self, effort: &'a Effort) {
        self.limits = Some((effort, effort.deadline()));
    }

    /// The best of `moves`, each of which has a bonus, and its value. The search deepens two moves at
    /// a time, so that there is an answer if it must stop.
    pub fn best(&mut self, state: &State, moves: &[(Bin, f32)], depth: u32) -> Option<(Bin, f32)> {
        let mover = state.stones.mover;
        let mut moves = Vec::from_iter(moves.iter().map(|&(chosen, bonus)| {
            let mut next = state.clone();
            self.game.play(&mut next, chosen);
            (chosen, bonus, next.stones)
        }));
        let mut best = (moves.first()?.0, 0.0);
        let (least, few_positions) = (depth, if depth < DEEP { 0 } else { 32 << depth.min(32) });
        for depth in (2 - least % 2..=limits::DEPTH).step_by(2) {
            let is_deep_enough = depth > least && self.positions >= few_positions;
            if is_deep_enough || !std::mem::take(&mut self.has_a_horizon) {
                break;
            }
            let mut to_beat = f32::MIN;
            for index in 0..moves.len() {
                let (chosen, bonus, next) = &moves[index];
                let Some(value) = self.value_to(mover, next, depth - 1, to_beat - bonus, f32::MAX)
                else {
                    return Some(best);
                };
                if value > to_beat - bonus {
                    (best, to_beat) = ((*chosen, value), value + bonus);
                    moves[..=index].rotate_right(1);
                }
            }
        }
        Some(best)
    }

    /// The value of `stones` to a `player`, who may or may not be the mover.
    #[inline(always)]
    fn value_to(
        &mut self,
        player: u8,
        stones: &Stones,
        depth: u32,
        alpha: f32,
        beta: f32,
    ) -> Option<f32> {
        if stones.mover == player {
            self.value(stones, depth, alpha, beta)
        } else {
            Some(-self.value(stones, depth, -beta, -alpha)?)
        }
    }

    fn value(&mut self, stones: &Stones, depth: u32, alpha: f32, beta: f32) -> Option<f32> {
        self.positions += 1;
        if stones.is_over {
            let margin = self.game.standing(stones);
            return Some(WIN * margin.signum() as f32 + margin as f32 / 100.0);
        } else if depth == 0 {
            return Some(self.evaluate(stones));
        } else if depth > 1 && self.must_stop() {
            return None;
        }
        let mut children = SmallVec::<[_; 8]>::new();
        for chosen in self.game.legal_moves(stones) {
            let mut next = *stones;
            self.game.advance(&mut next, chosen);
            let guess = match depth >= ORDERED_DEPTH {
                true => self.value_to(stones.mover, &next, 0, f32::MIN, f32::MAX)?,
                false => quick_guess(self.game, stones.mover, &next),
            };
            children.push((guess, next));
        }
        children.sort_by(|one, other| other.0.total_cmp(&one.0));
        let mut best = f32::MIN;
        for (_, next) in &children {
            best = best.max(self.value_to(stones.mover, next, depth - 1, alpha.max(best), beta)?);
            if best >= beta {
                break;
            }
        }
        Some(best)
    }

    fn evaluate(&mut self, stones: &Stones) -> f32 {
        self.has_a_horizon = true;
        self.features.survey(self.game, stones, self.input);
        let quirk = self.quirks.map_or(0, |seed| FxBuildHasher.hash_one((seed, stones)) as i16);
        let lead = self.network.judge(self.input) + QUIRK * f32::from(quirk) / f32::from(i16::MAX);
        lead.clamp(1.0 - WIN, WIN - 1.0)
    }

    fn must_stop(&self) -> bool {
        self.game.monitor.has_failed()
            || self
                .limits
                .is_some_and(|(effort, deadline)| effort.is_cancelled() || deadline.has_passed())
    }
}

/// The margin, and a little more for a player who moves again.
fn quick_guess(game: &Mancala, player: u8, stones: &Stones) -> f32 {
    let margin = (game.goals.best.sign() * stones.margin()) as f32;
    if stones.mover == player { margin + 2.0 } else { -margin }
}
