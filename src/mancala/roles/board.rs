//! What a rule sees of the stones.

use std::cell::Cell;
use std::ops::Deref;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use kernel::memories::Slot;

use crate::state::stones::Stones;
use crate::{Bin, Mancala, Pits, Side};

/// Among a board's reads, the bits that stand for the total of each row. No row has a 16th pit.
pub(crate) const ROW_TOTALS: u32 = 1 << 15 | 1 << 31;

/// The board from where the mover sits.
#[derive(Clone, Copy)]
pub struct Board<'a> {
    pub(crate) stones: &'a Stones,
    pub(crate) game: &'a Mancala,
    /// That of the rule being asked.
    pub(crate) slot: &'a Slot,
    /// Where to set a bit for each pit that is read, while answers are being tabulated.
    pub(crate) reads: Option<&'a AtomicU32>,
}

impl<'a> Board<'a> {
    pub(crate) fn noting(self, reads: &'a AtomicU32) -> Self {
        Self { reads: Some(reads), ..self }
    }

    #[inline(always)]
    fn note(&self, bits: impl Fn() -> u32) {
        if let Some(reads) = self.reads {
            reads.store(reads.load(Relaxed) | bits(), Relaxed);
        }
    }
}

impl Board<'_> {
    /// How many stones `pit` holds. A store is no pit, and gives 0; ask [`stored`](Self::stored).
    #[inline]
    pub fn in_pit(&self, pit: Bin) -> u16 {
        self.note(|| Pits::from_iter([pit]).0);
        self.stones.in_pit(pit)
    }

    /// How many stones the pits of `side` hold.
    #[inline]
    pub fn in_row(&self, side: Side) -> u16 {
        self.note(|| ROW_TOTALS & 0xffff << (16 * side as u32));
        self.stones.in_row(side)
    }

    /// The pits of `side`, in the order of sowing.
    #[inline]
    pub fn row(&self, side: Side) -> impl Iterator<Item = Bin> + use<> {
        let pits = self.game.pits;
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

    /// What this rule remembers for `side`.
    #[inline]
    pub fn memory(&self, side: Side) -> u16 {
        self.slot.get(self.stones.memories(side))
    }

    /// Whether the game has ended, and the pits are swept.
    pub fn is_over(&self) -> bool {
        self.stones.is_over
    }

    #[inline]
    fn look_past_pits(&self) {
        // Reading first keeps threads from fighting over the flag.
        if !self.game.looked_past_pits.load(Relaxed) {
            self.game.looked_past_pits.store(true, Relaxed);
        }
    }
}

/// The [`Board`] when a move's stones are sown, and nothing is captured yet.
///
/// After a move that sows nothing, `from` and `last` are the mover's store.
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct Sown<'a> {
    pub(crate) board: Board<'a>,
    /// The pit that the stones came from.
    pub from: Bin,
    /// Where the last one fell.
    pub last: Bin,
    /// How many stones the move began with.
    pub handful: u16,
    /// The pits that are about to be captured. It is empty until every capture has been asked.
    pub captured: Pits,
    pub(crate) special: Option<u8>,
    /// What each player's store held before the move.
    pub(crate) stores_before: [u16; 2],
}

impl<'a> Sown<'a> {
    /// The same, for the rule with this slot.
    #[inline(always)]
    pub(crate) fn asked_by(&mut self, slot: &'a Slot) -> &Self {
        self.board.slot = slot;
        self
    }

    /// How many stones this move gives the store of `side`: those that it has had so far, and those
    /// of the `captured` pits.
    pub fn gained(&self, side: Side) -> u16 {
        let before = self.stores_before[usize::from(self.stones.mover ^ side as u8)];
        let captured = self.captured.bins(self.game.pits).filter(|_| side == Side::Own);
        self.stones.stored(side) - before + captured.map(|pit| self.in_pit(pit)).sum::<u16>()
    }

    /// The word that the move was made with, if it is a [special move](crate::SpecialMove).
    pub fn word(&self) -> Option<&'static str> {
        self.game.word(self.special.map(usize::from))
    }
}

impl<'a> Deref for Sown<'a> {
    type Target = Board<'a>;

    #[inline]
    fn deref(&self) -> &Board<'a> {
        &self.board
    }
}

/// A handful that is being sown.
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct Hand<'a> {
    pub(crate) board: Board<'a>,
    pub(crate) saw_the_board: &'a Cell<bool>,
    pub(crate) special: Option<usize>,
    /// The pit that it was taken from. In a relay, that may be the opponent's.
    pub from: Bin,
    /// How many stones were taken.
    pub handful: u16,
    /// How many are still in the hand, with the one that is about to fall.
    pub left: u16,
}

impl<'a> Hand<'a> {
    /// The board as it is just now. A sowing that no rule looks at the board for is worked out only
    /// once, and is faster.
    pub fn board(&self) -> Board<'a> {
        self.saw_the_board.set(true);
        self.board
    }

    pub(crate) fn asked_by(self, slot: &'a Slot) -> Self {
        Self { board: Board { slot, ..self.board }, ..self }
    }

    /// The word that the move was made with, if it is a [special move](crate::SpecialMove).
    pub fn word(&self) -> Option<&'static str> {
        self.board.game.word(self.special)
    }
}
