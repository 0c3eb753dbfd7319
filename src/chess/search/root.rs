//! The moves at the root of a search, which is the game's own position.

use std::cmp::Reverse;
use std::time::Duration;

use kernel::{Deadline, Effort, Error, Refusal};

use super::context::Search;
use super::move_order::is_quiet;
use super::node::{Node, WIN, is_decisive};
use super::pruning::{PLY, late_move_reduction};
use super::transposition::ShortMove;
use super::window::Window;
use crate::state::game::legal_moves;
use crate::{Chess, Move, State};

/// How long a search lasts if it has no limit of time or depth.
const DEFAULT_TIME: Duration = Duration::from_secs(1);
/// The best move is first searched within this many points of its last value.
const ASPIRATION: i32 = 30;

/// A legal move at the root.
pub(super) struct RootMove {
    pub chosen: Move,
    pub value: i32,
    /// What is added to its value, to vary an opening.
    pub noise: i32,
}

pub(super) fn root_moves(chess: &Chess, state: &State) -> Result<Vec<RootMove>, Error> {
    let legal = legal_moves(chess, state);
    let moves = Vec::from_iter(legal.iter().map(|chosen| RootMove { chosen, value: 0, noise: 0 }));
    if moves.is_empty() { Err(Refusal::game_over().into()) } else { Ok(moves) }
}

impl Search<'_> {
    /// The value of a move to its mover, or `None` if the search must stop.
    pub(super) fn value_of_move(
        &mut self,
        root: &Node,
        chosen: Move,
        depth: i32,
        window: Window,
    ) -> Option<i32> {
        let (chess, mut after) = (self.chess, root.board.copy());
        chess.make_move(root.board, &mut after, chosen);
        let next = root.child(chess, chosen, &after);
        chess.on_its_grid(|| self.value_to_the_parent(&next, depth - 1, window))
    }

    /// Searches each move, and brings the best to the front. Returns `None` if the search must stop;
    /// the front move is then the best of those that were tried.
    pub(super) fn bring_best_forward(&mut self, moves: &mut [RootMove], depth: i32) -> Option<()> {
        let root = Node::root(self.chess, &self.state.board);
        self.root_depth = depth as usize;
        moves[0].value = self.aspire(&root, &moves[0], depth, -WIN)?;
        for index in 1..moves.len() {
            let (best, other) = (&moves[0], &moves[index]);
            let to_beat =
                best.value + if is_decisive(best.value) { 0 } else { best.noise - other.noise };
            // Most moves are shown to be no better by a null-window search, reduced if they are late.
            let is_late = self.is_selective && index >= 2 && is_quiet(root.board, other.chosen);
            let reduction = if is_late { late_move_reduction(depth, index) / PLY } else { 0 };
            let reduced = (depth - reduction).clamp(depth.min(2), depth);
            let mut value =
                self.value_of_move(&root, other.chosen, reduced, Window::above(to_beat))?;
            if value > to_beat && reduced < depth {
                value = self.value_of_move(&root, other.chosen, depth, Window::above(to_beat))?;
            }
            moves[index].value = value;
            if value > to_beat {
                moves[..=index].rotate_right(1);
                moves[0].value = self.aspire(&root, &moves[0], depth, to_beat)?;
            }
        }
        if depth == 1 {
            moves[1..].sort_by_key(|root| Reverse(root.value));
        }
        Some(())
    }

    /// A move's exact value, which should be above `least`. A narrow window is quicker, and is widened
    /// until the value falls within it.
    fn aspire(&mut self, root: &Node, tried: &RootMove, depth: i32, least: i32) -> Option<i32> {
        let (mut guess, mut width) = (tried.value, if depth < 4 { WIN } else { ASPIRATION });
        let mut window = Window { alpha: least.max(guess - width), beta: WIN.min(guess + width) };
        loop {
            guess = self.value_of_move(root, tried.chosen, depth, window)?;
            width = if is_decisive(guess) { 2 * WIN } else { WIN.min(3 * width) };
            if guess <= window.alpha && window.alpha > -WIN {
                window.alpha = (guess - width).max(-WIN);
            } else if guess >= window.beta && window.beta < WIN {
                window.beta = (guess + width).min(WIN);
            } else {
                return Some(guess);
            }
        }
    }

    /// `first`, and then the best moves that the table knows of, up to so many in all.
    pub(super) fn expected_line(&self, first: Move, most: usize) -> Vec<Move> {
        let (mut line, mut board, mut next) = (Vec::new(), self.state.board, Some(first));
        while let Some(chosen) = next.filter(|_| line.len() < most) {
            line.push(chosen);
            self.chess.make_move(&board.copy(), &mut board, chosen);
            let entry = self.notes.table.get(self.table_key(&Node::root(self.chess, &board)), 0);
            let best =
                entry.filter(|_| self.chess.ending(&board).is_none()).map(|entry| entry.best);
            next =
                self.chess.view(&board).moves().iter().find(|&it| Some(ShortMove::of(it)) == best);
        }
        line
    }
}

pub(super) fn deadline(effort: &Effort) -> Deadline {
    match (effort.time_limit(), effort.depth_limit()) {
        (None, None) => Deadline::after(Some(DEFAULT_TIME)),
        (time, _) => Deadline::after(time),
    }
}
