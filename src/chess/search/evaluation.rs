//! The static evaluation: who is ahead, judged without looking at any move. It is in centipawns,
//! which are hundredths of a pawn.
//!
//! The engine does not know that a knight is worth three pawns. It values each piece by its
//! mobility: how many squares it reaches, on average, on boards that are filled at random. That
//! gives a *piece-square table*, with a value for each piece on each square.

use kernel::Random;

use super::game_phase::GamePhase;
use crate::roles::bitboard::{Bitboard, LARGE, SMALL};
use crate::roles::piece::{letter_index, piece_index};
use crate::tables::pieces::Kind;
use crate::{Board, Chess, Colour, Move, Piece, Square, Squares};

/// The value of a win now. A win that is further off is worth 1 less for each turn.
pub const WIN: i32 = 1_000_000;
/// A value within this of [`WIN`] is a win that the search has seen, and not an evaluation.
pub const LONGEST_WIN: i32 = 100;

/// The value of each square that a piece reaches, on a board that is a quarter full.
const CENTIPAWNS_PER_SQUARE: i32 = 58;
/// It matters more where a piece stands if it is worth less than this.
const LIGHT_PIECE: i32 = 450;
const SAMPLE_BOARDS: i32 = 32;

/// The value of each piece on each square.
#[derive(Clone)]
pub struct Evaluation {
    /// By square, and then by [`piece_index`].
    piece_square: Vec<[i32; 64]>,
    /// For each letter, its mean over the squares. A piece in a pocket is worth this.
    mean_values: [i32; 32],
}

/// What each side's pieces are worth, where they stand.
pub type Material = [i32; 2];

impl Evaluation {
    pub fn new(chess: &Chess) -> Self {
        let grid = chess.rules.shape.grid();
        let mut evaluation = Self { piece_square: vec![[0; 64]; grid.len()], mean_values: [0; 32] };
        for (kind, black) in chess.pieces.kinds[0].iter().zip(&chess.pieces.kinds[1]) {
            let mobility: Vec<i32> = grid.map(|from| mobility(chess, kind, from)).collect();
            let mean = mobility.iter().sum::<i32>() / chess.rules.shape.squares().len() as i32;
            evaluation.mean_values[letter_index(Some(kind.piece))] = mean;
            let is_royal = chess.pieces.is_royal(kind.piece);
            for square in grid {
                let distance = kind.widest_zone.map(|goal| square.distance(goal)).min();
                let promotion_bonus = distance.map_or(0, |distance| 128 >> distance);
                let damping = if is_royal { 40 } else { 10 };
                let square_bonus = (mobility[square.index()] - mean) / damping;
                let value = mean + square_bonus + promotion_bonus;
                evaluation.piece_square[square.index()][piece_index(Some(kind.piece))] = value;
                let mirrored = chess.rules.shape.seen_by(Colour::Black, square);
                evaluation.piece_square[mirrored.index()][piece_index(Some(black.piece))] = value;
            }
        }
        evaluation
    }

    /// A copy with bonuses that suit the phase that the game on `board` has reached.
    pub fn for_game_phase(&self, chess: &Chess, board: &Board) -> Self {
        let mut evaluation = self.clone();
        for colour in Colour::BOTH {
            let phase =
                GamePhase::new(chess, board, colour, |piece| self.mean_values[letter_index(piece)]);
            for kind in &chess.pieces.kinds[colour as usize] {
                let mean = self.mean_values[letter_index(Some(kind.piece))];
                for square in chess.rules.shape.squares() {
                    let value =
                        &mut evaluation.piece_square[square.index()][piece_index(Some(kind.piece))];
                    if chess.pieces.is_royal(kind.piece) {
                        *value += phase.royal_bonus(square);
                    } else if chess.pieces.is_pawn(Some(kind.piece)) {
                        *value += phase.pawn_bonus(square);
                    } else if mean < LIGHT_PIECE {
                        *value += (*value - mean) / 2;
                    }
                }
            }
        }
        evaluation
    }

    #[inline(always)]
    pub fn of(&self, piece: Option<Piece>, square: Square) -> i32 {
        self.piece_square[square.index()][piece_index(piece)]
    }

    /// What a piece adds to its side's material. A small bonus for being near the enemy's `royal`
    /// piece helps the search to find mates.
    #[inline(always)]
    fn share(&self, piece: Option<Piece>, square: Square, royal: Option<Square>) -> i32 {
        self.of(piece, square) + royal.map_or(0, |royal| 7 - i32::from(square.distance(royal)))
    }

    pub fn material(&self, chess: &Chess, board: &Board) -> Material {
        Colour::BOTH.map(|colour| {
            let royal = chess.pieces.royal(board, !colour);
            let mut pieces = 0;
            for (index, quarter) in board.quarters().enumerate() {
                for place in Bitboard([quarter.sides[colour as usize]]) {
                    let square = Square::first_of(index, place.bit());
                    pieces += self.share(quarter.cells[place.place()], square, royal);
                }
            }
            let pocket =
                board.pocket(colour).map(|piece| self.mean_values[letter_index(Some(piece))]);
            pieces + pocket.sum::<i32>()
        })
    }

    /// The [`material`](Self::material) of `after`, from that of `before`. Most moves change only
    /// two pieces' shares.
    #[inline(always)]
    pub fn updated_material(
        &self,
        chess: &Chess,
        mut material: Material,
        before: &Board,
        chosen: Move,
        after: &Board,
    ) -> Material {
        let (Move { from, to, .. }, mover) = (chosen, before.turn);
        let is_simple =
            chosen.special == 0 && chess.rules.effects.is_empty() && !chess.features.has_pockets;
        let is_royal =
            |square| before.get(square).is_some_and(|piece| chess.pieces.is_royal(piece));
        if !is_simple || is_royal(from) || is_royal(to) {
            return self.material(chess, after);
        }
        let royal = chess.pieces.royal(before, !mover);
        material[mover as usize] +=
            self.share(after.get(to), to, royal) - self.share(before.get(from), from, royal);
        if let Some(victim) = before.get(to) {
            let owner = victim.colour();
            material[owner as usize] -=
                self.share(Some(victim), to, chess.pieces.royal(before, !owner));
        }
        material
    }

    /// How far the mover leads. Each ending and impasse may adjust a side's material, through its
    /// `outlook`.
    #[inline(always)]
    pub fn evaluate(&self, chess: &Chess, board: &Board, material: Material) -> i32 {
        let score_of = |colour: Colour| {
            let mut material = material[colour as usize];
            for rule in &chess.rules.endings {
                material = chess.ask(rule, board, |view| rule.outlook(view, colour, material));
            }
            for rule in &chess.rules.impasses {
                material = chess.ask(rule, board, |view| rule.outlook(view, colour, material));
            }
            material
        };
        score_of(board.turn) - score_of(!board.turn)
    }
}

/// A piece's value on one square. Attacks count twice as much as other moves.
fn mobility(chess: &Chess, kind: &Kind, from: Square) -> i32 {
    let mut random = Random::new(0);
    let reaches = (0..SAMPLE_BOARDS).map(|_| {
        let (mut occupied, none) = (Squares::NONE.0, Squares::NONE.0);
        for word in occupied.0.iter_mut().take(if chess.is_small { SMALL } else { LARGE }) {
            *word = random.bits() & random.bits();
        }
        let quiet = kind.tables.targets(from, none, none, occupied);
        2 * kind.tables.all_attacks(from, none, occupied).len() + quiet.len()
    });
    reaches.sum::<usize>() as i32 * CENTIPAWNS_PER_SQUARE / (3 * SAMPLE_BOARDS)
}
