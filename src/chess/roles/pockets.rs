//! The pieces that each side holds off the board.

use super::piece::letter_index;
use crate::{Colour, Piece};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Pockets {
    /// By colour and letter.
    counts: [[u8; 32]; 2],
    /// For each colour, a bit for each letter whose count is not 0.
    letters: [u32; 2],
}

impl Pockets {
    pub const EMPTY: Self = Self { counts: [[0; 32]; 2], letters: [0; 2] };

    #[inline]
    pub fn count(&self, piece: Piece) -> u8 {
        self.counts[piece.colour() as usize][letter_index(Some(piece))]
    }

    #[inline]
    pub fn add(&mut self, piece: Piece, more: i8) {
        let (side, letter) = (piece.colour() as usize, letter_index(Some(piece)));
        let count = self.counts[side][letter].saturating_add_signed(more);
        self.counts[side][letter] = count;
        self.letters[side] =
            (self.letters[side] & !(1 << letter)) | (u32::from(count > 0) << letter);
    }

    /// All the counts, for a hash key.
    #[inline]
    pub fn words(&self) -> impl Iterator<Item = u64> {
        self.counts.as_flattened().as_chunks().0.iter().copied().map(u64::from_le_bytes)
    }

    /// Each kind that `colour` has, once.
    #[inline]
    pub fn kinds(&self, colour: Colour) -> impl Iterator<Item = Piece> + use<> {
        let mut letters = self.letters[colour as usize];
        std::iter::from_fn(move || {
            let letter = char::from(b'@' + letters.trailing_zeros() as u8);
            letters &= letters.checked_sub(1)?;
            Piece::new(colour, letter)
        })
    }
}
