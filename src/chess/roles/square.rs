//! Squares, and sets of them.

use std::fmt::{self, Display};
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Not};

use crate::Colour;

/// One of the 64 squares. It prints in algebraic notation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square(u8);

impl Square {
    /// a1.
    pub(crate) const CORNER: Self = Self(0);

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
    pub fn step(self, (files, ranks): (i8, i8)) -> Option<Self> {
        Self::new(self.file().checked_add_signed(files)?, self.rank().checked_add_signed(ranks)?)
    }

    /// The square so many ranks down, going round from the first rank to the eighth.
    #[inline]
    pub(crate) fn lowered(self, ranks: u8) -> Self {
        Self(self.0.wrapping_sub(8 * ranks) % 64)
    }

    /// The same square for White, and the one across a board of eight ranks for Black.
    /// [`Shape::seen_by`](crate::Shape::seen_by) does this for any board.
    #[inline]
    pub fn seen_by(self, colour: Colour) -> Self {
        Self(self.0 ^ (56 * colour as u8))
    }

    /// How many steps a king would take to `other`.
    #[inline]
    pub fn distance(self, other: Self) -> u8 {
        self.file().abs_diff(other.file()).max(self.rank().abs_diff(other.rank()))
    }

    /// The remainder tells the compiler that no table of 64 needs a bounds check.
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

/// A set of squares. Combine sets with `&`, `|` and `!`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Squares(pub(crate) u64);

impl Squares {
    /// No square.
    pub const NONE: Self = Self(0);
    /// Every square.
    pub const ALL: Self = Self(u64::MAX);
    /// The squares of a1's colour.
    pub const DARK: Self = Self(0xaa55_aa55_aa55_aa55);

    /// A whole rank, from 0 for White's first.
    #[inline]
    pub fn rank(rank: u8) -> Self {
        Self(if rank < 8 { 0xff << (8 * rank) } else { 0 })
    }

    /// A whole file, from 0 for the a-file.
    #[inline]
    pub fn file(file: u8) -> Self {
        Self(if file < 8 { 0x0101_0101_0101_0101 << file } else { 0 })
    }

    /// Two squares of one rank, and those between them.
    #[inline]
    pub fn span(one: Square, other: Square) -> Self {
        Self(u64::MAX << one.min(other).index() & u64::MAX >> (63 - one.max(other).index()))
    }

    /// The squares that touch `square`.
    #[inline]
    pub fn around(square: Square) -> Self {
        let centre = Self::from(square);
        let row =
            centre | Self(centre.0 << 1) & !Self::file(0) | Self(centre.0 >> 1) & !Self::file(7);
        Self(row.0 | row.0 << 8 | row.0 >> 8) & !centre
    }

    /// Whether `square` is one of them.
    #[inline(always)]
    pub fn contains(self, square: Square) -> bool {
        self.0 >> square.index() & 1 == 1
    }

    /// These squares if `holds`, and otherwise none.
    #[inline(always)]
    pub(crate) fn only_if(self, holds: bool) -> Self {
        if holds { self } else { Self::NONE }
    }

    /// Whether there is none.
    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether the two sets share a square.
    #[inline(always)]
    pub fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    /// How many there are.
    #[inline(always)]
    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// The one nearest to a1, rank by rank.
    #[inline(always)]
    pub fn first(self) -> Option<Square> {
        (self.0 != 0).then(|| Square(self.0.trailing_zeros() as u8))
    }

    /// The same squares for White, and those across a board of eight ranks for Black.
    #[inline]
    pub fn seen_by(self, colour: Colour) -> Self {
        if colour == Colour::White { self } else { Self(self.0.swap_bytes()) }
    }
}

/// Iterating takes the squares out of a copy of the set, from a1 on.
impl Iterator for Squares {
    type Item = Square;

    #[inline(always)]
    fn next(&mut self) -> Option<Square> {
        let first = self.first()?;
        self.0 &= self.0 - 1;
        Some(first)
    }
}

impl From<Square> for Squares {
    #[inline(always)]
    fn from(square: Square) -> Self {
        Self(1 << square.index())
    }
}

impl<T: Into<Squares>> FromIterator<T> for Squares {
    #[inline]
    fn from_iter<I: IntoIterator<Item = T>>(parts: I) -> Self {
        parts.into_iter().fold(Self::NONE, |all, part| all | part)
    }
}

impl Not for Squares {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self(!self.0)
    }
}

macro_rules! operator {
    ($operator:ident $method:ident, $assigning:ident $assign:ident) => {
        impl<T: Into<Squares>> $operator<T> for Squares {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: T) -> Self {
                Self(self.0.$method(other.into().0))
            }
        }

        impl<T: Into<Squares>> $assigning<T> for Squares {
            #[inline(always)]
            fn $assign(&mut self, other: T) {
                self.0.$assign(other.into().0);
            }
        }
    };
}

operator!(BitAnd bitand, BitAndAssign bitand_assign);
operator!(BitOr bitor, BitOrAssign bitor_assign);
