//! Perft: how many sequences of legal moves there are, of a given length. Published counts make it
//! the usual test of a move generator, and of its speed.
//!
//! The moves of the last ply are counted without being made, which is called bulk counting. The
//! count must equal the number of moves that `engine/plain.rs` lists.

use multiversion::multiversion;

use super::bulk_count;
use crate::roles::bitboard::{LARGE, SMALL};
use crate::roles::view::EVERY_RULE;
use crate::{Board, Chess, Move, Moves};

/// The depth is the length of `lists`, which holds a list for each ply to reuse.
pub(crate) fn perft(chess: &Chess, board: &Board, lists: &mut [Moves]) -> u64 {
    let count = if chess.is_small { count::<SMALL> } else { count::<LARGE> };
    chess.on_its_grid(|| count(chess, board, lists))
}

/// Processors that have the newer bit instructions get a copy of this function that uses them.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
fn count<const WORDS: usize>(chess: &Chess, board: &Board, lists: &mut [Moves]) -> u64 {
    let Some((moves, deeper)) = lists.split_first_mut() else { return 1 };
    if deeper.is_empty() {
        return chess.count_moves::<WORDS>(board, moves);
    } else if chess.ending(board).is_some() || chess.monitor.has_failed() {
        return 0;
    }
    chess.generate::<WORDS, false>(EVERY_RULE, board, moves);
    let mut nodes = 0;
    if let (Some(counter), [last]) = (&chess.counter, &mut *deeper)
        && let Some(royal) = chess.pieces.royal(board, !board.turn)
    {
        // Two plies are left. The replies to all the ordinary moves are counted together.
        nodes +=
            bulk_count::count_replies::<WORDS>(chess, counter, board, moves, royal, last) as u64;
        moves.by_piece.clear();
        if moves.listed.is_empty() {
            return nodes;
        }
    }
    let mut next = board.copy_within::<WORDS>();
    // An ordinary move is cheaper to unmake than the board is to copy.
    let can_unmake =
        chess.rules.effects.is_empty() && (WORDS == SMALL || chess.rules.marks.is_empty());
    for piece in &moves.by_piece {
        for to in piece.bitboard::<WORDS>() {
            let chosen = Move::new(piece.from, to);
            chess.make_move(board, &mut next, chosen);
            nodes += match deeper {
                [last] => chess.count_moves::<WORDS>(&next, last),
                _ => count::<WORDS>(chess, &next, deeper),
            };
            if can_unmake {
                next.unmake_move::<WORDS>(chosen, board);
                if chess.features.watches_moves {
                    next.unmake_memories(board);
                }
            } else {
                next.restore(board);
            }
        }
    }
    for &chosen in &moves.listed {
        chess.make_move(board, &mut next, chosen);
        nodes += count::<WORDS>(chess, &next, deeper);
        next.restore(board);
    }
    nodes
}

impl Chess {
    #[inline(always)]
    fn count_moves<const WORDS: usize>(&self, board: &Board, moves: &mut Moves) -> u64 {
        if self.ending(board).is_some() {
            0
        } else if !self.features.filters_moves {
            (self.generate::<WORDS, true>(EVERY_RULE, board, moves) + moves.listed.len()) as u64
        } else {
            self.generate::<WORDS, false>(EVERY_RULE, board, moves);
            moves.count() as u64
        }
    }
}
