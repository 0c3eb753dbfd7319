//! Counts sequences of moves in small parts, so that a long count can report and be stopped.

use rayon::prelude::*;

use crate::progress::Progress;
use crate::{Effort, Error, Evaluator, Monitor};

/// The whole count. Each position divides its share of this evenly among its moves.
const WHOLE: u64 = 1 << 62;
/// The game is asked for no more plies than this at once, and for about so many sequences at most.
const PART_PLIES: u32 = 4;
const PART_SEQUENCES: usize = 1 << 22;

/// Each first move, with how many sequences of `rest` moves can follow it.
pub(crate) fn divide<E: Evaluator>(
    game: &E,
    state: &E::State,
    rest: u32,
    monitor: &Monitor,
    effort: &Effort,
) -> Result<Vec<(String, u64)>, Error> {
    let count = Count { game, monitor, progress: Progress::new(effort, "counting", WHOLE) };
    let moves = count.moves(state);
    let (widest, share) = (moves.len(), WHOLE / moves.len().max(1) as u64);
    let counts = moves.into_par_iter().map(|first| {
        Ok((game.write_move(state, first), count.after(state, first, rest, widest, share)?))
    });
    counts.collect()
}

struct Count<'a, E> {
    game: &'a E,
    monitor: &'a Monitor,
    progress: Progress<'a>,
}

impl<E: Evaluator> Count<'_, E> {
    fn moves(&self, state: &E::State) -> Vec<E::Move> {
        let mut moves = Vec::new();
        self.game.moves(state, &mut moves);
        moves
    }

    /// The sequences of `depth` moves after `chosen`. The `widest` position on the way here had so
    /// many moves, which is the best guess at how many there are to come.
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
            let sequences = self.game.perft(&next, depth);
            self.monitor.checked(self.progress.advance(share))?;
            return Ok(sequences);
        }
        let (widest, share) = (widest.max(moves.len()), share / moves.len() as u64);
        moves.into_iter().map(|chosen| self.after(&next, chosen, depth - 1, widest, share)).sum()
    }
}
