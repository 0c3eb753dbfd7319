//! A first guess at what each piece is worth, from its *mobility*: how many squares it reaches, on
//! boards that are filled at random. Learning starts from it, and the search orders captures by it.

use kernel::Random;

use crate::roles::bitboard::{LARGE, SMALL};
use crate::roles::piece::piece_index;
use crate::tables::pieces::Kind;
use crate::{Board, Chess, Colour, Piece, Square, Squares};

/// A search counts in whole *points*. This many make a lead of 1, as a network gives it. A pawn of
/// chess is then about 100.
pub(crate) const POINTS_PER_LEAD: f32 = 200.0;
/// The worth of each square that a piece reaches, on a board that is a quarter full.
const POINTS_PER_SQUARE: i32 = 58;
const SAMPLE_BOARDS: i32 = 32;

pub(crate) struct Worths {
    /// Each piece's mean over the squares, by its [`piece_index`]. A royal piece has none.
    means: [i32; 64],
    /// For each colour, the indices of its kinds, the cheapest first and the royal one last.
    pub cheapest_first: [Vec<usize>; 2],
}

impl Worths {
    pub fn new(chess: &Chess) -> Self {
        let mut means = [0; 64];
        for kind in chess.pieces.all_kinds().filter(|kind| !chess.pieces.is_royal(kind.piece)) {
            means[piece_index(Some(kind.piece))] = mean_mobility(chess, kind);
        }
        let cheapest_first = chess.pieces.kinds.each_ref().map(|kinds| {
            let mut indices = Vec::from_iter(0..kinds.len());
            indices.sort_by_key(|&index| {
                let piece = kinds[index].piece;
                (chess.pieces.is_royal(piece), means[piece_index(Some(piece))])
            });
            indices
        });
        Self { means, cheapest_first }
    }

    #[inline(always)]
    pub fn of(&self, piece: Option<Piece>) -> i32 {
        self.means[piece_index(piece)]
    }

    /// What the pieces of `side` are worth, with those in its pocket.
    pub fn material(&self, chess: &Chess, board: &Board, side: Colour) -> i32 {
        let kinds = chess.pieces.kinds[side as usize].iter();
        kinds.map(|kind| self.of(Some(kind.piece)) * count(board, kind.piece)).sum()
    }
}

/// How many there are of `piece`, on the board and in the pocket.
#[inline]
pub(crate) fn count(board: &Board, piece: Piece) -> i32 {
    let on_the_board = board.pieces(piece.colour(), piece.letter()).len();
    on_the_board as i32 + i32::from(board.pockets.count(piece))
}

pub(super) fn mean_mobility(chess: &Chess, kind: &Kind) -> i32 {
    let squares = kind.region & chess.rules.shape.squares();
    squares.map(|from| mobility(chess, kind, from)).sum::<i32>() / squares.len().max(1) as i32
}

/// A piece's worth on one square. Attacks count twice as much as other moves.
pub(super) fn mobility(chess: &Chess, kind: &Kind, from: Square) -> i32 {
    let mut random = Random::new(0);
    let reaches = (0..SAMPLE_BOARDS).map(|_| {
        let (mut occupied, none) = (Squares::NONE.0, Squares::NONE.0);
        for word in occupied.0.iter_mut().take(if chess.is_small { SMALL } else { LARGE }) {
            *word = random.bits() & random.bits();
        }
        let quiet = kind.tables.targets(from, none, none, occupied);
        2 * kind.tables.all_attacks(from, none, occupied).len() + quiet.len()
    });
    reaches.sum::<usize>() as i32 * POINTS_PER_SQUARE / (3 * SAMPLE_BOARDS)
}
