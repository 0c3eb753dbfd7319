//! What is known of each position, shared between threads without locks.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use rayon::prelude::*;

use kernel::Error;
use kernel::memory;

/// Bounds on what the mover has still to gain.
#[derive(Clone, Copy)]
pub struct Known {
    pub lower: i16,
    pub upper: i16,
    /// How far ahead the search looked.
    pub depth: u8,
    /// The code of the best move.
    pub best: u8,
    /// The logarithm of the positions it took to find out, which is never 0.
    pub work: u8,
}

impl Known {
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

/// The key is kept xored with the facts, so a slot that two threads tear matches no position.
#[derive(Default)]
struct Slot {
    seal: AtomicU64,
    facts: AtomicU64,
}

impl Slot {
    #[inline]
    fn read(&self) -> (u64, u64) {
        let facts = self.facts.load(Relaxed);
        (self.seal.load(Relaxed) ^ facts, facts)
    }
}

/// One line of the processor's cache.
#[derive(Default)]
#[repr(align(64))]
struct Bucket([Slot; 4]);

pub struct Table(Vec<Bucket>);

impl Table {
    pub fn new(bytes: u64) -> Result<Self, Error> {
        memory::zeroed((bytes as usize / size_of::<Bucket>()).max(1)).map(Self)
    }

    pub fn bytes(&self) -> u64 {
        size_of_val(&self.0[..]) as u64
    }

    pub fn slots(&self) -> u64 {
        self.bytes() / size_of::<Slot>() as u64
    }

    pub fn grown(&self, bytes: u64) -> Result<Self, Error> {
        let grown = Self::new(bytes)?;
        let slots = self.0.par_iter().flat_map_iter(|bucket| &bucket.0).map(Slot::read);
        slots
            .filter(|(_, facts)| *facts != 0)
            .for_each(|(key, facts)| grown.set(key, Known::unpack(facts)));
        Ok(grown)
    }

    #[inline]
    fn bucket(&self, key: u64) -> &[Slot; 4] {
        &self.0[((u128::from(key) * self.0.len() as u128) >> 64) as usize].0
    }

    /// Starts to fetch a position's bucket, since waiting for memory is half of a search's time.
    #[inline]
    pub fn prefetch(&self, key: u64) {
        memory::prefetch(self.bucket(key));
    }

    #[inline]
    pub fn get(&self, key: u64) -> Option<Known> {
        let found = self.bucket(key).iter().map(Slot::read).find(|(other, _)| *other == key);
        found.map(|(_, facts)| Known::unpack(facts))
    }

    /// Takes the position's own slot, or else the one that was cheapest to fill.
    #[inline]
    pub fn set(&self, key: u64, known: Known) {
        let worth = |slot: &&Slot| match slot.read() {
            (other, _) if other == key => 0,
            (_, facts) => facts | 1,
        };
        if let Some(slot) = self.bucket(key).iter().min_by_key(worth) {
            slot.facts.store(known.pack(), Relaxed);
            slot.seal.store(key ^ known.pack(), Relaxed);
        }
    }
}
