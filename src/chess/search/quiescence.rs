//! Quiescence search. A search that stopped in the middle of an exchange would think that it had
//! won a piece. So past its depth, the *horizon*, it goes on with captures alone.
//!
//! A `shortfall` is how much the mover must gain to beat `alpha`. Skipping a capture that cannot
//! gain that much is called delta pruning.

use super::alpha_beta::{FUTILITY_MARGIN, Node, Search, is_a_loss, is_direct_check};
use super::evaluation::WIN;
use crate::{Board, Move, Moves, Squares};

impl Search<'_> {
    /// The mover may capture, or *stand pat*: accept the `static_eval`. That is not given to a
    /// mover who must answer a check.
    pub(super) fn quiescence(
        &mut self,
        node: &Node,
        moves: &mut Moves,
        depth: i32,
        static_eval: Option<i32>,
        alpha: i32,
        beta: i32,
    ) -> Option<i32> {
        let (board, mut best) = (node.board, -WIN);
        if board.moves_made > 0 {
            // The turn is finished somehow, so that the other side gets to answer it.
            let quiet = moves.iter().filter(|&chosen| board.victim(chosen).is_none());
            let quiet =
                quiet.max_by_key(|&chosen| self.order.move_order_score(board, chosen, node.turns));
            moves.retain_captures(board);
            moves.listed.extend(quiet);
        } else if let Some(static_eval) = static_eval {
            // A mover who has nothing but captures cannot stand pat.
            if self.may_stand_pat || moves.iter().any(|chosen| board.victim(chosen).is_none()) {
                best = static_eval;
            }
            moves.retain_captures(board);
        }
        if best >= beta {
            return Some(best);
        }
        let queue = self.order.queue(board, moves, None, node.turns);
        if static_eval.is_none() {
            self.order.queue_quiet(board, moves, |_| Squares::ALL);
        }
        while let Some(chosen) = self.order.next(&queue).filter(|_| best < beta) {
            let shortfall = static_eval
                .filter(|_| self.trusts_material)
                .map(|static_eval| alpha.max(best) - static_eval);
            if shortfall.is_none_or(|shortfall| self.may_gain(board, chosen, shortfall)) {
                best = best.max(self.value_of_move(node, chosen, depth, alpha.max(best), beta)?);
            }
            // One quiet way out of check is as good as another.
            let is_an_escape =
                static_eval.is_none() && board.victim(chosen).is_none() && !is_a_loss(best);
            if is_an_escape && self.trusts_material {
                break;
            }
        }
        self.order.close(queue);
        Some(best)
    }

    /// Whether some piece is attacked whose capture could make up a `shortfall`. Most often none
    /// is, and the moves need not be listed.
    pub(super) fn has_useful_capture(&self, board: &Board, shortfall: i32) -> bool {
        let (own, occupied) = (board.side(board.turn), board.occupied());
        shortfall < 0
            || (board.side(!board.turn) & !self.chess.pieces.royals(board)).any(|square| {
                self.evaluation.of(board.get(square), square) + FUTILITY_MARGIN > shortfall
                    && self.chess.is_attacked(board, square, board.turn, own, occupied)
            })
    }

    #[inline(always)]
    pub(super) fn is_a_poor_capture(&self, board: &Board, chosen: Move, shortfall: i32) -> bool {
        board.victim(chosen).is_some()
            && !self.may_gain(board, chosen, shortfall)
            && !is_direct_check(self.chess, board, chosen)
    }

    /// Whether a capture could make up a `shortfall`, and does not trade a piece for a cheaper one.
    fn may_gain(&self, board: &Board, chosen: Move, shortfall: i32) -> bool {
        let gain = self.evaluation.of(board.victim(chosen), chosen.taken);
        let is_defended = || {
            let (by, staying) = (!board.turn, !chosen.vacated());
            self.chess.is_attacked(board, chosen.to, by, board.side(by), board.occupied() & staying)
        };
        let risks_more =
            self.evaluation.of(board.get(chosen.from), chosen.from) > gain + FUTILITY_MARGIN;
        let gains_enough = gain + FUTILITY_MARGIN > shortfall;
        chosen.promotion.is_some() || (gains_enough && !(risks_more && is_defended()))
    }
}
