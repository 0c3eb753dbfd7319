//! Remembers which moves capture nothing, so that the rules need not be asked again.
//!
//! Most rules turn a move down after a look at its last pit, if that. When they read nothing else,
//! their answer holds whenever the same handful, from the same pit, leaves as many stones there.

use std::sync::atomic::{AtomicU32, AtomicU64, Ordering::Relaxed};

use crate::state::play::Made;
use crate::state::stones::Stones;
use crate::{Mancala, Pits};

/// Larger handfuls and fuller pits are rare, and are always asked about.
const MOST_STONES: usize = 31;

/// By pit and handful, two bits for each number of stones in the last pit: whether the move is known
/// to capture nothing, and whether it earns another.
#[derive(Default)]
pub(crate) struct QuietMoves([[AtomicU64; MOST_STONES + 1]; 16]);

const IS_KNOWN: u64 = 1;
const MOVES_AGAIN: u64 = 2;

impl Mancala {
    /// [`judge`](Self::judge), for a simple set.
    #[inline(always)]
    pub(crate) fn judge_from_memory(&self, stones: &Stones, made: Made) -> (Pits, bool) {
        let (handful, held) = (usize::from(made.handful), usize::from(stones.in_pit(made.last)));
        if handful.max(held) > MOST_STONES {
            return self.judge_afresh(stones, made).0;
        }
        let entry = &self.quiet_moves.0[usize::from(made.from.place())][handful];
        let bits = entry.load(Relaxed) >> (2 * held);
        if bits & IS_KNOWN != 0 {
            return (Pits::NONE, bits & MOVES_AGAIN != 0);
        }
        let ((captured, moves_again), read) = self.judge_afresh(stones, made);
        let read_only_the_last = read & !Pits::from_iter([made.last]).0 == 0;
        if read_only_the_last && captured == Pits::NONE && !self.looked_past_pits.load(Relaxed) {
            let bits = if moves_again { IS_KNOWN | MOVES_AGAIN } else { IS_KNOWN };
            entry.fetch_or(bits << (2 * held), Relaxed);
        }
        (captured, moves_again)
    }

    /// The rules' answer, with a bit for each pit that they read.
    #[inline(always)]
    fn judge_afresh(&self, stones: &Stones, made: Made) -> ((Pits, bool), u32) {
        let reads = AtomicU32::new(0);
        let answer = self.judge(&mut made.on(self.board(stones).noting(&reads)), |_, _| ());
        (answer, reads.into_inner())
    }
}
