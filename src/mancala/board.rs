//! The stones, and what a rule sees of them.

use std::ops::Deref;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::{Bin, Side};

/// The stones, with the mover's row and store first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Stones {
    /// Rows of a fixed width are added, compared and summed as vectors.
    pub rows: [[u16; 16]; 2],
    pub stores: [u16; 2],
    pub mover: u8,
    pub is_over: bool,
}

impl Stones {
    #[inline]
    pub fn get(&self, bin: Bin) -> u16 {
        let side = bin.side as usize;
        if bin.is_store() {
            self.stores[side]
        } else {
            self.rows[side][usize::from(bin.place) % 16]
        }
    }

    #[inline]
    pub fn get_mut(&mut self, bin: Bin) -> &mut u16 {
        let side = bin.side as usize;
        if bin.is_store() {
            &mut self.stores[side]
        } else {
            &mut self.rows[side][usize::from(bin.place) % 16]
        }
    }

    #[inline]
    pub fn in_row(&self, side: Side) -> u16 {
        self.rows[side as usize].iter().fold(0, |sum, &stones| sum.wrapping_add(stones))
    }

    /// How far the mover's store leads.
    #[inline]
    pub fn margin(&self) -> i32 {
        i32::from(self.stores[0]) - i32::from(self.stores[1])
    }

    #[inline]
    pub fn pass_the_turn(&mut self) {
        self.rows.swap(0, 1);
        self.stores.swap(0, 1);
        self.mover ^= 1;
    }
}

/// The board from where the mover sits.
#[derive(Clone, Copy)]
pub struct Board<'a> {
    pub(super) stones: &'a Stones,
    pub(super) pits: u8,
    /// Until a rule sets this, the solver may treat positions with the same pits as one.
    pub(super) looked_past_pits: &'a AtomicBool,
}

impl Board<'_> {
    /// How many stones `bin` holds.
    #[inline]
    pub fn stones(&self, bin: Bin) -> u16 {
        if bin.is_store() { self.stored(bin.side) } else { self.stones.get(bin) }
    }

    /// How many stones the pits of `side` hold.
    #[inline]
    pub fn in_row(&self, side: Side) -> u16 {
        self.stones.in_row(side)
    }

    /// The pits of `side`, in the order of sowing.
    #[inline]
    pub fn row(&self, side: Side) -> impl Iterator<Item = Bin> + use<> {
        let pits = self.pits;
        (0..pits).map(move |place| Bin { side, place, pits })
    }

    /// How many stones the store of `side` holds. A set that asks is slower to solve.
    #[inline]
    pub fn stored(&self, side: Side) -> u16 {
        self.look_past_pits();
        self.stones.stores[side as usize]
    }

    /// Which player is moving, counted from 0. A set that asks is slower to solve.
    pub fn mover(&self) -> usize {
        self.look_past_pits();
        self.stones.mover.into()
    }

    #[inline]
    fn look_past_pits(&self) {
        // Reading first keeps threads from fighting over the flag.
        if !self.looked_past_pits.load(Relaxed) {
            self.looked_past_pits.store(true, Relaxed);
        }
    }
}

/// The [`Board`] when a move's stones are sown, and nothing is captured yet.
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct Sown<'a> {
    pub(super) board: Board<'a>,
    /// The pit that the stones came from.
    pub from: Bin,
    /// Where the last one fell.
    pub last: Bin,
}

impl<'a> Deref for Sown<'a> {
    type Target = Board<'a>;

    #[inline]
    fn deref(&self) -> &Board<'a> {
        &self.board
    }
}
