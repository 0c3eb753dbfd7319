//! Sets of squares, as rules see them.

use std::hash::{Hash, Hasher};
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Not};

use kernel::scriptable;

use super::bitboard::{Bitboard, LARGE, SMALL};
use super::grid::{self, LONGEST_SIDE};
use super::square::Square;
use crate::Colour;

/// A set of squares, or bitboard. Combine sets with `&`, `|` and `!`, and loop over one with `for`.
///
/// For a rule of a set whose board fits in 8 by 8, no set has a square past h8. Anywhere else, the
/// squares go up to p16.
///
/// ```
/// use houserules::chess::prelude::*;
///
/// let mut corner = Squares::file(0) & Squares::rank(0);
/// assert_eq!(corner.next(), Square::named("a1"));
/// ```
#[scriptable(by_hand)]
#[derive(Clone, Copy, Debug, Eq)]
pub struct Squares(pub(crate) Bitboard<LARGE>);

/// The squares next to each square, by its number.
static AROUND: [[u64; LARGE]; 256] = {
    let (mut around, mut pair) = ([[0; LARGE]; 256], 0);
    while pair < 256 * 9 {
        let (file, rank) = ((pair / 9 % 16) as u8, (pair / 9 / 16) as u8);
        let next_file = (file + (pair % 3) as u8).wrapping_sub(1);
        let next_rank = (rank + (pair / 3 % 3) as u8).wrapping_sub(1);
        if next_file < LONGEST_SIDE && next_rank < LONGEST_SIDE && pair % 9 != 4 {
            let (centre, next) = (Square::at(file, rank).0, Square::at(next_file, next_rank).0);
            around[centre as usize][next as usize / 64] |= 1 << (next % 64);
        }
        pair += 1;
    }
    around
};

#[scriptable]
impl Squares {
    /// No square.
    pub const NONE: Self = Self(Bitboard::NONE);
    /// Every square, even those that the board lacks.
    pub const ALL: Self = Self(Bitboard::ALL);
    /// The dark squares, of which a1 is one.
    pub const DARK: Self = Self(Bitboard([0xaa55_aa55_aa55_aa55; LARGE]));

    /// A whole rank, from 0 for White's first.
    #[inline]
    pub fn rank(rank: u8) -> Self {
        let row = 0xff << (8 * (rank % 8));
        Self(Bitboard(match rank / 8 {
            0 => [row, row, 0, 0],
            1 => [0, 0, row, row],
            _ => [0; LARGE],
        }))
    }

    /// The last rank that there is: the eighth, or the sixteenth for a larger board. As a promotion
    /// zone, it is the far rank of any board.
    pub fn last_rank() -> Self {
        Self::rank(grid::side() - 1)
    }

    /// A whole file, from 0 for the a-file.
    #[inline]
    pub fn file(file: u8) -> Self {
        let column = 0x0101_0101_0101_0101 << (file % 8);
        Self(Bitboard(match file / 8 {
            0 => [column, 0, column, 0],
            1 => [0, column, 0, column],
            _ => [0; LARGE],
        }))
    }

    /// The first so many files of the first so many ranks.
    #[script(skip)]
    pub fn rectangle(files: u8, ranks: u8) -> Self {
        (0..files).map(Self::file).collect::<Self>() & (0..ranks).map(Self::rank).collect::<Self>()
    }

    /// Two squares of one rank, and those between them.
    #[inline]
    pub fn span(one: Square, other: Square) -> Self {
        let (lower, higher) = (one.min(other), one.max(other));
        let (from_the_lower, up_to_the_higher) =
            (u64::MAX << lower.place(), u64::MAX >> (63 - higher.place()));
        if higher.quarter() == 0 {
            return Bitboard([from_the_lower & up_to_the_higher]).into();
        }
        (lower.file()..=higher.file()).map(Self::file).collect::<Self>() & Self::rank(lower.rank())
    }

    /// The up to eight squares next to `square`.
    #[inline]
    pub fn around(square: Square) -> Self {
        Self(Bitboard(AROUND[square.index()]))
    }

    /// Whether `square` is one of them.
    #[inline(always)]
    pub fn contains(self, square: Square) -> bool {
        match square.quarter() {
            0 => self.0.resized::<SMALL>().contains(square),
            _ => self.0.contains(square),
        }
    }

    /// These squares if `holds`, and otherwise none.
    #[inline(always)]
    pub(crate) fn only_if(self, holds: bool) -> Self {
        Self(self.0.only_if(holds))
    }

    /// Those of the squares that exist on the present [`grid`].
    #[inline(always)]
    fn existing(self) -> Bitboard<LARGE> {
        if grid::is_small() { self.0.resized::<SMALL>().resized() } else { self.0 }
    }

    /// Whether the set has no square.
    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.0.0[0] == 0 && (grid::is_small() || self.0.is_empty())
    }

    /// Whether the two sets share a square.
    #[inline(always)]
    pub fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    /// How many squares the set has.
    #[inline(always)]
    pub fn len(self) -> usize {
        if grid::is_small() { self.0.resized::<SMALL>().len() } else { self.0.len() }
    }

    /// The first square in the order a1, b1, and so on to h8. A larger board goes on in the same way
    /// from i1, then from a9, and then from i9.
    #[inline(always)]
    pub fn first(self) -> Option<Square> {
        { self }.next()
    }

    /// The same squares for White. For Black, they are flipped from top to bottom on a board of
    /// eight ranks.
    #[inline]
    pub fn seen_by(self, colour: Colour) -> Self {
        if colour == Colour::White { self } else { Self(Bitboard(self.0.0.map(u64::swap_bytes))) }
    }
}

/// Iterating takes the squares out of a copy of the set, from a1 on.
impl Iterator for Squares {
    type Item = Square;

    #[inline(always)]
    fn next(&mut self) -> Option<Square> {
        if self.0.0[0] == 0 && grid::is_small() { None } else { self.0.next() }
    }
}

impl Default for Squares {
    fn default() -> Self {
        Self::NONE
    }
}

impl PartialEq for Squares {
    #[inline(always)]
    fn eq(&self, other: &Self) -> bool {
        self.0.0[0] == other.0.0[0] && (grid::is_small() || self.0 == other.0)
    }
}

impl Hash for Squares {
    fn hash<H: Hasher>(&self, state: &mut H) {
        match self.existing().0 {
            [first, 0, 0, 0] => first.hash(state),
            words => words.hash(state),
        }
    }
}

impl From<Square> for Squares {
    #[inline(always)]
    fn from(square: Square) -> Self {
        if square.quarter() == 0 { Bitboard([square.bit()]).into() } else { Self(square.into()) }
    }
}

impl<const WORDS: usize> From<Bitboard<WORDS>> for Squares {
    #[inline(always)]
    fn from(bits: Bitboard<WORDS>) -> Self {
        Self(bits.resized())
    }
}

impl<const WORDS: usize> From<Squares> for Bitboard<WORDS> {
    #[inline(always)]
    fn from(squares: Squares) -> Self {
        squares.0.resized()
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
