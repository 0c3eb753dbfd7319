//! The transposition table: what the search has found out about positions that it may meet again.

use std::hash::{Hash, Hasher};

use kernel::Effort;
use rustc_hash::FxHasher;

use super::evaluation::{LONGEST_WIN, WIN};
use crate::roles::piece::letter_index;
use crate::{Board, Chess, Move};

/// The most slots, as a power of two. A shallow search gets fewer, so that it starts sooner.
const MAX_BITS: u32 = 20;

/// Whether a stored value is the true one, or the true one is at least or at most that.
#[derive(Clone, Copy, PartialEq)]
pub enum Bound {
    Exact,
    Lower,
    Upper,
}

#[derive(Clone, Copy)]
pub struct Entry {
    pub value: i32,
    pub best: Move,
    pub depth: i8,
    pub bound: Bound,
}

impl Entry {
    /// The stored value, if it answers a search of this depth and window.
    pub fn cutoff(self, depth: i32, alpha: i32, beta: i32) -> Option<i32> {
        let is_enough = match self.bound {
            Bound::Exact => true,
            Bound::Lower => self.value >= beta,
            Bound::Upper => self.value <= alpha,
        };
        (is_enough && i32::from(self.depth) >= depth).then_some(self.value)
    }
}

type Slot = Option<(u64, Entry)>;

pub struct TranspositionTable(Vec<Slot>);

impl TranspositionTable {
    pub fn new(effort: &Effort) -> Self {
        let bits = effort.depth_limit().map_or(MAX_BITS, |depth| (2 * depth).min(MAX_BITS));
        let room = (effort.memory_bytes() / size_of::<Slot>() as u64).max(1);
        Self(vec![None; 1 << bits.min(room.ilog2())])
    }

    /// The position's hash key. It leaves out the last move, or no two move orders would share a
    /// key. Where the last move matters, as for en passant, it changes the count of
    /// `special_moves`.
    pub fn key(chess: &Chess, board: &Board, special_moves: usize) -> u64 {
        let mut hasher = FxHasher::default();
        let mut add = |bits: u64| {
            hasher.write_u64(bits ^ bits >> 32);
        };
        for quarter in board.quarters() {
            let kinds = chess.pieces.kinds[0].iter();
            kinds.for_each(|kind| add(quarter.kinds[letter_index(Some(kind.piece))]));
            [quarter.sides[0], quarter.unmoved, quarter.neutral].into_iter().for_each(&mut add);
        }
        (board.turn as u8, board.moves_made, board.move_number, special_moves as u32)
            .hash(&mut hasher);
        if chess.features.watches_moves || chess.features.has_pockets {
            (board.memories, board.pockets).hash(&mut hasher);
            board.quarters().for_each(|quarter| quarter.marks.hash(&mut hasher));
        }
        hasher.finish()
    }

    pub fn get(&self, key: u64, turns: i32) -> Option<Entry> {
        let (_, entry) = self.0[self.index(key)].filter(|(other, _)| *other == key)?;
        Some(Entry { value: delayed(entry.value, turns), ..entry })
    }

    pub fn set(&mut self, key: u64, turns: i32, entry: Entry) {
        let index = self.index(key);
        self.0[index] = Some((key, Entry { value: delayed(entry.value, -turns), ..entry }));
    }

    fn index(&self, key: u64) -> usize {
        key as usize & (self.0.len() - 1)
    }
}

/// A win or a loss so many `turns` later. The table counts from the position, and the search from
/// its own start.
fn delayed(value: i32, turns: i32) -> i32 {
    if value.abs() >= WIN - LONGEST_WIN { value - value.signum() * turns } else { value }
}
