//! Sets of squares, as bitboards: bit 0 is a1, bit 7 is h1, and bit 63 is h8.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Not};

use kernel::scriptable;

use super::square::Square;
use crate::Colour;

/// A set of squares, or bitboard. Combine sets with `&`, `|` and `!`, and loop over one with `for`.
///
/// ```
/// use houserules::chess::prelude::*;
///
/// let mut corner = Squares::file(0) & Squares::rank(0);
/// assert_eq!(corner.next(), Square::named("a1"));
/// ```
#[scriptable(by_hand)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Squares(pub(crate) u64);

#[scriptable]
impl Squares {
    /// No square.
    pub const NONE: Self = Self(0);
    /// All 64 squares, even on a smaller board.
    pub const ALL: Self = Self(u64::MAX);
    /// The dark squares, of which a1 is one.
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
        let from_the_lower = u64::MAX << one.min(other).index();
        let up_to_the_higher = u64::MAX >> (63 - one.max(other).index());
        Self(from_the_lower & up_to_the_higher)
    }

    /// The up to eight squares next to `square`.
    #[inline]
    pub fn around(square: Square) -> Self {
        let centre = Self::from(square);
        let right = Self(centre.0 << 1) & !Self::file(0);
        let left = Self(centre.0 >> 1) & !Self::file(7);
        let row = left | centre | right;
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

    /// Whether the set has no square.
    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether the two sets share a square.
    #[inline(always)]
    pub fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    /// How many squares the set has.
    #[inline(always)]
    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// The first square in the order a1, b1, and so on to h8.
    #[inline(always)]
    pub fn first(self) -> Option<Square> {
        (self.0 != 0).then(|| Square(self.0.trailing_zeros() as u8))
    }

    /// The same squares for White. For Black, they are flipped from top to bottom on a board of
    /// eight ranks.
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
