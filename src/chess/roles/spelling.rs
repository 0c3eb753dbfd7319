//! How squares are named.

use kernel::scriptable;

use crate::{Move, Shape, Square};

/// The names of the files and ranks, and which comes first in a square's name.
#[scriptable(shown = "a spelling")]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spelling {
    pub(crate) files: [char; 8],
    pub(crate) ranks: [char; 8],
    is_rank_first: bool,
}

#[scriptable]
impl Spelling {
    /// `a1` to `h8`. Only with this spelling can a player also type moves in SAN, such as `Nf3`.
    pub const ALGEBRAIC: Self = Self {
        files: ['a', 'b', 'c', 'd', 'e', 'f', 'g', 'h'],
        ranks: ['1', '2', '3', '4', '5', '6', '7', '8'],
        is_rank_first: false,
    };

    /// Other names for the files, from White's left, in lower case.
    pub fn files(self, files: [char; 8]) -> Self {
        Self { files, ..self }
    }

    /// Other names for the ranks, from White's side, in lower case.
    pub fn ranks(self, ranks: [char; 8]) -> Self {
        Self { ranks, ..self }
    }

    /// The rank is written before the file.
    pub fn rank_first(self) -> Self {
        Self { is_rank_first: true, ..self }
    }

    /// Whether each square has a name of its own, on a board of this shape.
    pub(crate) fn is_unambiguous(&self, shape: Shape) -> bool {
        let reads_back =
            |square| self.read(&self.write(square)).map(|(read, _)| read) == Some(square);
        shape.squares().all(reads_back)
    }

    pub(crate) fn is_algebraic(&self) -> bool {
        *self == Self::ALGEBRAIC
    }

    pub(crate) fn write(&self, square: Square) -> String {
        let (file, rank) =
            (self.files[usize::from(square.file())], self.ranks[usize::from(square.rank())]);
        String::from_iter(if self.is_rank_first { [rank, file] } else { [file, rank] })
    }

    /// The square that `text` begins with, and the rest.
    pub(crate) fn read<'a>(&self, text: &'a str) -> Option<(Square, &'a str)> {
        let mut chars = text.chars();
        let (first, second) = (chars.next()?, chars.next()?);
        let (file, rank) = if self.is_rank_first { (second, first) } else { (first, second) };
        let index_of = |names: [char; 8], written: char| {
            names.iter().position(|name| name.eq_ignore_ascii_case(&written))
        };
        Some((
            Square::new(index_of(self.files, file)? as u8, index_of(self.ranks, rank)? as u8)?,
            chars.as_str(),
        ))
    }

    /// All that a move does: `e5d6xd5` captures on d5, and `e1d1&d1e1` moves two pieces.
    pub(crate) fn write_in_full(&self, chosen: Move) -> String {
        let mut text = self.write(chosen.from) + &self.write(chosen.to);
        text.extend(chosen.promotion.map(|piece| piece.letter().to_ascii_lowercase()));
        if chosen.taken != chosen.to {
            text += &format!("x{}", self.write(chosen.taken));
        }
        if let Some((from, to)) = chosen.partner() {
            text += &format!("&{}{}", self.write(from), self.write(to));
        }
        text
    }
}
