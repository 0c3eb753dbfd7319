//! The history heuristics: what has worked elsewhere in a search is likely to work here.
//!
//! All the counts share one table. Two that fall in one slot only make a guess worse.

use crate::engine::quick_key::mix;
use crate::roles::piece::piece_index;
use crate::{Board, Move};

/// No count is further from 0.
const MOST: i32 = 8192;
const COUNTS_PER_POINT: i32 = 128;

/// The [`code`]s of the last move, and of the one before it.
pub type Context = [u32; 2];

pub struct History(Vec<i16>);

/// A number for the piece that moves and where it lands.
#[inline(always)]
pub fn code(board: &Board, chosen: Move) -> u32 {
    let piece = board.get(chosen.from).or(chosen.dropped());
    (piece_index(piece) * 257 + chosen.to.index()) as u32
}

impl History {
    pub fn new(bits: u32) -> Self {
        Self(vec![0; 1 << bits])
    }

    /// How well this quiet move has done: anywhere, and in answer to each of the last two moves.
    #[inline(always)]
    pub fn of_quiet(&self, board: &Board, context: Context, chosen: Move) -> i32 {
        quiet_slots(board, context, chosen).map(|slot| self.get(slot)).iter().sum()
    }

    #[inline(always)]
    pub fn of_capture(&self, board: &Board, chosen: Move) -> i32 {
        self.get(capture_slot(board, chosen))
    }

    /// Adds a `bonus`, which is negative for a move that was tried in vain.
    pub fn reward(&mut self, board: &Board, context: Context, chosen: Move, bonus: i32) {
        if board.victim(chosen).is_some() {
            self.add(capture_slot(board, chosen), bonus);
        } else {
            quiet_slots(board, context, chosen).into_iter().for_each(|slot| self.add(slot, bonus));
        }
    }

    /// By how much searches have found the evaluation of positions like this one to be too low.
    #[inline(always)]
    pub fn correction(&self, board: &Board, context: Context) -> i32 {
        likenesses(board, context).map(|slot| self.get(slot)).iter().sum::<i32>() / COUNTS_PER_POINT
    }

    pub fn correct(&mut self, board: &Board, context: Context, error: i32, depth: i32) {
        let bonus = (error.clamp(-1000, 1000) * depth).clamp(-MOST / 4, MOST / 4);
        likenesses(board, context).into_iter().for_each(|slot| self.add(slot, bonus));
    }

    #[inline(always)]
    fn get(&self, slot: u32) -> i32 {
        self.0[slot as usize & (self.0.len() - 1)].into()
    }

    /// The further a count is from 0, the less it moves further.
    fn add(&mut self, slot: u32, bonus: i32) {
        let (count, index) = (self.get(slot), slot as usize & (self.0.len() - 1));
        self.0[index] = (count + bonus - count * bonus.abs() / MOST) as i16;
    }
}

/// Where the slots of one `group` begin. Those of one context lie side by side, for the cache's sake.
#[inline(always)]
fn row(group: u32, context: u32) -> u32 {
    (8 * context + group).wrapping_mul(0x9e37_79b9) >> 8
}

#[inline(always)]
fn quiet_slots(board: &Board, context: Context, chosen: Move) -> [u32; 3] {
    let code = code(board, chosen);
    [
        row(0, chosen.from.index() as u32) + code,
        row(1, context[0]) + code,
        row(2, context[1]) + code,
    ]
}

#[inline(always)]
fn capture_slot(board: &Board, chosen: Move) -> u32 {
    row(3, piece_index(board.victim(chosen)) as u32) + code(board, chosen)
}

/// Positions are alike if they have the same pieces of one side, or the same last two moves.
#[inline(always)]
fn likenesses(board: &Board, context: Context) -> [u32; 3] {
    let side = |side: usize| {
        let words = board.quarters().map(|quarter| quarter.sides[side]);
        words.fold((2 * side + board.turn as usize) as u64, mix) as u32
    };
    [side(0), side(1), row(4, context[0]) + context[1]]
}
