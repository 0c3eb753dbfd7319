//! A cache of quiet moves, which are those that capture nothing.
//!
//! Most rules decide that a move captures nothing after reading only the pit where it ends. If they
//! read nothing else, the answer is the same whenever the same handful, from the same pit, leaves as
//! many stones there. So they need not be asked again. The result must equal [`Mancala::judge`].

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use kernel::watch::Watch;

use crate::roles::PITS_READ;
use crate::state::{SownMove, Stones};
use crate::{Mancala, Pits};

/// Larger handfuls and fuller pits are rare, and the rules are always asked about them.
const MAX_STONES: usize = 31;

/// A word for each pit and handful. It has two bits for each number of stones in the last pit:
/// [`IS_QUIET`] and [`MOVES_AGAIN`].
#[derive(Default)]
pub(crate) struct QuietMoves([[AtomicU64; MAX_STONES + 1]; 16]);

const IS_QUIET: u64 = 1;
const MOVES_AGAIN: u64 = 2;

impl Mancala {
    /// The pits that a sowing captures, and whether it earns another move. The set must be simple.
    #[inline(always)]
    pub(super) fn judge_cached(&self, stones: &Stones, made: SownMove) -> (Pits, bool) {
        let (handful, held) = (usize::from(made.handful), usize::from(stones.in_pit(made.last)));
        if handful.max(held) > MAX_STONES {
            return self.judge_recording_reads(stones, made).0;
        }
        let entry = &self.quiet_moves.0[usize::from(made.from.place())][handful];
        let bits = entry.load(Relaxed) >> (2 * held);
        if bits & IS_QUIET != 0 {
            return (Pits::NONE, bits & MOVES_AGAIN != 0);
        }
        let ((captured, moves_again), pits_read) = self.judge_recording_reads(stones, made);
        let read_no_other_pit = pits_read & !Pits::from_iter([made.last]).0 == 0;
        if read_no_other_pit && captured.is_empty() && !self.read_store_or_mover.load(Relaxed) {
            let bits = if moves_again { IS_QUIET | MOVES_AGAIN } else { IS_QUIET };
            entry.fetch_or(bits << (2 * held), Relaxed);
        }
        (captured, moves_again)
    }

    /// The rules' answer, and a bit for each pit that they read.
    #[inline(always)]
    fn judge_recording_reads(&self, stones: &Stones, made: SownMove) -> ((Pits, bool), u32) {
        let mut sown = made.seen_on(self.board(stones));
        PITS_READ.during(|| self.judge(&mut sown, |_, _| ()))
    }
}
