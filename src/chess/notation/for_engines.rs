//! Moves as engines write them to each other, in the notation of UCI.
//!
//! There, a move and the wall that follows it are one *turn*: `e2e4,e4e6`. A pass is a square
//! written twice.

use crate::notation::coordinates::write_squares;
use crate::roles::moves::Extra;
use crate::{Board, Chess, Move, Square, State};

/// Whether the mover has only a neutral piece to place, which is the second half of a turn.
pub fn is_half_way(chess: &Chess, state: &State) -> bool {
    state.board.moves_made > 0 && chess.is_neutral_due(&state.board)
}

/// Each legal turn: its move, and its wall if it has one.
pub fn turns(chess: &Chess, state: &State) -> Vec<Vec<Move>> {
    let mut turns = Vec::new();
    for chosen in crate::state::game::legal_moves(chess, state).iter() {
        let after = after(chess, &state.board, chosen);
        if after.moves_made > 0 && chess.is_neutral_due(&after) {
            // A move that ends the game still has its wall.
            turns.extend(chess.view(&after).moves().iter().map(|wall| vec![chosen, wall]));
        } else {
            turns.push(vec![chosen]);
        }
    }
    turns
}

/// Writes moves that follow one another, with a space between turns.
pub fn write(chess: &Chess, state: &State, moves: &[Move]) -> String {
    let (mut board, mut text, mut last) = (state.board, String::new(), Square::A1);
    for &chosen in moves {
        let next = after(chess, &board, chosen);
        if chosen.extra == Extra::Neutral && board.moves_made > 0 {
            text += &format!(",{last}{}", chosen.to);
        } else if chosen.is_pass() {
            let own = board.side(board.turn).min_by_key(|square| (square.rank(), square.file()));
            let square = chess.pieces.royal(&board, board.turn).or(own).unwrap_or(Square::A1);
            text += &format!(" {square}{square}");
        } else {
            text += &format!(" {}", write_squares(chess, &board, chosen));
            if chosen.moves_a_piece() && next.neutral().contains(chosen.from) {
                text += &format!(",{}{}", chosen.to, chosen.from);
            }
        }
        (board, last) = (next, chosen.to);
    }
    text.trim_start().into()
}

fn after(chess: &Chess, board: &Board, chosen: Move) -> Board {
    let mut after = board.copy();
    chess.make_move(board, &mut after, chosen);
    after
}
