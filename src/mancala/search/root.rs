//! The top of a search: which method to use, how deep to go, and the value of each first move.
//!
//! Three methods are tried in turn:
//! 1. If the sowing cannot cycle, a few shallow searches and then one to the end of the game.
//! 2. If the game may cycle and is small, [`cycles::solve`].
//! 3. Iterative deepening until the time or the depth runs out. Its answer is not proven.

use std::cmp::Reverse;
use std::ops::RangeInclusive;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use kernel::{Effort, Error, Evaluator, Random, clock, limits};

use super::cycles;
use super::null_window::{Abort, EXACT, LONGEST_LINE, NullWindowSearch, child_depth};
use crate::state::{MAX_IDLE_MOVES, Stones};
use crate::{Bin, Mancala, State};

/// How long a search that can prove nothing goes on, unless it is given a limit.
const DEFAULT_TIME: Duration = Duration::from_secs(5);
/// The depth of the searches that come before an exact one, to give it a first guess.
const WARM_UP_DEPTH: u8 = 12;
/// The depth of the estimate that is given when only a proof was wanted, and none was found.
const FALLBACK_DEPTH: u32 = 10;
/// The share of the time limit after which each kind of proof is given up, to leave time for an
/// estimate.
const EXACT_SHARE: f64 = 0.6;
const CYCLES_SHARE: f64 = 0.7;
const AUDITED_MOVES: usize = 50;

pub struct RootSearch<'a> {
    pub game: &'a Mancala,
    pub state: &'a State,
    pub effort: &'a Effort,
    /// Whether every move needs its value, and not only the best one.
    pub values_every_move: bool,
}

pub struct RootMoves {
    /// Every move with its value, or else only those that beat all before them.
    pub moves: Vec<(Bin, i32)>,
    pub depth: u8,
}

impl RootMoves {
    pub fn is_proven(&self) -> bool {
        self.depth == EXACT
    }
}

