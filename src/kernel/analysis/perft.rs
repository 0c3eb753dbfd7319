//! Perft: counts the sequences of legal moves of a given length.
//!
//! `Solver::perft` does the counting, but cannot be interrupted. So this file walks the top of
//! the game tree and hands it small subtrees. Between them it reports progress, and can be stopped.

use rayon::prelude::*;

use crate::evaluator::legal_moves;
use crate::progress::Progress;
use crate::{Effort, Error, Evaluator, Monitor, solver};

/// The progress of the whole count. Each position divides its share evenly among its moves.
const WHOLE: u64 = 1 << 62;
/// A subtree is small enough if it is no deeper than this, and has about this many sequences at
/// most.
const PART_PLIES: u32 = 4;
const PART_SEQUENCES: usize = 1 << 22;

/// Each first move, with how many sequences of `depth_after` moves can follow it.
pub(crate) fn divide<E: Evaluator>(
    game: &E,
    state: &E::State,
    depth_after: u32,
    monitor: &Monitor,
    effort: &Effort,
) -> Result<Vec<(String, u64)>, Error> {
    let counter = Counter { game, monitor, progress: Progress::new(effort, "counting", WHOLE) };
    let moves = counter.moves(state);
    let (widest, share) = (moves.len(), WHOLE / moves.len().max(1) as u64);
    let counts = moves.into_par_iter().map(|first| {
        Ok((
            game.write_move(state, first),
            counter.after(state, first, depth_after, widest, share)?,
        ))
    });
    counts.collect()
}

struct Counter<'a, E> {
    game: &'a E,
    monitor: &'a Monitor,
    progress: Progress<'a>,
}

impl<E: Evaluator> Counter<'_, E> {
    fn moves(&self, state: &E::State) -> Vec<E::Move> {
        legal_moves(self.game, state)
    }

    /// Counts the sequences of `depth` moves after `chosen`. `widest` is the most moves that any
    /// position on the way here had, and is used to estimate the size of the subtree.
    fn after(
        &self,
        state: &E::State,
        chosen: E::Move,
        depth: u32,
        widest: usize,
        share: u64,
    ) -> Result<u64, Error> {
        let mut next = state.clone();
        self.game.play(&mut next, chosen);
        let is_small = depth <= PART_PLIES && widest.saturating_pow(depth) <= PART_SEQUENCES;
        let moves = if is_small || depth <= 1 { Vec::new() } else { self.moves(&next) };
        if moves.is_empty() {
            let sequences = solver::<E>().perft(self.game, &next, depth);
            self.monitor.checked(self.progress.advance(share))?;
            return Ok(sequences);
        }
        let (widest, share) = (widest.max(moves.len()), share / moves.len() as u64);
        moves.into_iter().map(|chosen| self.after(&next, chosen, depth - 1, widest, share)).sum()
    }
}
