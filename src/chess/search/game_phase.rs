//! Where royal pieces and pawns should stand, which changes as the game goes on.
//!
//! It is worked out once for a search, from the position that the search begins in. While the other
//! side is strong, a royal piece hides behind its pawns. Later it comes out, and pawns run.

use crate::{Board, Chess, Colour, Piece, Shape, Square, Squares};

/// The `danger` from a whole army.
const FULL: i32 = 16;

/// What one side's squares add to a piece's worth, in hundredths of a pawn.
pub struct Placement<'a> {
    shape: &'a Shape,
    colour: Colour,
    /// From 0 to [`FULL`].
    danger: i32,
    royal: Option<Square>,
    other_pawns: Squares,
}

impl<'a> Placement<'a> {
    pub fn new(
        chess: &'a Chess,
        board: &Board,
        colour: Colour,
        worth: impl Fn(Option<Piece>) -> i32,
    ) -> Self {
        let others = board.side(!colour) & !chess.pieces.royals(board);
        let other_pawns: Squares =
            others.filter(|&square| chess.pieces.is_pawn(board.get(square))).collect();
        let force: i32 = (others & !other_pawns).map(|square| worth(board.get(square))).sum();
        // Pieces that are worth ten pawns are no danger yet.
        let danger = (force / 100 - 10).clamp(0, FULL);
        Self {
            shape: &chess.rules.shape,
            colour,
            danger,
            royal: chess.pieces.royal(board, colour),
            other_pawns,
        }
    }

    pub fn of_royal(&self, square: Square) -> i32 {
        let (rank, from_the_side) = (self.rank(square), self.distance_to_the_side(square));
        let from_the_end = rank.min(i32::from(self.shape.ranks()) - 1 - rank);
        self.blend(-20 * rank - 10 * from_the_side.max(1), 8 * (from_the_side + from_the_end))
    }

    pub fn of_pawn(&self, square: Square) -> i32 {
        let (rank, mut others) = (self.rank(square), self.other_pawns);
        let is_stopped = others
            .any(|other| other.file().abs_diff(square.file()) <= 1 && self.rank(other) > rank);
        let run = if is_stopped { 0 } else { rank * rank };
        let centre = 2 * self.distance_to_the_side(square) * rank.min(3);
        let shield =
            if self.royal.is_some_and(|royal| royal.distance(square) <= 1) { 15 } else { 0 };
        self.blend(10 + run + centre + shield, 20 + 3 * run)
    }

    fn blend(&self, in_danger: i32, when_safe: i32) -> i32 {
        (self.danger * in_danger + (FULL - self.danger) * when_safe) / FULL
    }

    fn rank(&self, square: Square) -> i32 {
        self.shape.rank_of(self.colour, square).into()
    }

    fn distance_to_the_side(&self, square: Square) -> i32 {
        square.file().min(self.shape.files() - 1 - square.file()).into()
    }
}
