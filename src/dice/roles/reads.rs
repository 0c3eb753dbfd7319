//! A record of what the rules have looked at.
//!
//! Suppose that a rule scores a roll without asking which roll of the turn it is. Then its answer
//! holds for all three, and the solver need not ask again. To make use of this, each method that
//! shows a rule some part of the turn records the read here.

use std::cell::Cell;

use crate::Boxes;

/// The parts of a turn that rules have read, besides the dice.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct ReadSet {
    /// The boxes that a rule tested for being open.
    pub openness: Boxes,
    pub filled_count: bool,
    pub roll_number: bool,
    pub rolls_left: bool,
    /// The boxes whose points were read.
    pub points: Boxes,
    /// A bit for the slot of each memory that was read.
    pub memories: u64,
}

impl ReadSet {
    pub fn union(self, other: Self) -> Self {
        Self {
            openness: self.openness.and(other.openness),
            filled_count: self.filled_count || other.filled_count,
            roll_number: self.roll_number || other.roll_number,
            rolls_left: self.rolls_left || other.rolls_left,
            points: self.points.and(other.points),
            memories: self.memories | other.memories,
        }
    }
}

thread_local! {
    static READS: Cell<ReadSet> = Cell::default();
}

pub(super) fn record_read(update: impl FnOnce(&mut ReadSet)) {
    let mut reads = READS.get();
    update(&mut reads);
    READS.set(reads);
}

/// What has been read on this thread since this was last called.
pub(crate) fn take_reads() -> ReadSet {
    READS.take()
}
