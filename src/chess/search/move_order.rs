//! Move ordering. Alpha-beta searches less the sooner it tries the best move.
//!
//! 1. The hash move: the best one that the transposition table has for this position.
//! 2. Captures and promotions that lose nothing, the largest gain first.
//! 3. The killer move: the last quiet move that caused a cutoff at this ply.
//! 4. The other quiet moves, by their [history](super::history) and by the square that they reach.
//! 5. Captures that lose more than they gain.
//!
//! One of the first few usually causes a cutoff, so the quiet moves are scored only when they are
//! needed.

use super::context::{Notes, Search, Waiting};
use super::node::Node;
use super::transposition::ShortMove;
use crate::{Board, Move, Squares};

const HASH_MOVE: i32 = 1 << 30;
const CAPTURE: i32 = 1 << 24;
const KILLER: i32 = 1 << 20;
const CHECK: i32 = 3000;
/// For each unit of lead that a piece gains by its new square.
const BETTER_SQUARE: f32 = 3200.0;
const POOR_CAPTURE: i32 = -CAPTURE;
/// A capture that loses no more points than this is an even trade.
const EVEN_TRADE: i32 = 50;

/// One position's moves, on the stack of waiting moves. The quiet ones lie under the others.
pub struct Queue {
    start: usize,
    /// Where the moves begin that have been scored.
    scored: usize,
    /// How many legal moves there were.
    pub length: usize,
    /// Whether the quiet moves that give no check are given up.
    skips_quiet_moves: bool,
}

#[inline(always)]
pub fn is_quiet(board: &Board, chosen: Move) -> bool {
    board.victim(chosen).is_none() && chosen.promotion.is_none()
}

impl Search<'_> {
    /// Queues the moves in `notes.moves`, or only those that are not quiet.
    #[inline(always)]
    pub(super) fn queue(&mut self, node: &Node, best: ShortMove, wants_quiet_moves: bool) -> Queue {
        let (board, occupied) = (node.board, node.board.occupied());
        let Notes { moves, waiting, .. } = self.notes;
        let (start, length) = (waiting.len(), moves.count());
        if wants_quiet_moves {
            for piece in &moves.by_piece {
                waiting.extend(piece.to(&!occupied).map(|chosen| (0, chosen)));
            }
            waiting
                .extend(moves.listed.iter().filter(|it| is_quiet(board, **it)).map(|&it| (0, it)));
        }
        let mut scored = waiting.len();
        for piece in &moves.by_piece {
            waiting.extend(piece.to(&occupied).map(|chosen| (0, chosen)));
        }
        waiting.extend(moves.listed.iter().filter(|it| !is_quiet(board, **it)).map(|&it| (0, it)));
        let is_best = |(_, chosen): &Waiting| ShortMove::of(*chosen) == best;
        if best != ShortMove::default()
            && let Some(index) = waiting[start..scored].iter().position(is_best)
        {
            scored -= 1;
            waiting.swap(start + index, scored);
        }
        for index in scored..waiting.len() {
            let waiting @ (_, chosen) = self.notes.waiting[index];
            self.notes.waiting[index].0 = match is_best(&waiting) {
                true => HASH_MOVE,
                false => self.score_of_capture(board, chosen),
            };
        }
        Queue { start, scored, length, skips_quiet_moves: false }
    }

    /// The best move that is left, and whether it is a poor capture. Few are ever needed, so they are
    /// not sorted.
    #[inline(always)]
    pub(super) fn next(&mut self, node: &Node, queue: &mut Queue) -> Option<(Move, bool)> {
        loop {
            // A score and its index in one number make this loop free of branches.
            let scored = (queue.scored..).zip(&self.notes.waiting[queue.scored..]);
            let best =
                scored.map(|(index, (score, _))| i64::from(*score) << 32 | index as i64).max();
            if queue.scored > queue.start && best.is_none_or(|best| best < 0) {
                self.score_quiet_moves(node, queue);
                continue;
            }
            let index = best? as u32 as usize;
            let (score, chosen) = self.notes.waiting[index];
            if (CAPTURE / 2..HASH_MOVE).contains(&score)
                && !self.gains(node.board, chosen, -EVEN_TRADE)
            {
                self.notes.waiting[index].0 += POOR_CAPTURE - CAPTURE;
                continue;
            }
            self.notes.waiting.swap_remove(index);
            return Some((chosen, score < POOR_CAPTURE / 2));
        }
    }

    /// Gives up the quiet moves that are left, but for checks.
    pub(super) fn skip_quiet_moves(&mut self, board: &Board, queue: &mut Queue) {
        if std::mem::replace(&mut queue.skips_quiet_moves, true) {
            return;
        }
        let (mut kept, scored) = (queue.start, queue.scored);
        for index in queue.start..self.notes.waiting.len() {
            let waiting @ (score, chosen) = self.notes.waiting[index];
            let is_quiet = index < scored || score.abs() < CAPTURE / 2;
            if !is_quiet || (self.may_check(board, chosen) && self.chess.gives_check(board, chosen))
            {
                self.notes.waiting[kept] = waiting;
                kept += 1;
            } else if index < scored {
                queue.scored -= 1;
            }
        }
        self.notes.waiting.truncate(kept);
    }

    #[inline(always)]
    pub(super) fn close(&mut self, queue: Queue) {
        self.notes.waiting.truncate(queue.start);
    }

    #[inline(always)]
    fn score_of_capture(&self, board: &Board, chosen: Move) -> i32 {
        let at_risk = self.known.worths.of(board.get(chosen.from));
        CAPTURE + 16 * self.gain(board, chosen) - at_risk
            + self.notes.history.of_capture(board, chosen) / 2
    }

    fn score_quiet_moves(&mut self, node: &Node, queue: &mut Queue) {
        let (board, killer) = (node.board, self.notes.killers[node.ply]);
        for index in queue.start..queue.scored {
            let (_, chosen) = self.notes.waiting[index];
            let worth =
                |piece, square| self.network.worth(self.known.square_feature(piece, square));
            let step = board
                .get(chosen.from)
                .map_or(0.0, |it| worth(it, chosen.to) - worth(it, chosen.from));
            self.notes.waiting[index].0 = match ShortMove::of(chosen) == killer {
                true => KILLER,
                false => {
                    self.notes.history.of_quiet(board, node.context, chosen)
                        + (BETTER_SQUARE * step) as i32
                        + CHECK * i32::from(self.may_check(board, chosen))
                }
            };
        }
        queue.scored = queue.start;
    }

    /// Whether the piece would give check where it lands, if nothing stood in its way.
    #[inline(always)]
    fn may_check(&self, board: &Board, chosen: Move) -> bool {
        let pieces = &self.chess.pieces;
        let kind = board.get(chosen.from).or(chosen.dropped()).and_then(|piece| pieces.kind(piece));
        let royal = pieces.royal(board, !board.turn);
        let sources =
            kind.zip(royal).map(|(kind, royal)| &kind.tables.attack_sources[royal.index()]);
        sources.unwrap_or(&Squares::NONE).contains(chosen.to)
    }
}
