//! Which squares a board has.

use kernel::scriptable;

use super::grid::{LONGEST_SIDE, QUARTER_SIDE};
use crate::{Colour, Square, Squares};

/// The squares that a board has. They lie in a rectangle with a1 in its corner. A square that is
/// missing from that rectangle is a hole.
#[scriptable(shown = format!("{} by {}", this.files, this.ranks))]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shape {
    squares: Squares,
    files: u8,
    ranks: u8,
}

#[scriptable]
impl Shape {
    /// A square board with no hole.
    pub(super) fn whole(side: u8) -> Self {
        Self { squares: Squares::rectangle(side, side), files: side, ranks: side }
    }

    /// Returns `None` if there is no square.
    pub(crate) fn new(squares: Squares) -> Option<Self> {
        let (files, ranks) = (squares.map(Square::file).max()?, squares.map(Square::rank).max()?);
        Some(Self { squares, files: files + 1, ranks: ranks + 1 })
    }

    /// Every square that a piece can stand on.
    #[inline(always)]
    pub fn squares(self) -> Squares {
        self.squares
    }

    /// How many files wide the board is.
    #[inline]
    pub fn files(self) -> u8 {
        self.files
    }

    /// How many ranks long the board is.
    #[inline]
    pub fn ranks(self) -> u8 {
        self.ranks
    }

    /// The same square for White. For Black, it is flipped from top to bottom on this board.
    #[inline]
    pub fn seen_by(self, colour: Colour, square: Square) -> Square {
        match colour {
            Colour::Black if square.rank() < self.ranks => {
                Square::at(square.file(), self.ranks - 1 - square.rank())
            }
            _ => square,
        }
    }

    /// A whole rank, counted from 0 at the side of `colour`.
    #[inline]
    pub fn rank(self, colour: Colour, rank: u8) -> Squares {
        let from_white =
            if colour == Colour::White { rank } else { (self.ranks - 1).wrapping_sub(rank) };
        Squares::rank(from_white) & self.squares
    }

    /// The rank of `square`, counted from 0 at the side of `colour`.
    #[inline]
    pub fn rank_of(self, colour: Colour, square: Square) -> u8 {
        match colour {
            Colour::Black if square.rank() < self.ranks => self.ranks - 1 - square.rank(),
            _ => square.rank(),
        }
    }

    /// The rank that is farthest from the side of `colour`.
    #[inline]
    pub fn far_rank(self, colour: Colour) -> Squares {
        self.rank(!colour, 0)
    }

    /// Whether it fits in the first quarter of the [grid](super::grid).
    #[inline(always)]
    pub(crate) fn is_small(self) -> bool {
        self.files.max(self.ranks) <= QUARTER_SIDE
    }

    /// How many files, and how many ranks, its grid has.
    pub(crate) fn grid_side(self) -> u8 {
        if self.is_small() { QUARTER_SIDE } else { LONGEST_SIDE }
    }

    /// Every square of its grid, which come in the order of their numbers.
    pub(crate) fn grid(self) -> Squares {
        Squares::rectangle(self.grid_side(), self.grid_side())
    }

    /// Whether `square` is in the rectangle, as a hole or not.
    pub(super) fn spans(self, square: Square) -> bool {
        square.file() < self.files && square.rank() < self.ranks
    }

    /// The rows of the rectangle as White sees them, from the far one, with any holes.
    pub(crate) fn rows(self) -> impl Iterator<Item = Vec<Square>> {
        let row = move |rank| (0..self.files).map(|file| Square::at(file, rank)).collect();
        (0..self.ranks).rev().map(row)
    }

    /// White's `zone` for either side. A square past the far end of its file stands for that end.
    pub(crate) fn zone(self, colour: Colour, zone: Squares) -> Squares {
        let squares = zone.filter_map(|square| {
            let file = Squares::file(square.file()) & self.squares;
            let end = file.max_by_key(|&end| self.rank_of(colour, end))?;
            let is_past = square.rank() > self.rank_of(colour, end);
            Some(if is_past { end } else { self.seen_by(colour, square) })
        });
        squares.collect::<Squares>() & self.squares
    }
}
