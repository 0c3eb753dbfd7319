//! The board as each side sees it, so that what is learnt of White holds for Black too.

use std::array::from_fn;

use crate::roles::bitboard::{Bitboard, LARGE};
use crate::{Board, Chess, Colour, Piece, Square, Squares};

pub(super) struct Geometry {
    pub files: usize,
    pub ranks: usize,
    /// Whether Black's pieces start as White's do, each seen from its own side.
    pub is_symmetric: bool,
    /// For each colour, by the square's number.
    places: Box<[[Place; 256]; 2]>,
}

/// A square, as one side sees it.
#[derive(Clone, Copy, Default)]
#[repr(C, align(64))]
pub(super) struct Place {
    pub file: u8,
    pub rank: u8,
    /// By the quarter first, so that all a small board needs is in one line of the cache.
    regions: [[u64; 4]; LARGE],
}

/// Whether Black sees the files reversed, and the ranks.
type Reflection = [bool; 2];

impl Geometry {
    pub fn new(chess: &Chess) -> Self {
        let (shape, start) = (chess.rules.shape, &chess.starts[0]);
        let reflections = [[false, true], [true, true], [true, false]];
        let symmetry = reflections.into_iter().find(|&it| is_symmetric(start, it));
        let places = [[false; 2], symmetry.unwrap_or(reflections[0])].map(|reflection| {
            let mut places = [Place::default(); 256];
            for square in shape.squares() {
                places[square.index()] = Place::new(start, square, reflection);
            }
            places
        });
        let (files, ranks) = (shape.files().into(), shape.ranks().into());
        Self { files, ranks, is_symmetric: symmetry.is_some(), places: places.into() }
    }

    #[inline(always)]
    pub fn place(&self, side: Colour, square: Square) -> &Place {
        &self.places[side as usize][square.index()]
    }

    /// A number for each place, below `files * ranks`.
    #[inline(always)]
    pub fn number(&self, place: &Place) -> usize {
        usize::from(place.rank) * self.files + usize::from(place.file)
    }
}

impl Place {
    fn new(board: &Board, square: Square, reflection: Reflection) -> Self {
        let [file, rank] = reflected(board, square, reflection);
        let those = |holds: fn(u8, i32) -> bool| -> Squares {
            let squares = board.shape().squares().filter(|&other| {
                let [other_file, other_rank] = reflected(board, other, reflection);
                holds(file.abs_diff(other_file), i32::from(other_rank) - i32::from(rank))
            });
            squares.collect()
        };
        let regions = [
            those(|aside, up| aside == 0 && up == 1),
            those(|aside, up| aside == 0 && up > 0),
            those(|aside, up| aside == 1 && up > 0),
            those(|aside, up| aside == 1 && up <= 0),
        ];
        Self { file, rank, regions: from_fn(|quarter| regions.map(|region| region.0.0[quarter])) }
    }

    /// The next square up its file; all those further up; the same for the two files beside it; and
    /// the rest of those two files.
    #[inline(always)]
    pub fn regions<const WORDS: usize>(&self) -> [Bitboard<WORDS>; 4] {
        let region = |region: usize| Bitboard(from_fn(|quarter| self.regions[quarter][region]));
        [region(0), region(1), region(2), region(3)]
    }
}

/// The file and the rank.
fn reflected(board: &Board, square: Square, reflection: Reflection) -> [u8; 2] {
    let (place, sizes) =
        ([square.file(), square.rank()], [board.shape.files(), board.shape.ranks()]);
    from_fn(|axis| if reflection[axis] { sizes[axis] - 1 - place[axis] } else { place[axis] })
}

fn is_symmetric(board: &Board, reflection: Reflection) -> bool {
    let has_a_twin = |square: Square| {
        let [file, rank] = reflected(board, square, reflection);
        let twin = board.get(square).and_then(|piece| Piece::new(!piece.colour(), piece.letter()));
        board.get(Square::at(file, rank)) == twin
    };
    board.occupied().all(has_a_twin)
}
