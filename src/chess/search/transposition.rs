//! The transposition table: what the search has found out about positions that it may meet again.

use std::num::NonZeroI16;

use super::node::is_decisive;
use super::window::{Bound, Window};
use crate::Move;
use crate::roles::piece::piece_index;

/// A move in a few bits. Two special moves may share one, which only misleads the order of moves.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct ShortMove(u32);

impl ShortMove {
    #[inline(always)]
    pub fn of(chosen: Move) -> Self {
        let piece = chosen.promotion.or(chosen.dropped()).or(chosen.placed.map(|(piece, _)| piece));
        let [from, to] = [chosen.from, chosen.to].map(|square| square.index() as u8);
        Self(u32::from_le_bytes([from, to, piece_index(piece) as u8, chosen.special]))
    }
}

#[derive(Clone, Copy, Default)]
pub struct Entry {
    pub value: i32,
    pub best: ShortMove,
    /// The static evaluation, unless it was not needed.
    pub evaluation: Option<NonZeroI16>,
    pub depth: i8,
    pub bound: Bound,
}

impl Entry {
    /// Whether the true value is known to be `other` or beyond it, in the direction of the stored one.
    pub fn passes(self, other: i32) -> bool {
        self.bound != if self.value >= other { Bound::Upper } else { Bound::Lower }
    }

    /// The stored value, if it answers a search of this depth and window.
    pub fn cutoff(self, depth: i32, Window { alpha, beta }: Window) -> Option<i32> {
        let is_enough = match self.bound {
            Bound::Exact => true,
            Bound::Lower => self.value >= beta,
            Bound::Upper => self.value <= alpha,
        };
        (is_enough && i32::from(self.depth) >= depth).then_some(self.value)
    }
}

/// The half of a key that its index does not tell, and what is known.
type Slot = (u32, Entry);

pub struct TranspositionTable(Vec<Slot>);

impl TranspositionTable {
    pub const SLOT_BYTES: u64 = size_of::<Slot>() as u64;

    pub fn new(bits: u32) -> Self {
        Self(vec![Slot::default(); 1 << bits])
    }

    #[inline(always)]
    pub fn prefetch(&self, key: u64) {
        kernel::allocation::prefetch(&self.0[self.index(key)]);
    }

    #[inline(always)]
    pub fn get(&self, key: u64, turns: i32) -> Option<Entry> {
        let (check, entry) = self.0[self.index(key)];
        (check == check_of(key)).then(|| Entry { value: delayed(entry.value, turns), ..entry })
    }

    /// A much deeper result for the same position is kept, and so is its move if there is no new one.
    #[inline(always)]
    pub fn set(&mut self, key: u64, turns: i32, mut entry: Entry) {
        let index = self.index(key);
        let (check, earlier) = self.0[index];
        if check == check_of(key) {
            if entry.bound != Bound::Exact && entry.depth + 3 < earlier.depth {
                return;
            } else if entry.best == ShortMove::default() {
                entry.best = earlier.best;
            }
        }
        self.0[index] = (check_of(key), Entry { value: delayed(entry.value, -turns), ..entry });
    }

    #[inline(always)]
    fn index(&self, key: u64) -> usize {
        key as usize & (self.0.len() - 1)
    }
}

/// It is never that of an empty slot.
fn check_of(key: u64) -> u32 {
    (key >> 32) as u32 | 1
}

/// A win or a loss so many `turns` later. The table counts from the position, and the search from
/// its own start.
fn delayed(value: i32, turns: i32) -> i32 {
    if is_decisive(value) { value - value.signum() * turns } else { value }
}
