//! Alpha-beta search: the value of a position to its mover, looking so many plies ahead.
//!
//! `alpha` is what the mover can already get by other moves, and `beta` is the most that the
//! opponent will allow. A move that reaches `beta` is a *cutoff*, and no other need be tried. This
//! is a principal variation search: after the first move, each is given a cheap test of whether it
//! beats `alpha`, and is searched in full only if it does.
//!
//! A *selective* search also takes the risks in [`pruning`](super::pruning), and looks a ply further
//! after the only legal move.

use arrayvec::ArrayVec;

use super::context::Search;
use super::move_order::{Queue, is_quiet};
use super::node::{MOST_PLIES, Node, WIN, is_a_loss, is_decisive};
use super::pruning::Outset;
use super::transposition::{Entry, ShortMove};
use super::window::Window;
use crate::Move;

impl Search<'_> {
    /// The value of `next` to whoever moved into it, or `None` if the search must stop. Outside the
    /// `window` it is only a bound.
    #[inline(always)]
    pub(super) fn value_to_the_parent(
        &mut self,
        next: &Node,
        depth: i32,
        window: Window,
    ) -> Option<i32> {
        // A turn may have several moves, so the sign changes only if the mover does.
        let moves_again = next.parent.is_some_and(|(node, _)| node.board.turn == next.board.turn);
        let window =
            if moves_again { window } else { Window { alpha: -window.beta, beta: -window.alpha } };
        let value = match depth > 0 {
            true => self.value(next, depth, window)?,
            false => self.quiescence(next, depth, window)?,
        };
        Some(if moves_again { value } else { -value })
    }

    fn value(&mut self, node: &Node, depth: i32, window: Window) -> Option<i32> {
        let (chess, board, key) = (self.chess, node.board, self.table_key(node));
        self.notes.table.prefetch(key);
        self.count()?;
        if let Some(value) = node.ended(chess, &self.state.recent) {
            return Some(value);
        } else if node.ply >= MOST_PLIES {
            return Some(self.evaluate(board).get().into());
        } else if WIN - node.turns <= window.alpha {
            // No win from here could be as quick as one that is already known.
            return Some(window.alpha);
        }
        let stored = self.notes.table.get(key, node.turns);
        let cutoff = stored.and_then(|entry| entry.cutoff(depth, window));
        if let Some(value) = cutoff.filter(|_| window.is_null() || !self.is_selective) {
            return Some(value);
        }

        let forces_captures = self.known.habits.forces_captures;
        if forces_captures {
            chess.list_moves(board, &mut self.notes.moves);
        }
        let is_forced =
            node.is_in_check || (forces_captures && self.notes.moves.has_capture(board));
        let known = stored.and_then(|entry| entry.evaluation);
        let evaluation = (self.is_selective && !is_forced)
            .then(|| known.unwrap_or_else(|| self.evaluate(board)));
        let standing = evaluation.map(|evaluation| self.corrected(node, evaluation));
        node.standing.set(standing);
        let is_improving = standing.is_some_and(|standing| node.is_improving(standing));
        let mut outset = Outset { depth, window, standing, is_improving };
        if let Some(standing) = standing.filter(|_| window.is_null() && !is_decisive(window.beta)) {
            let better = stored.filter(|it| it.passes(standing) && !is_decisive(it.value));
            let estimate = better.map_or(standing, |entry| entry.value);
            if let Some(value) = self.cutoff_without_a_move(node, outset, estimate)? {
                return Some(value);
            }
        }
        let first = stored.map(|entry| entry.best).unwrap_or_default();
        // Internal iterative reduction: with no move to try first, a shallower search finds one.
        if self.is_selective && depth >= 4 && first == ShortMove::default() {
            outset.depth -= 1;
        }

        if !forces_captures {
            chess.list_moves(board, &mut self.notes.moves);
        }
        let mut queue = self.queue(node, first, true);
        if queue.length == 0 {
            return Some(node.stuck(chess));
        }
        let (value, best) = self.try_moves(node, &mut queue, outset)?;
        self.close(queue);

        let (bound, depth) = (window.bound(value), outset.depth);
        let short = best.map(ShortMove::of).unwrap_or_default();
        let entry = Entry { value, best: short, evaluation, depth: depth as i8, bound };
        self.notes.table.set(key, node.turns, entry);
        if let Some(standing) = standing.filter(|&standing| entry.passes(standing))
            && best.is_none_or(|best| is_quiet(board, best))
        {
            self.notes.history.correct(board, node.context, value - standing, depth);
        }
        Some(value)
    }

    /// The best value, and the move that has it if it beats `alpha`.
    #[inline(always)]
    fn try_moves(
        &mut self,
        node: &Node,
        queue: &mut Queue,
        outset: Outset,
    ) -> Option<(i32, Option<Move>)> {
        let (chess, board, Outset { depth, mut window, .. }) = (self.chess, node.board, outset);
        let (mut best, mut best_move, mut seen) = (-WIN, None, 0);
        let mut in_vain = ArrayVec::<Move, 24>::new();
        self.notes.killers[node.ply + 1] = ShortMove::default();
        while let Some((chosen, is_poor)) = self.next(node, queue) {
            seen += 1;
            let is_quiet = is_quiet(board, chosen);
            if self.is_selective && !is_a_loss(best) {
                if is_quiet && outset.is_past_hope(window.alpha, seen) {
                    self.skip_quiet_moves(board, queue);
                }
                if (is_quiet || is_poor) && self.gives_too_much(board, chosen, depth) {
                    continue;
                }
            }
            let mut after = board.copy();
            chess.make_move(board, &mut after, chosen);
            let next = node.child(chess, chosen, &after);
            let extends = self.is_selective && queue.length == 1 && node.ply < 2 * self.root_depth;
            let deep = depth - 1 + i32::from(extends);
            let mut value = WIN;
            if seen > 1 {
                let is_dull = is_quiet || is_poor || self.known.habits.forces_captures;
                let is_late = self.is_selective && depth >= 2 && is_dull;
                let reduction = if is_late { self.reduction(&next, outset, seen) } else { 0 };
                let reduced = (deep - reduction).clamp(deep.min(1), deep);
                value = self.value_to_the_parent(&next, reduced, Window::above(window.alpha))?;
                if value > window.alpha && reduced < deep {
                    value = self.value_to_the_parent(&next, deep, Window::above(window.alpha))?;
                }
            }
            if seen == 1 || (window.alpha < value && value < window.beta) {
                value = self.value_to_the_parent(&next, deep, window)?;
            }
            best = best.max(value);
            if value > window.alpha {
                (window.alpha, best_move) = (value, Some(chosen));
            }
            if value >= window.beta {
                self.note_cutoff(node, chosen, &in_vain, depth);
                break;
            }
            let _ = in_vain.try_push(chosen);
        }
        Some((best, best_move))
    }

    fn note_cutoff(&mut self, node: &Node, chosen: Move, in_vain: &[Move], depth: i32) {
        let (board, bonus) = (node.board, (250 * depth - 100).min(1600));
        if is_quiet(board, chosen) {
            self.notes.killers[node.ply] = ShortMove::of(chosen);
        }
        self.notes.history.reward(board, node.context, chosen, bonus);
        for &other in in_vain.iter().filter(|&&it| is_quiet(board, chosen) || !is_quiet(board, it))
        {
            self.notes.history.reward(board, node.context, other, -bonus);
        }
    }
}
