//! Bitboards: sets of squares, with one bit for each.
//!
//! A bitboard has a `u64` for each [quarter](super::grid) of the grid. In the first, bit 0 is a1,
//! bit 7 is h1, and bit 63 is h8. The engine's hot loops are compiled twice: with one word for small
//! boards, and with four for the others. Everything else uses [`Squares`](crate::Squares).

use std::array::from_fn;
use std::ops::Not;

use super::square::Square;

/// The number of words for a small board.
pub(crate) const SMALL: usize = 1;
/// The number of words for any board.
pub(crate) const LARGE: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Bitboard<const WORDS: usize>(pub [u64; WORDS]);

impl<const WORDS: usize> Bitboard<WORDS> {
    pub const NONE: Self = Self([0; WORDS]);
    pub const ALL: Self = Self([u64::MAX; WORDS]);

    /// The same squares in more words, or those of them that fit in fewer.
    #[inline(always)]
    pub fn resized<const OTHER: usize>(self) -> Bitboard<OTHER> {
        Bitboard(from_fn(|quarter| if quarter < WORDS { self.0[quarter] } else { 0 }))
    }

    #[inline(always)]
    pub fn contains(self, square: Square) -> bool {
        self.0[square.quarter() % WORDS] >> square.place() & 1 == 1
    }

    /// These squares if `holds`, and otherwise none.
    #[inline(always)]
    pub fn only_if(self, holds: bool) -> Self {
        if holds { self } else { Self::NONE }
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |all, word| all | word) == 0
    }

    #[inline(always)]
    pub fn meets(self, other: impl Into<Self>) -> bool {
        !(self & other).is_empty()
    }

    #[inline(always)]
    pub fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    #[inline(always)]
    pub fn without(self, others: impl Into<Self>) -> Self {
        self & !others.into()
    }
}

/// Iterating takes the squares out of a copy of the set.
impl<const WORDS: usize> Iterator for Bitboard<WORDS> {
    type Item = Square;

    #[inline(always)]
    fn next(&mut self) -> Option<Square> {
        for (quarter, word) in self.0.iter_mut().enumerate() {
            if *word != 0 {
                let first = Square::first_of(quarter, *word);
                *word &= *word - 1;
                return Some(first);
            }
        }
        None
    }
}

impl<const WORDS: usize> From<Square> for Bitboard<WORDS> {
    #[inline(always)]
    fn from(square: Square) -> Self {
        Self(from_fn(|quarter| u64::from(quarter == square.quarter() % WORDS) << square.place()))
    }
}

impl<const WORDS: usize> Not for Bitboard<WORDS> {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self(from_fn(|quarter| !self.0[quarter]))
    }
}

macro_rules! operator {
    ($operator:ident $method:ident, $assigning:ident $assign:ident) => {
        impl<const WORDS: usize, T: Into<Self>> std::ops::$operator<T> for Bitboard<WORDS> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: T) -> Self {
                let other = other.into();
                Self(from_fn(|quarter| self.0[quarter].$method(other.0[quarter])))
            }
        }

        impl<const WORDS: usize, T: Into<Self>> std::ops::$assigning<T> for Bitboard<WORDS> {
            #[inline(always)]
            fn $assign(&mut self, other: T) {
                *self = std::ops::$operator::$method(*self, other);
            }
        }
    };
}

operator!(BitAnd bitand, BitAndAssign bitand_assign);
operator!(BitOr bitor, BitOrAssign bitor_assign);
