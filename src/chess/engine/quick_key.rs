//! A position's hash key, for the search.

use crate::roles::piece::letter_index;
use crate::{Board, Chess};

impl Chess {
    /// It leaves out the last move and the clocks, or no two orders of moves would share a key.
    #[inline(always)]
    pub(crate) fn quick_key(&self, board: &Board) -> u64 {
        let mut key = u64::from(board.moves_made) << 1 | board.turn as u64;
        for quarter in board.quarters() {
            // Each kind is spread by a factor of its own, so the processor can do them side by side.
            let (mut kinds, mut factor) = (0, SPREAD);
            for kind in &self.pieces.kinds[0] {
                factor = factor.wrapping_add(SPREAD << 1);
                kinds ^= fold(quarter.kinds[letter_index(Some(kind.piece))], factor);
            }
            key = mix(mix(key, quarter.sides[0]), quarter.unmoved ^ quarter.neutral) ^ kinds;
        }
        if self.features.watches_moves || self.features.has_pockets {
            let [white, black] = board.memories.map(u64::from);
            key = board.pockets.words().fold(mix(key, white << 32 | black), mix);
            key = board.quarters().flat_map(|quarter| quarter.marks).fold(key, mix);
        }
        key
    }
}

/// An odd number whose bits look random: the fraction of the golden ratio.
const SPREAD: u64 = 0x9e37_79b9_7f4a_7c15;

/// A key that depends on every bit of both.
#[inline(always)]
pub(crate) fn mix(key: u64, word: u64) -> u64 {
    fold(key.rotate_left(23) ^ word ^ SPREAD >> 1, SPREAD)
}

#[inline(always)]
fn fold(word: u64, factor: u64) -> u64 {
    let product = u128::from(word) * u128::from(factor);
    product as u64 ^ (product >> 64) as u64
}
