//! Watches what rules read.
//!
//! Suppose that a rule scores a roll without asking which roll of the turn it is. Then its answer
//! holds for all three, and the engine need not ask again. So each method that shows a rule some
//! part of the game [records](Watch::record) the read, and the engine asks its question
//! [during](Watch::during) a watch.

use std::cell::Cell;
use std::ops::BitOr;
use std::thread::LocalKey;

/// A game keeps its `Reads` in a `thread_local!`. They may be a flag, some bits, or a struct of them.
pub trait Watch<Reads> {
    /// Notes that a rule has read these parts.
    fn record(&'static self, parts: Reads);

    /// The result of `question`, and what was read to answer it.
    fn during<T>(&'static self, question: impl FnOnce() -> T) -> (T, Reads);
}

impl<Reads: Copy + Default + BitOr<Output = Reads>> Watch<Reads> for LocalKey<Cell<Reads>> {
    #[inline(always)]
    fn record(&'static self, parts: Reads) {
        self.with(|reads| reads.set(reads.get() | parts));
    }

    #[inline(always)]
    fn during<T>(&'static self, question: impl FnOnce() -> T) -> (T, Reads) {
        let earlier = self.take();
        let answer = question();
        let reads = self.get();
        // This watch may be inside another.
        self.record(earlier);
        (answer, reads)
    }
}
