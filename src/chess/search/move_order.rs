//! Which move to try first. The sooner the best one comes, the less there is to search.
//!
//! The order is: the table's move, captures, the killer move, and then the rest by their history.
//! One of the first few is most often enough, so the rest are queued only if they are needed.

use super::evaluation::Worth;
use crate::{Board, Move, Moves, Square, Squares};

const CAPTURE: i32 = 1 << 24;
const KILLER: i32 = 1 << 23;
const KILLER_SLOTS: usize = 64;

pub struct Order<'a> {
    worth: &'a Worth,
    /// The waiting moves of every position on the way to the present one, with their scores.
    stack: Vec<(i32, Move)>,
    /// For the start of each turn and for the rest of it, the last move that refuted something there.
    killers: [Option<Move>; KILLER_SLOTS],
    /// For each side and square, how well quiet moves to it have done.
    history: [[i32; 64]; 2],
}

/// Where one position's waiting moves begin in the stack.
pub struct Queue(usize);

impl<'a> Order<'a> {
    pub fn new(worth: &'a Worth) -> Self {
        let stack = Vec::with_capacity(256);
        Self { worth, stack, killers: [None; KILLER_SLOTS], history: [[0; 64]; 2] }
    }

    /// Queues the likeliest moves, and leaves only the other plain ones in `moves`.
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
            let score = self.score(board, chosen, turns);
            self.stack.push((if Some(chosen) == best { i32::MAX } else { score }, chosen));
        };
        let [best, killer] = [best, killer]
            .map(|it| it.map_or((Square::CORNER, Squares::NONE), |it| (it.from, it.to.into())));
        for (from, targets) in &mut moves.plain {
            let likely = board.occupied()
                | best.1.only_if(best.0 == *from)
                | killer.1.only_if(killer.0 == *from);
            (*targets & likely).for_each(|to| add(Move::new(*from, to)));
            *targets &= !likely;
        }
        moves.others.drain(..).for_each(add);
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
        for (from, targets) in moves.plain.drain(..) {
            let piece = board.get(from);
            let before = self.worth.of(piece, from);
            for to in targets & wanted(from) {
                let score = self.worth.of(piece, to) - before + history[to.index()];
                self.stack.push((score, Move::new(from, to)));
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
    pub fn score(&self, board: &Board, chosen: Move, turns: i32) -> i32 {
        let (piece, worth) = (board.get(chosen.from), self.worth);
        let gain = worth.of(chosen.promotion.or(piece), chosen.to) - worth.of(piece, chosen.from);
        gain + match board.victim(chosen) {
            // Rich captures by cheap pieces come first.
            victim @ Some(_) => {
                CAPTURE + 16 * worth.of(victim, chosen.taken) - worth.of(piece, chosen.from)
            }
            None if self.killers[killer_slot(board, turns)] == Some(chosen) => KILLER,
            None => self.history[board.turn as usize][chosen.to.index()],
        }
    }

    pub fn note_refutation(&mut self, board: &Board, chosen: Move, depth: i32, turns: i32) {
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
