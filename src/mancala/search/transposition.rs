//! The transposition table: what earlier searches found out about each position.
//!
//! Threads share it without locks. It may forget a position, which costs time but changes no result.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use rayon::prelude::*;

use kernel::Error;
use kernel::allocation;

/// Bounds on how much the mover has still to gain, beyond what is in the stores.
#[derive(Clone, Copy)]
pub struct Entry {
    pub lower: i16,
    pub upper: i16,
    /// How far ahead the search looked.
    pub depth: u8,
    /// The code of the best move.
    pub best: u8,
    /// The logarithm of how many positions were searched for it. It is never 0, so no entry packs to 0.
    pub work: u8,
}

impl Entry {
    fn pack(self) -> u64 {
        let ([a, b], [c, d]) = (self.lower.to_le_bytes(), self.upper.to_le_bytes());
        u64::from_le_bytes([a, b, c, d, self.depth, self.best, 0, self.work])
    }

    fn unpack(packed: u64) -> Self {
        let [a, b, c, d, depth, best, _, work] = packed.to_le_bytes();
        Self {
            lower: i16::from_le_bytes([a, b]),
            upper: i16::from_le_bytes([c, d]),
            depth,
            best,
            work,
        }
    }
}

/// Lockless hashing: the key is stored xored with the entry. If two threads write at once and each
/// leaves one word, the slot matches no position.
#[derive(Default)]
struct Slot {
    key_xor_packed: AtomicU64,
    packed: AtomicU64,
}

impl Slot {
    /// The key, and the packed entry.
    #[inline]
    fn read(&self) -> (u64, u64) {
        let packed = self.packed.load(Relaxed);
        (self.key_xor_packed.load(Relaxed) ^ packed, packed)
    }
}

/// One line of the processor's cache.
#[derive(Default)]
#[repr(align(64))]
struct Bucket([Slot; 4]);

pub struct TranspositionTable(Vec<Bucket>);

impl TranspositionTable {
    pub fn new(bytes: u64) -> Result<Self, Error> {
        allocation::zeroed((bytes as usize / size_of::<Bucket>()).max(1)).map(Self)
    }

    pub fn bytes(&self) -> u64 {
        size_of_val(&self.0[..]) as u64
    }

    pub fn slots(&self) -> u64 {
        self.bytes() / size_of::<Slot>() as u64
    }

    /// A larger table with the same entries.
    pub fn grown(&self, bytes: u64) -> Result<Self, Error> {
        let grown = Self::new(bytes)?;
        let slots = self.0.par_iter().flat_map_iter(|bucket| &bucket.0).map(Slot::read);
        slots
            .filter(|(_, packed)| *packed != 0)
            .for_each(|(key, packed)| grown.set(key, Entry::unpack(packed)));
        Ok(grown)
    }

    #[inline]
    fn bucket(&self, key: u64) -> &[Slot; 4] {
        // This scales the key to the number of buckets, with no division.
        &self.0[((u128::from(key) * self.0.len() as u128) >> 64) as usize].0
    }

    /// Starts to fetch a position's bucket, since waiting for memory is half of a search's time.
    #[inline]
    pub fn prefetch(&self, key: u64) {
        allocation::prefetch(self.bucket(key));
    }

    #[inline]
    pub fn get(&self, key: u64) -> Option<Entry> {
        let found = self.bucket(key).iter().map(Slot::read).find(|(other, _)| *other == key);
        found.map(|(_, packed)| Entry::unpack(packed))
    }

    /// Replaces the position's own entry, or else the one that took the least work. The work is the
    /// top byte, so packed entries compare by it.
    #[inline]
    pub fn set(&self, key: u64, entry: Entry) {
        let priority = |slot: &&Slot| match slot.read() {
            (other, _) if other == key => 0,
            (_, packed) => packed | 1,
        };
        if let Some(slot) = self.bucket(key).iter().min_by_key(priority) {
            slot.packed.store(entry.pack(), Relaxed);
            slot.key_xor_packed.store(key ^ entry.pack(), Relaxed);
        }
    }
}
