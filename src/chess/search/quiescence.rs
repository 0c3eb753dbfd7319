//! Quiescence search. A search that stopped in the middle of an exchange would think that it had
//! won a piece. So past its depth, the *horizon*, it goes on with captures alone.
//!
//! The mover may also *stand pat*, which is to accept the static evaluation, unless they are in check
//! or must capture.

use super::context::Search;
use super::move_order::is_quiet;
use super::node::{MOST_PLIES, Node, WIN, is_a_loss};
use super::transposition::{Entry, ShortMove};
use super::window::Window;
use crate::roles::view::EVERY_RULE;

/// Captures are followed for this many plies past the horizon.
const QUIESCENCE_PLIES: i32 = 8;
/// Delta pruning: a capture is taken to gain at most this many points, and twice what it takes.
const DELTA: i32 = 200;
/// A mover who may stand pat tries no more captures than this.
const MOST_CAPTURES: usize = 3;

impl Search<'_> {
    /// The `depth` is 0 at the horizon, and negative past it.
    pub(super) fn quiescence(&mut self, node: &Node, depth: i32, window: Window) -> Option<i32> {
        let (chess, board, key) = (self.chess, node.board, self.table_key(node));
        self.notes.table.prefetch(key);
        self.count()?;
        if let Some(value) = node.ended(chess, &self.state.recent) {
            return Some(value);
        }
        let stored = self.notes.table.get(key, node.turns);
        if let Some(value) = stored.and_then(|entry| entry.cutoff(0, window)) {
            return Some(value);
        }

        // Most positions are judged with no look at their moves, which may overlook a stalemate.
        let forces_captures = self.known.habits.forces_captures;
        let is_bound_to_move = node.is_in_check || board.moves_made > 0;
        let is_alone = board.side(board.turn).len() <= 1;
        let is_listed = is_bound_to_move || forces_captures || is_alone || !self.is_selective;
        if is_listed {
            chess.list_moves(board, &mut self.notes.moves);
            if self.notes.moves.is_empty() {
                return Some(node.stuck(chess));
            }
        }
        let is_at_the_end = depth <= -QUIESCENCE_PLIES || node.ply >= MOST_PLIES;
        let must_move =
            is_bound_to_move || (forces_captures && self.notes.moves.has_capture(board));
        let known = stored.and_then(|entry| entry.evaluation);
        let evaluation =
            (is_at_the_end || !must_move).then(|| known.unwrap_or_else(|| self.evaluate(board)));
        let standing = evaluation.map(|evaluation| self.corrected(node, evaluation));
        let (value, best) = match standing {
            Some(standing) if is_at_the_end => return Some(standing),
            Some(standing) if standing >= window.beta => (standing, ShortMove::default()),
            _ => {
                if !is_listed {
                    chess.list_moves_up_to(self.stage_of_captures(), board, &mut self.notes.moves);
                }
                let first = stored.map(|entry| entry.best).unwrap_or_default();
                self.try_captures(node, first, standing, depth, window)?
            }
        };
        let entry = Entry { value, best, evaluation, depth: 0, bound: window.bound(value) };
        self.notes.table.set(key, node.turns, entry);
        Some(value)
    }

    /// The [stage](crate::roles::view) that the moves are listed to, if only captures are wanted. A
    /// drop never captures, and most special moves seldom do, but a restriction must see them all.
    fn stage_of_captures(&self) -> usize {
        let rules = &self.chess.rules;
        match self.known.habits.captures_specially {
            _ if !rules.restrictions.is_empty() => EVERY_RULE,
            true => rules.placing_stage(),
            false => 0,
        }
    }

    /// The best value, and the move that has it. A mover with no `standing` must make some move.
    #[inline(always)]
    fn try_captures(
        &mut self,
        node: &Node,
        first: ShortMove,
        standing: Option<i32>,
        depth: i32,
        mut window: Window,
    ) -> Option<(i32, ShortMove)> {
        let (chess, board) = (self.chess, node.board);
        let (mut best, mut best_move) = (standing.unwrap_or(-WIN), ShortMove::default());
        let (mut queue, mut tried) = (self.queue(node, first, standing.is_none()), 0);
        while best < window.beta
            && let Some((chosen, is_poor)) = self.next(node, &mut queue)
        {
            window.alpha = window.alpha.max(best);
            // Once the mover has some way to go on, only a good capture can do better.
            if !is_a_loss(best) && is_quiet(board, chosen) {
                break;
            }
            let falls_short =
                |standing| standing + DELTA + 2 * self.gain(board, chosen) <= window.alpha;
            let is_futile = standing.is_some_and(|it| tried >= MOST_CAPTURES || falls_short(it));
            if !is_a_loss(best) && (is_poor || is_futile) && !self.ends_the_game(board, chosen) {
                continue;
            }
            tried += 1;
            let mut after = board.copy();
            chess.make_move(board, &mut after, chosen);
            let value =
                self.value_to_the_parent(&node.child(chess, chosen, &after), depth - 1, window)?;
            if value > window.alpha {
                best_move = ShortMove::of(chosen);
            }
            best = best.max(value);
        }
        self.close(queue);
        Some((best, best_move))
    }
}