impl RootSearch<'_> {
    pub fn run(&self) -> Result<RootMoves, Error> {
        let Self { game, state, effort, .. } = *self;
        if state.stones.is_over {
            return Ok(RootMoves { moves: Vec::new(), depth: EXACT });
        }
        let has_fixed_depth = effort.depth_limit().is_some();
        if !has_fixed_depth {
            self.audit_a_random_game()?;
        }
        let began = clock::now();
        loop {
            // A computer plays to a fixed depth, and its move must not depend on what the rules
            // happened to read in other games. So it never takes this shortcut.
            let keys_on_pits_only = !has_fixed_depth && !game.read_store_or_mover.load(Relaxed);
            let mut search =
                NullWindowSearch::new(game, effort, state.stones.in_play(), keys_on_pits_only)?;
            let found = self.try_each_method(&mut search, began);
            // If a rule read a store after all, positions that differ shared a key: start again.
            let was_unsound = keys_on_pits_only && game.read_store_or_mover.load(Relaxed);
            if !was_unsound {
                game.check_no_fault()?;
                return Ok(found);
            }
        }
    }

    /// A rule that changes its answers would give a wrong value, so a sample of them is checked.
    fn audit_a_random_game(&self) -> Result<(), Error> {
        let (mut state, mut random) = (self.state.clone(), Random::new(0));
        for _ in 0..AUDITED_MOVES {
            self.game.audit(&state)?;
            let Some(chosen) = self.game.draw_lot(&state, &mut random) else { break };
            self.game.play(&mut state, chosen);
        }
        Ok(())
    }

    fn try_each_method(&self, search: &mut NullWindowSearch, began: Duration) -> RootMoves {
        let Self { game, state, effort, .. } = *self;
        let deadline = |share: f64| {
            let share = if effort.is_proof_only() { 1.0 } else { share };
            effort.time_limit().map(|time| began.saturating_add(time.mul_f64(share)))
        };
        let seeks_proof = effort.depth_limit().is_none();
        let mut found = RootMoves { moves: Vec::new(), depth: 0 };

        if seeks_proof
            && self.can_ignore_history()
            && !game.sowing_can_cycle
            && self.deepen(search, &mut found, 1..=WARM_UP_DEPTH, deadline(1.0)).is_ok()
            && self.deepen(search, &mut found, EXACT..=EXACT, deadline(EXACT_SHARE)).is_ok()
        {
            return found;
        }

        if seeks_proof
            && game.can_cycle()
            && let Some(moves) = cycles::solve(game, state, effort, deadline(CYCLES_SHARE))
        {
            return RootMoves { moves, depth: EXACT };
        }

        let usual_depth = if effort.is_proof_only() { FALLBACK_DEPTH } else { limits::DEPTH };
        let deepest = effort.depth_limit().unwrap_or(usual_depth).max(1) as u8;
        let mut deadline = deadline(1.0);
        if seeks_proof && deadline.is_none() {
            deadline = Some(clock::now() + DEFAULT_TIME);
        }
        // If this is cut short, the deepest search that did finish is the answer.
        let _ = self.deepen(search, &mut found, 1..=deepest, deadline);
        found
    }

    /// Whether the moves before this position can make no difference. The search always ignores them.
    /// A proof that it finishes has no cycle in it, but might still repeat an earlier position, or run
    /// into the limit on moves that store nothing.
    fn can_ignore_history(&self) -> bool {
        let idle_moves = self.state.idle_moves();
        let is_far_from_limit = idle_moves + LONGEST_LINE < MAX_IDLE_MOVES;
        idle_moves == 0 || (self.game.repetition.is_none() && is_far_from_limit)
    }

    /// Iterative deepening: replaces `found` by the result of each deeper search that finishes.
    fn deepen(
        &self,
        search: &mut NullWindowSearch,
        found: &mut RootMoves,
        depths: RangeInclusive<u8>,
        deadline: Option<Duration>,
    ) -> Result<(), Abort> {
        for depth in depths {
            if depth > found.depth {
                // One ply takes no time, and there must be some answer.
                search.deadline = if depth == 1 { None } else { deadline };
                *found = RootMoves { moves: self.value_moves(search, depth, &found.moves)?, depth };
            }
        }
        Ok(())
    }

    /// Values the first moves to one depth. The `previous` values give their order and first guesses.
    fn value_moves(
        &self,
        search: &mut NullWindowSearch,
        depth: u8,
        previous: &[(Bin, i32)],
    ) -> Result<Vec<(Bin, i32)>, Abort> {
        let previous_value = |chosen: Bin| {
            previous.iter().find(|(other, _)| *other == chosen).map(|(_, value)| *value)
        };
        let mut moves: Vec<_> = self.game.legal_moves(&self.state.stones).collect();
        moves.sort_by_key(|&chosen| Reverse(previous_value(chosen)));
        let mut valued: Vec<(Bin, i32)> = Vec::new();
        for chosen in moves {
            let mut next = self.state.clone();
            self.game.play(&mut next, chosen);
            let (to_beat, guess) = match valued.last() {
                Some(&(_, best)) if !self.values_every_move => (Some(best), best + 1),
                _ => (None, previous_value(chosen).unwrap_or(0)),
            };
            let value = self.mtdf(search, &next.stones, depth, guess, to_beat)?;
            if to_beat.is_none_or(|best| value > best) {
                valued.push((chosen, value));
            }
        }
        Ok(valued)
    }

    /// MTD(f): the value of `next` to the root's mover. Each null-window search gives a lower or an
    /// upper bound, until the two meet. It stops early, with a bound, once it cannot exceed `to_beat`.
    fn mtdf(
        &self,
        search: &mut NullWindowSearch,
        next: &Stones,
        depth: u8,
        mut guess: i32,
        to_beat: Option<i32>,
    ) -> Result<i32, Abort> {
        let (mut lower, mut upper) = (i32::MIN, i32::MAX);
        while lower < upper && to_beat.is_none_or(|best| upper > best) {
            let beta = guess.max(lower + 1);
            guess = search.test(self.state.stones.mover, next, beta, child_depth(depth))?;
            if guess >= beta { lower = guess } else { upper = guess }
        }
        Ok(guess)
    }
}
