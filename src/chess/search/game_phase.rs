//! Where royal pieces and pawns should stand, which changes as the game goes on.
//!
//! In the middlegame a royal piece hides behind its pawns. In the endgame it comes to the centre,
//! and passed pawns run. Each bonus is a blend of the two, which is called a tapered evaluation.
//! The phase is worked out once for a search, from the position that the search begins in.

use crate::{Board, Chess, Colour, Piece, Shape, Square, Squares};

/// The `phase` while the enemy has a whole army.
const MIDDLEGAME: i32 = 16;

/// One side's bonuses for squares, in centipawns.
pub struct GamePhase<'a> {
    shape: &'a Shape,
    colour: Colour,
    /// From 0, in the endgame, to [`MIDDLEGAME`].
    phase: i32,
    royal: Option<Square>,
    other_pawns: Squares,
}

impl<'a> GamePhase<'a> {
    pub fn new(
        chess: &'a Chess,
        board: &Board,
        colour: Colour,
        value_of: impl Fn(Option<Piece>) -> i32,
    ) -> Self {
        let others = board.side(!colour) & !chess.pieces.royals(board);
        let other_pawns: Squares =
            others.filter(|&square| chess.pieces.is_pawn(board.get(square))).collect();
        let enemy_material: i32 =
            (others & !other_pawns).map(|square| value_of(board.get(square))).sum();
        // It is an endgame once the enemy's pieces are worth ten pawns or less.
        let phase = (enemy_material / 100 - 10).clamp(0, MIDDLEGAME);
        Self {
            shape: &chess.rules.shape,
            colour,
            phase,
            royal: chess.pieces.royal(board, colour),
            other_pawns,
        }
    }

    pub fn royal_bonus(&self, square: Square) -> i32 {
        let (rank, from_the_side) = (self.rank(square), self.distance_to_the_side(square));
        let from_the_end = rank.min(i32::from(self.shape.ranks()) - 1 - rank);
        self.taper(-20 * rank - 10 * from_the_side.max(1), 8 * (from_the_side + from_the_end))
    }

    pub fn pawn_bonus(&self, square: Square) -> i32 {
        let (rank, mut others) = (self.rank(square), self.other_pawns);
        let can_be_stopped = others
            .any(|other| other.file().abs_diff(square.file()) <= 1 && self.rank(other) > rank);
        let passed_pawn = if can_be_stopped { 0 } else { rank * rank };
        let centre = 2 * self.distance_to_the_side(square) * rank.min(3);
        let shield =
            if self.royal.is_some_and(|royal| royal.distance(square) <= 1) { 15 } else { 0 };
        self.taper(10 + passed_pawn + centre + shield, 20 + 3 * passed_pawn)
    }

    fn taper(&self, middlegame: i32, endgame: i32) -> i32 {
        (self.phase * middlegame + (MIDDLEGAME - self.phase) * endgame) / MIDDLEGAME
    }

    fn rank(&self, square: Square) -> i32 {
        self.shape.rank_of(self.colour, square).into()
    }

    fn distance_to_the_side(&self, square: Square) -> i32 {
        square.file().min(self.shape.files() - 1 - square.file()).into()
    }
}
