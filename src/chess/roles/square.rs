//! One square.

use std::fmt::{self, Display};

use kernel::scriptable;

use super::grid::{self, LONGEST_SIDE, QUARTER_SIDE};
use crate::Colour;

/// One square, from a1 to p16. It prints in algebraic notation, such as `e4`.
///
/// For a rule of a set whose board fits in 8 by 8, there is no square past h8.
#[scriptable(named = Square::named)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square(pub(super) u8);

/// A square's number is 64 for each [quarter](grid) before its own, and then 8 for each rank and 1
/// for each file within that. These are the bits that give its rank.
const RANK_BITS: u8 = 0b1011_1000;

#[scriptable]
impl Square {
    pub(crate) const A1: Self = Self(0);

    /// The square on this file and rank, each counted from 0 at a1, if there is one.
    #[inline]
    pub fn new(file: u8, rank: u8) -> Option<Self> {
        if file < QUARTER_SIDE && rank < QUARTER_SIDE {
            return Some(Self(rank * 8 + file));
        }
        (file.max(rank) < grid::side()).then(|| Self::at(file, rank))
    }

    /// The same on any grid, for a file and a rank that are below 16.
    #[inline]
    pub(crate) const fn at(file: u8, rank: u8) -> Self {
        Self(rank / 8 * 128 + file / 8 * 64 + rank % 8 * 8 + file % 8)
    }

    /// The square with this name in algebraic notation.
    pub fn named(name: &str) -> Option<Self> {
        let (file, rank) = name.split_at_checked(1)?;
        Self::new(read_file(file)?, read_rank(rank)?)
    }

    /// Its file, from 0 for the a-file.
    #[inline]
    pub fn file(self) -> u8 {
        self.0 & 7 | self.0 >> 3 & 8
    }

    /// Its rank, from 0 for White's first.
    #[inline]
    pub fn rank(self) -> u8 {
        self.0 >> 3 & 7 | self.0 >> 4 & 8
    }

    /// Whether its rank is higher than that of `other`.
    #[inline(always)]
    pub(crate) fn is_above(self, other: Self) -> bool {
        self.0 & RANK_BITS > other.0 & RANK_BITS
    }

    /// The square so many files to the right and ranks up, if there is one.
    #[inline]
    pub fn step(self, step: (i8, i8)) -> Option<Self> {
        let (files, ranks) = step;
        Self::new(self.file().checked_add_signed(files)?, self.rank().checked_add_signed(ranks)?)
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
        if self.quarter() | other.quarter() == 0 {
            return (self.0 % 8).abs_diff(other.0 % 8).max((self.0 / 8).abs_diff(other.0 / 8));
        }
        self.file().abs_diff(other.file()).max(self.rank().abs_diff(other.rank()))
    }

    /// Its number, which is below 64 on a small board.
    #[inline(always)]
    pub(crate) fn index(self) -> usize {
        usize::from(self.0)
    }

    #[inline(always)]
    pub(crate) fn quarter(self) -> usize {
        usize::from(self.0 / 64)
    }

    /// Its number within its quarter.
    #[inline(always)]
    pub(crate) fn place(self) -> usize {
        usize::from(self.0 % 64)
    }

    /// The bit that stands for it within its quarter.
    #[inline(always)]
    pub(crate) fn bit(self) -> u64 {
        1 << self.place()
    }

    /// The first of the squares of a quarter that `bits` stand for. There must be one.
    #[inline(always)]
    pub(crate) fn first_of(quarter: usize, bits: u64) -> Self {
        Self((64 * quarter) as u8 | (bits.trailing_zeros() % 64) as u8)
    }
}

/// The file with this letter, from 0.
pub(crate) fn read_file(name: &str) -> Option<u8> {
    let &[letter] = name.as_bytes() else { return None };
    letter.to_ascii_lowercase().checked_sub(b'a').filter(|&file| file < LONGEST_SIDE)
}

/// The rank with this number, from 0.
pub(crate) fn read_rank(name: &str) -> Option<u8> {
    let number: u8 = name.parse().ok().filter(|_| !name.starts_with(['0', '+']))?;
    (number <= LONGEST_SIDE).then(|| number - 1)
}

impl Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.file()), self.rank() + 1)
    }
}
