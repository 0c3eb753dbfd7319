//! What stands on one [quarter](super::grid) of a board. A small board needs only one, which keeps
//! it quick to copy.

use std::hash::{Hash, Hasher};

use super::piece::letter_index;
use crate::{Colour, Piece, Square};

/// The signs that a [`Mark`](crate::Mark) may have.
pub(crate) const MARKS: [char; 3] = ['~', '^', '!'];

/// Each `u64` is one word of a [bitboard](super::bitboard).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Quarter {
    /// For each letter, the pieces of both colours.
    pub kinds: [u64; 32],
    /// What stands on each square.
    pub cells: [Option<Piece>; 64],
    pub sides: [u64; 2],
    pub neutral: u64,
    pub unmoved: u64,
    /// The pieces that have each of the [`MARKS`].
    pub marks: [u64; MARKS.len()],
}

/// The cells are left out, since they follow from the kinds and the sides.
impl Hash for Quarter {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        let Self { kinds, cells: _, sides, neutral, unmoved, marks } = self;
        (kinds, sides, neutral, unmoved, marks).hash(hasher);
    }
}

impl Quarter {
    pub const EMPTY: Self = Self {
        kinds: [0; 32],
        cells: [None; 64],
        sides: [0; 2],
        neutral: 0,
        unmoved: 0,
        marks: [0; MARKS.len()],
    };

    #[inline(always)]
    pub fn occupied(&self) -> u64 {
        self.sides[0] | self.sides[1] | self.neutral
    }

    #[inline(always)]
    pub fn unmoved(&self, colour: Colour, letter: char) -> u64 {
        self.sides[colour as usize] & self.kinds[letter as usize % 32] & self.unmoved
    }

    /// Puts a piece, or nothing, on `square`, and returns what stood there.
    #[inline(always)]
    pub fn put(&mut self, square: Square, piece: Option<Piece>) -> Option<Piece> {
        let (old, others) =
            (std::mem::replace(&mut self.cells[square.place()], piece), !square.bit());
        self.kinds[letter_index(old)] &= others;
        self.sides = self.sides.map(|side| side & others);
        self.unmoved &= others;
        if let Some(new) = piece {
            self.kinds[letter_index(piece)] |= square.bit();
            self.sides[new.colour() as usize] |= square.bit();
        }
        old
    }
}
