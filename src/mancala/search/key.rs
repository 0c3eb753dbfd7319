//! The number that a position is known by in the transposition table.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};

use crate::Side;
use crate::state::stones::Stones;

/// A key for the whole position, with its stores and its mover.
pub fn whole(stones: &Stones) -> u64 {
    hash(stones)
}

/// A key for the pits and the memories. Where it fits, it is the pits themselves in unary, and so two
/// positions never share one.
#[inline(always)]
pub fn of_pits(stones: &Stones, pits: u8) -> u64 {
    let rows = [stones.row(Side::Own), stones.row(Side::Other)];
    if stones.in_play() + 2 * i32::from(pits) > 64
        || stones.memories(Side::Own) | stones.memories(Side::Other) != 0
    {
        return hash(rows);
    }
    let (mut own, mut other, mut length) = (0_u64, 0_u64, 0);
    for (&held, &across) in rows[0].iter().zip(rows[1]).take(pits.into()) {
        (own, other) = ((own << 1 | 1) << held, (other << 1 | 1) << across);
        length += across + 1;
    }
    // Both steps can be undone, so they spread the keys and merge none.
    let unary = own << length | other;
    (unary ^ unary >> 29).wrapping_mul(0x9e37_79b9_7f4a_7c15)
}

#[inline(never)]
fn hash(value: impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::new().hash_one(value)
}
