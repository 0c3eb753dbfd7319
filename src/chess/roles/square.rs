//! One square.

use std::fmt::{self, Display};

use kernel::scriptable;

use crate::Colour;

/// One of the 64 squares. It prints in algebraic notation, such as `e4`.
#[scriptable(named = Square::named)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square(pub(super) u8);

#[scriptable]
impl Square {
    pub(crate) const A1: Self = Self(0);

    /// The square on this file and rank, each counted from 0 at a1, if there is one.
    #[inline]
    pub fn new(file: u8, rank: u8) -> Option<Self> {
        (file < 8 && rank < 8).then(|| Self(rank * 8 + file))
    }

    /// The square with this name in algebraic notation.
    pub fn named(name: &str) -> Option<Self> {
        let &[file, rank] = name.as_bytes() else { return None };
        Self::new(file.to_ascii_lowercase().wrapping_sub(b'a'), rank.wrapping_sub(b'1'))
    }

    /// Its file, from 0 for the a-file.
    #[inline]
    pub fn file(self) -> u8 {
        self.0 % 8
    }

    /// Its rank, from 0 for White's first.
    #[inline]
    pub fn rank(self) -> u8 {
        self.0 / 8
    }

    /// The square so many files to the right and ranks up, if there is one.
    #[inline]
    pub fn step(self, step: (i8, i8)) -> Option<Self> {
        let (files, ranks) = step;
        Self::new(self.file().checked_add_signed(files)?, self.rank().checked_add_signed(ranks)?)
    }

    /// The square so many ranks down, going round from the first rank to the eighth.
    #[inline]
    pub(super) fn lowered(self, ranks: u8) -> Self {
        Self(self.0.wrapping_sub(8 * ranks) % 64)
    }

    /// The same square for White. For Black, it is flipped on a board of eight ranks, so e2 becomes
    /// e7. [`Shape::seen_by`](crate::Shape::seen_by) does this for any board.
    #[inline]
    pub fn seen_by(self, colour: Colour) -> Self {
        Self(self.0 ^ (56 * colour as u8))
    }

    /// How many steps a king would take to `other`.
    #[inline]
    pub fn distance(self, other: Self) -> u8 {
        self.file().abs_diff(other.file()).max(self.rank().abs_diff(other.rank()))
    }

    /// From 0 to 63. The `% 64` changes nothing, but lets the compiler drop bounds checks.
    #[inline(always)]
    pub(crate) fn index(self) -> usize {
        usize::from(self.0 % 64)
    }
}

impl Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.file()), self.rank() + 1)
    }
}
