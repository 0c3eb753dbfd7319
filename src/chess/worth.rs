//! What a position is worth at a glance, from how freely each piece moves.

use super::piece::slot;
use super::pieces::Kind;
use super::{Board, Chess, Colour, Piece, Shape, Square, Squares};
use kernel::Random;

/// Hundredths of a pawn for each square that a piece reaches on a board one quarter full.
const A_SQUARE: i32 = 58;
const SAMPLE_BOARDS: i32 = 32;

/// For each letter, White's piece on each square, in hundredths of a pawn.
pub(super) struct Worth {
    pieces: Vec<[i32; 64]>,
    /// For each letter, its mean on the board.
    in_pocket: [i32; 32],
    shape: Shape,
}

impl Worth {
    pub fn new(chess: &Chess) -> Self {
        let mut worth = Self { pieces: vec![[0; 64]; 32], in_pocket: [0; 32], shape: chess.shape };
        for kind in &chess.kinds[0] {
            let freedom: Vec<i32> = Squares::ALL.map(|from| freedom(kind, from)).collect();
            let mean = freedom.iter().sum::<i32>() / chess.shape.squares().len() as i32;
            worth.in_pocket[slot(Some(kind.piece))] = mean;
            let is_royal = chess.is_royal(kind.piece);
            for square in Squares::ALL {
                let distance = kind.zone.map(|goal| square.distance(goal)).min();
                let promise = distance.map_or(0, |distance| 128 >> distance);
                let placement = (freedom[square.index()] - mean) / if is_royal { 40 } else { 10 };
                worth.pieces[slot(Some(kind.piece))][square.index()] = mean + placement + promise;
            }
        }
        worth
    }

    pub fn of(&self, piece: Option<Piece>, square: Square) -> i32 {
        let square = piece.map_or(square, |piece| self.shape.seen_by(piece.colour(), square));
        self.pieces[slot(piece)][square.index()]
    }

    /// How far the mover leads.
    pub fn lead(&self, chess: &Chess, board: &Board) -> i32 {
        let standing = |colour: Colour| {
            let royal = chess.royal(board, !colour);
            // Pieces that close in on the royal one come upon mates.
            let nearness =
                |square: Square| royal.map_or(0, |royal| 7 - i32::from(square.distance(royal)));
            let pieces = board
                .side(colour)
                .map(|square| self.of(board.get(square), square) + nearness(square));
            let pocket = board.pocket(colour).map(|piece| self.in_pocket[slot(Some(piece))]);
            let mut material = pieces.chain(pocket).sum();
            for rule in &chess.endings {
                material = chess.ask(rule, board, |view| rule.outlook(view, colour, material));
            }
            for rule in &chess.impasses {
                material = chess.ask(rule, board, |view| rule.outlook(view, colour, material));
            }
            material
        };
        standing(board.turn) - standing(!board.turn)
    }
}

/// Attacks count twice as much as quiet moves.
fn freedom(kind: &Kind, from: Square) -> i32 {
    let mut random = Random::new(0);
    let reaches = (0..SAMPLE_BOARDS).map(|_| {
        let occupied = Squares(random.bits() & random.bits());
        let quiet = kind.tables.targets(from, Squares::NONE, Squares::NONE, occupied);
        2 * kind.tables.all_attacks(from, Squares::NONE, occupied).len() + quiet.len()
    });
    reaches.sum::<usize>() as i32 * A_SQUARE / (3 * SAMPLE_BOARDS)
}
