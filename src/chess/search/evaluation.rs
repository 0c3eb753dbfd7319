//! What a position is worth at a glance, from how freely each piece moves.

use kernel::Random;

use super::game_phase::Placement;
use crate::roles::piece::{code, slot};
use crate::tables::pieces::Kind;
use crate::{Board, Chess, Colour, Move, Piece, Square, Squares};

/// Hundredths of a pawn for each square that a piece reaches on a board one quarter full.
const A_SQUARE: i32 = 58;
/// It matters more where a piece stands if it is worth less than this.
const LIGHT_PIECE: i32 = 450;
const SAMPLE_BOARDS: i32 = 32;

/// Each piece on each square, in hundredths of a pawn.
#[derive(Clone)]
pub struct Worth {
    /// By their [`code`].
    pieces: Box<[[i32; 64]; 64]>,
    /// For each letter, its mean on the board.
    in_pocket: [i32; 32],
}

/// What each side's pieces are worth, where they stand.
pub type Material = [i32; 2];

impl Worth {
    pub fn new(chess: &Chess) -> Self {
        let mut worth = Self { pieces: Box::new([[0; 64]; 64]), in_pocket: [0; 32] };
        for (kind, black) in chess.pieces.kinds[0].iter().zip(&chess.pieces.kinds[1]) {
            let freedom: Vec<i32> = Squares::ALL.map(|from| freedom(kind, from)).collect();
            let mean = freedom.iter().sum::<i32>() / chess.rules.shape.squares().len() as i32;
            worth.in_pocket[slot(Some(kind.piece))] = mean;
            let is_royal = chess.pieces.is_royal(kind.piece);
            for square in Squares::ALL {
                let distance = kind.promotion_zone.map(|goal| square.distance(goal)).min();
                let promise = distance.map_or(0, |distance| 128 >> distance);
                let placement = (freedom[square.index()] - mean) / if is_royal { 40 } else { 10 };
                let value = mean + placement + promise;
                worth.pieces[code(Some(kind.piece))][square.index()] = value;
                let mirrored = chess.rules.shape.seen_by(Colour::Black, square);
                worth.pieces[code(Some(black.piece))][mirrored.index()] = value;
            }
        }
        worth
    }

    /// With what the squares are worth in the kind of game that `board` is.
    pub fn placed(&self, chess: &Chess, board: &Board) -> Self {
        let mut worth = self.clone();
        for colour in Colour::BOTH {
            let placement =
                Placement::new(chess, board, colour, |piece| self.in_pocket[slot(piece)]);
            for kind in &chess.pieces.kinds[colour as usize] {
                let mean = self.in_pocket[slot(Some(kind.piece))];
                let values = &mut worth.pieces[code(Some(kind.piece))];
                if chess.pieces.is_royal(kind.piece) {
                    chess
                        .rules
                        .shape
                        .squares()
                        .for_each(|it| values[it.index()] += placement.of_royal(it));
                } else if chess.pieces.is_pawn(Some(kind.piece)) {
                    chess
                        .rules
                        .shape
                        .squares()
                        .for_each(|it| values[it.index()] += placement.of_pawn(it));
                } else if mean < LIGHT_PIECE {
                    values.iter_mut().for_each(|value| *value += (*value - mean) / 2);
                }
            }
        }
        worth
    }

    #[inline(always)]
    pub fn of(&self, piece: Option<Piece>, square: Square) -> i32 {
        self.pieces[code(piece)][square.index()]
    }

    /// A piece's share of its side's material. Pieces that close in on the other side's `royal` one
    /// come upon mates.
    #[inline(always)]
    fn share(&self, piece: Option<Piece>, square: Square, royal: Option<Square>) -> i32 {
        self.of(piece, square) + royal.map_or(0, |royal| 7 - i32::from(square.distance(royal)))
    }

    pub fn material(&self, chess: &Chess, board: &Board) -> Material {
        Colour::BOTH.map(|colour| {
            let royal = chess.pieces.royal(board, !colour);
            let pieces =
                board.side(colour).map(|square| self.share(board.get(square), square, royal));
            let pocket = board.pocket(colour).map(|piece| self.in_pocket[slot(Some(piece))]);
            pieces.sum::<i32>() + pocket.sum::<i32>()
        })
    }

    /// The [`material`](Self::material) of `after`, from that of `before`. Most moves change only two
    /// pieces' shares.
    #[inline(always)]
    pub fn after(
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
        if !is_simple || chess.pieces.royals(before).meets(Squares::from(from) | to) {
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

    /// How far the mover leads, once the rules that end the game have had their say.
    #[inline(always)]
    pub fn lead(&self, chess: &Chess, board: &Board, material: Material) -> i32 {
        let standing = |colour: Colour| {
            let mut material = material[colour as usize];
            for rule in &chess.rules.endings {
                material = chess.ask(rule, board, |view| rule.outlook(view, colour, material));
            }
            for rule in &chess.rules.impasses {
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
