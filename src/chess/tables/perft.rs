//! Perft.

use multiversion::multiversion;

use super::bulk_count;
use crate::roles::view::EVERY_RULE;
use crate::{Board, Chess, Moves};

/// How many sequences there are of as many moves as `lists` has room for.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
pub(crate) fn perft(chess: &Chess, board: &Board, lists: &mut [Moves]) -> u64 {
    let Some((moves, deeper)) = lists.split_first_mut() else { return 1 };
    if deeper.is_empty() {
        return chess.count_moves(board, moves);
    } else if chess.ending(board).is_some() || chess.monitor.has_failed() {
        return 0;
    }
    chess.generate::<false>(EVERY_RULE, board, moves);
    let mut nodes = 0;
    if let (Some(counter), [last]) = (&chess.counter, &mut *deeper)
        && let Some(royal) = chess.pieces.royal(board, !board.turn)
    {
        nodes += bulk_count::count_replies(chess, counter, board, moves, royal, last) as u64;
        moves.plain.clear();
        if moves.others.is_empty() {
            return nodes;
        }
    }
    let mut next = *board;
    for chosen in moves.iter() {
        chess.advance(board, &mut next, chosen);
        nodes += match deeper {
            [last] => chess.count_moves(&next, last),
            _ => perft(chess, &next, deeper),
        };
        if chosen.special == 0 && chess.rules.effects.is_empty() {
            next.take_back(chosen, board);
            if chess.features.watches_moves {
                next.take_back_memories(board);
            }
        } else {
            next = *board;
        }
    }
    nodes
}

impl Chess {
    #[inline(always)]
    fn count_moves(&self, board: &Board, moves: &mut Moves) -> u64 {
        if self.ending(board).is_some() {
            0
        } else if self.rules.restrictions.is_empty() {
            (self.generate::<true>(EVERY_RULE, board, moves) + moves.others.len()) as u64
        } else {
            self.generate::<false>(EVERY_RULE, board, moves);
            moves.count() as u64
        }
    }
}
