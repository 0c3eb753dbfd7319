//! Move ordering. Alpha-beta searches less the sooner it tries the best move.
//!
//! 1. The hash move: the best one that the transposition table has for this position.
//! 2. Captures, the most valuable victim and least valuable attacker first (MVV-LVA).
//! 3. The killer move: the last quiet move that caused a cutoff at this ply.
//! 4. The other quiet moves, by the history heuristic: how often moves to that square caused one.
//!
//! One of the first few usually causes a cutoff, so the rest are queued only if they are needed.

use super::evaluation::Evaluation;
use crate::{Board, Move, Moves, Square, Squares};

const CAPTURE: i32 = 1 << 24;
const KILLER: i32 = 1 << 23;
const KILLER_SLOTS: usize = 64;

pub struct MoveOrder<'a> {
    evaluation: &'a Evaluation,
    /// The waiting moves of every position on the way to the present one, with their scores.
    stack: Vec<(i32, Move)>,
    /// Two for each turn of the search: one for its first move, and one for any later move.
    killers: [Option<Move>; KILLER_SLOTS],
    /// For each side and square, how well quiet moves to it have done.
    history: [[i32; 256]; 2],
}

/// Where one position's waiting moves begin in the stack.
pub struct Queue(usize);

impl<'a> MoveOrder<'a> {
    pub fn new(evaluation: &'a Evaluation) -> Self {
        let stack = Vec::with_capacity(256);
        Self { evaluation, stack, killers: [None; KILLER_SLOTS], history: [[0; 256]; 2] }
    }

    /// Queues the hash move, which is `best`, the captures, the killer and all of `moves.listed`.
    /// The other quiet moves stay in `moves`.
    #[inline(always)]
    pub fn queue(
        &mut self,
        board: &Board,
        moves: &mut Moves,
        best: Option<Move>,
        turns: i32,
    ) -> Queue {
        let (queue, killer) = (Queue(self.stack.len()), self.killers[killer_slot(board, turns)]);
        let mut add = |chosen| {
            let score = self.move_order_score(board, chosen, turns);
            self.stack.push((if Some(chosen) == best { i32::MAX } else { score }, chosen));
        };
        let occupied = board.occupied();
        for piece in &mut moves.by_piece {
            let mut likely = piece.to(&occupied);
            for known in [best, killer] {
                if let Some(known) = known
                    && known.from == piece.from
                {
                    likely.targets |= piece.to(&known.to.into()).targets;
                }
            }
            piece.targets &= !likely.targets;
            likely.for_each(&mut add);
        }
        moves.listed.drain(..).for_each(add);
        queue
    }

    /// Queues the rest, but for each piece only its moves to the `wanted` squares.
    #[inline(always)]
    pub fn queue_quiet(
        &mut self,
        board: &Board,
        moves: &mut Moves,
        wanted: impl Fn(Square) -> Squares,
    ) {
        let history = &self.history[board.turn as usize];
        for moves in moves.by_piece.drain(..) {
            let piece = board.get(moves.from);
            let before = self.evaluation.of(piece, moves.from);
            for chosen @ Move { to, .. } in moves.to(&wanted(moves.from)) {
                let score = self.evaluation.of(piece, to) - before + history[to.index()];
                self.stack.push((score, chosen));
            }
        }
    }

    /// The best move that is left. Few are ever needed, so they are not sorted.
    #[inline(always)]
    pub fn next(&mut self, queue: &Queue) -> Option<Move> {
        // A score and its index in one number make this loop free of branches.
        let waiting = (queue.0..).zip(&self.stack[queue.0..]);
        let best =
            waiting.map(|(index, (score, _))| i64::from(*score) << 32 | index as i64).max()?;
        Some(self.stack.swap_remove(best as u32 as usize).1)
    }

    /// Drops the waiting moves that are not `wanted`.
    #[inline(always)]
    pub fn retain(&mut self, queue: &Queue, wanted: impl Fn(Move) -> bool) {
        for index in (queue.0..self.stack.len()).rev() {
            if !wanted(self.stack[index].1) {
                self.stack.swap_remove(index);
            }
        }
    }

    pub fn close(&mut self, queue: Queue) {
        self.stack.truncate(queue.0);
    }

    #[inline(always)]
    pub fn move_order_score(&self, board: &Board, chosen: Move, turns: i32) -> i32 {
        let (piece, evaluation) = (board.get(chosen.from), self.evaluation);
        let gain = evaluation.of(chosen.promotion.or(piece), chosen.to)
            - evaluation.of(piece, chosen.from);
        gain + match board.victim(chosen) {
            // MVV-LVA.
            victim @ Some(_) => {
                CAPTURE + 16 * evaluation.of(victim, chosen.taken)
                    - evaluation.of(piece, chosen.from)
            }
            None if self.killers[killer_slot(board, turns)] == Some(chosen) => KILLER,
            None => self.history[board.turn as usize][chosen.to.index()],
        }
    }

    pub fn note_cutoff(&mut self, board: &Board, chosen: Move, depth: i32, turns: i32) {
        if board.victim(chosen).is_none() {
            self.killers[killer_slot(board, turns)] = Some(chosen);
            let history = &mut self.history[board.turn as usize][chosen.to.index()];
            *history = (*history + depth * depth).min(KILLER / 2);
        }
    }
}

#[inline(always)]
fn killer_slot(board: &Board, turns: i32) -> usize {
    (2 * turns as usize + usize::from(board.moves_made == 0)) % KILLER_SLOTS
}
