//! What a rule sees of the stones.

use std::ops::Deref;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::stones::Stones;
use super::{Bin, Side};

/// The board from where the mover sits.
#[derive(Clone, Copy)]
pub struct Board<'a> {
    pub(super) stones: &'a Stones,
    pub(super) pits: u8,
    /// Until a rule sets this, the solver may treat positions with the same pits as one.
    pub(super) looked_past_pits: &'a AtomicBool,
}

impl Board<'_> {
    /// How many stones `pit` holds. A store is no pit, and gives 0; ask [`stored`](Self::stored).
    #[inline]
    pub fn in_pit(&self, pit: Bin) -> u16 {
        self.stones.row(pit.side())[usize::from(pit.place())]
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
        (0..pits).map(move |place| Bin::new(side, place, pits))
    }

    /// How many stones the store of `side` holds. A set that asks is slower to solve.
    #[inline]
    pub fn stored(&self, side: Side) -> u16 {
        self.look_past_pits();
        self.stones.stored(side)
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
