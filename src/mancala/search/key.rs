//! A position's key in the transposition table.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};

use crate::Side;
use crate::roles::Stones;

/// A key for the whole position, with its stores and its mover.
pub fn whole(stones: &Stones) -> u64 {
    hash(stones)
}

/// A key for the pits and the memories alone, from the mover's seat.
///
/// If there are few stones and no memories, it spells out the pits in unary: a 1 for each pit, and a
/// 0 for each of its stones. Two such positions never share a key. Otherwise it is a hash.
#[inline(always)]
pub fn of_pits(stones: &Stones, pits: u8) -> u64 {
    let rows = [stones.row(Side::Own), stones.row(Side::Other)];
    let has_memories = || stones.memories(Side::Own) | stones.memories(Side::Other) != 0;
    if stones.in_play() + 2 * i32::from(pits) > 64 || has_memories() {
        return hash(rows);
    }
    let (mut own, mut other, mut length) = (0_u64, 0_u64, 0);
    for (&held, &across) in rows[0].iter().zip(rows[1]).take(pits.into()) {
        (own, other) = ((own << 1 | 1) << held, (other << 1 | 1) << across);
        length += across + 1;
    }
    let unary = own << length | other;
    // The xor and the multiplication spread the keys evenly. Both can be undone, so they merge none.
    (unary ^ unary >> 29).wrapping_mul(0x9e37_79b9_7f4a_7c15)
}

#[inline(never)]
fn hash(value: impl Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::new().hash_one(value)
}
