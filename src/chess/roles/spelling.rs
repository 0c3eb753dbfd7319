//! How squares are named.

use kernel::scriptable;

use super::square::{read_file, read_rank};
use crate::{Move, Shape, Square};

/// The names of the files and ranks, and which comes first in a square's name.
#[scriptable(shown = "a spelling")]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spelling {
    files: [char; 8],
    ranks: [char; 8],
    is_rank_first: bool,
}

#[scriptable]
impl Spelling {
    /// `a1` to `h8`, and on to `p16`. Only with this spelling can a player also type moves in SAN, such as `Nf3`.
    pub const ALGEBRAIC: Self = Self {
        files: ['a', 'b', 'c', 'd', 'e', 'f', 'g', 'h'],
        ranks: ['1', '2', '3', '4', '5', '6', '7', '8'],
        is_rank_first: false,
    };

    /// Other names for the first eight files, from White's left, in lower case.
    pub fn files(self, files: [char; 8]) -> Self {
        Self { files, ..self }
    }

    /// Other names for the first eight ranks, from White's side, in lower case.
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
            |square| self.read(shape, &self.write(square)).map(|(read, _)| read) == Some(square);
        shape.squares().all(reads_back)
    }

    pub(crate) fn is_algebraic(&self) -> bool {
        *self == Self::ALGEBRAIC
    }

    pub(crate) fn file_name(&self, file: u8) -> String {
        self.files.get(usize::from(file)).map_or(char::from(b'a' + file), |name| *name).into()
    }

    pub(crate) fn rank_name(&self, rank: u8) -> String {
        self.ranks.get(usize::from(rank)).map_or_else(|| (rank + 1).to_string(), char::to_string)
    }

    pub(crate) fn write(&self, square: Square) -> String {
        let (file, rank) = (self.file_name(square.file()), self.rank_name(square.rank()));
        if self.is_rank_first { rank + &file } else { file + &rank }
    }

    /// The square of the board's rectangle that `text` begins with, and the rest.
    pub(crate) fn read<'a>(&self, shape: Shape, text: &'a str) -> Option<(Square, &'a str)> {
        let file = |text| read_name(text, shape.files(), &self.files, read_file);
        let rank = |text| read_name(text, shape.ranks(), &self.ranks, read_rank);
        if self.is_rank_first {
            let (rank, rest) = rank(text)?;
            file(rest).map(|(file, rest)| (Square::at(file, rank), rest))
        } else {
            let (file, rest) = file(text)?;
            rank(rest).map(|(rank, rest)| (Square::at(file, rank), rest))
        }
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
        if let Some((piece, square)) = chosen.placed {
            text += &format!("/{}{}", piece.letter(), self.write(square));
        }
        text
    }
}

/// Which of `count` files or ranks `text` begins with, and the rest. The first eight have `names`,
/// and the others are `algebraic`. The longer name comes first, so that `10` is not read as `1`.
fn read_name<'a>(
    text: &'a str,
    count: u8,
    names: &[char; 8],
    algebraic: fn(&str) -> Option<u8>,
) -> Option<(u8, &'a str)> {
    let later = [2, 1].into_iter().find_map(|length| {
        let (name, rest) = text.split_at_checked(length)?;
        algebraic(name).filter(|index| (8..count).contains(index)).map(|index| (index, rest))
    });
    later.or_else(|| {
        let mut chars = text.chars();
        let first = chars.next()?;
        let index = (0..count).zip(names).find(|(_, name)| name.eq_ignore_ascii_case(&first))?.0;
        Some((index, chars.as_str()))
    })
}
