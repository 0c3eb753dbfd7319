//! The two sides, and their pieces.

use std::fmt::{self, Display};
use std::num::NonZeroU8;
use std::ops::Not;

use kernel::scriptable;

/// A side. `!colour` is the other one.
#[scriptable]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Colour {
    /// The first player.
    White,
    /// The second player.
    Black,
}

#[scriptable]
impl Colour {
    /// White, and then Black.
    pub const BOTH: [Self; 2] = [Self::White, Self::Black];

    /// Whichever of the two is this side's.
    #[inline(always)]
    #[script(skip)]
    pub fn pick<T>(self, white: T, black: T) -> T {
        if self == Self::White { white } else { black }
    }
}

impl Not for Colour {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        if self == Self::White { Self::Black } else { Self::White }
    }
}

impl Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(if *self == Self::White { "White" } else { "Black" })
    }
}

/// A piece: a colour and a letter. It prints as in a FEN, with a capital for White.
#[scriptable]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Piece(NonZeroU8);

/// A piece is stored as its FEN letter. In ASCII, this bit makes a letter small, and so Black's.
const LOWER_CASE: u8 = 32;

#[scriptable]
impl Piece {
    /// The piece of this colour and letter, if the letter is one from A to Z.
    #[inline]
    pub fn new(colour: Colour, letter: char) -> Option<Self> {
        Self::from_fen(if colour == Colour::White {
            letter.to_ascii_uppercase()
        } else {
            letter.to_ascii_lowercase()
        })
    }

    #[inline]
    pub(crate) fn from_fen(letter: char) -> Option<Self> {
        NonZeroU8::new(letter as u8).filter(|_| letter.is_ascii_alphabetic()).map(Self)
    }

    pub(crate) fn as_fen(self) -> char {
        self.0.get().into()
    }

    /// Whose it is.
    #[inline(always)]
    pub fn colour(self) -> Colour {
        if self.0.get() & LOWER_CASE == 0 { Colour::White } else { Colour::Black }
    }

    /// Its letter, as a capital.
    #[inline(always)]
    pub fn letter(self) -> char {
        char::from(self.0.get() & !LOWER_CASE)
    }
}

/// A number from 1 to 26 for a letter of either case, and 0 for an empty square.
#[inline(always)]
pub(crate) fn letter_index(piece: Option<Piece>) -> usize {
    usize::from(piece.map_or(0, |piece| piece.0.get()) % 32)
}

/// A number below 64 for each letter and colour, and 0 for an empty square.
#[inline(always)]
pub(crate) fn piece_index(piece: Option<Piece>) -> usize {
    usize::from(piece.map_or(0, |piece| piece.0.get()) % 64)
}

impl Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.as_fen().fmt(f)
    }
}
