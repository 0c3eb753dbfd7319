//! The risks that a *selective* search takes, to see further. The *horizon* is where its depth runs
//! out, and a *quiet* move is one that neither captures nor promotes.
//!
//! | technique | what it skips |
//! | --- | --- |
//! | reverse futility pruning | a position near the horizon where the mover is far above `beta` |
//! | null move pruning | a position where the mover would reach `beta` even if they passed |
//! | futility pruning | quiet moves near the horizon, if the mover is far below `alpha` |
//! | late move pruning | quiet moves near the horizon, once many moves have been tried |
//! | exchange pruning | moves near the horizon that give a piece away |
//! | late move reductions | some plies, for a move that comes late in the order |
//!
//! The margins are in points. Those stand for a chance to win, and so mean the same in every set.

use std::sync::LazyLock;

use super::context::Search;
use super::move_order::is_quiet;
use super::node::{Node, is_decisive};
use super::window::Window;
use crate::{Board, Move};

/// Nothing but null moves and reductions is risked further from the horizon than this.
const NEAR_THE_HORIZON: i32 = 6;
/// For each ply that is left: what the mover may lose, and what a quiet move may gain.
const REVERSE_FUTILITY: i32 = 70;
const FUTILITY: i32 = 80;
/// Where captures are forced, a lead is less safe.
const REVERSE_FUTILITY_IF_FORCED: i32 = 200;
/// Reductions are counted in parts of a ply.
pub const PLY: i32 = 256;

/// What is known of a position before its moves are tried.
#[derive(Clone, Copy)]
pub struct Outset {
    pub depth: i32,
    pub window: Window,
    /// The static evaluation, unless it cannot be relied on.
    pub standing: Option<i32>,
    pub is_improving: bool,
}

impl Outset {
    /// Futility pruning and late move pruning: whether a quiet move after so many is not worth trying.
    #[inline(always)]
    pub fn is_past_hope(self, alpha: i32, seen: usize) -> bool {
        let Self { depth, standing, is_improving, .. } = self;
        let is_late = seen as i32 > (4 + depth * depth) / (2 - i32::from(is_improving));
        let is_futile = |it: i32| depth <= NEAR_THE_HORIZON && it + FUTILITY * (depth + 1) <= alpha;
        standing.is_some_and(|standing| is_late || is_futile(standing))
    }
}

impl Search<'_> {
    /// Reverse futility pruning, and then null move pruning. Both rest on the mover's having some
    /// move that is better than none. The outer `None` says that the search must stop.
    #[inline(always)]
    pub(super) fn cutoff_without_a_move(
        &mut self,
        node: &Node,
        outset: Outset,
        estimate: i32,
    ) -> Option<Option<i32>> {
        let (Outset { depth, window, is_improving, .. }, board) = (outset, node.board);
        let forces_captures = self.known.habits.forces_captures;
        let margin = if forces_captures { REVERSE_FUTILITY_IF_FORCED } else { REVERSE_FUTILITY };
        let margin = margin * (2 * depth - i32::from(is_improving)) / 2;
        if depth <= NEAR_THE_HORIZON && estimate - margin >= window.beta {
            return Some(Some(estimate.midpoint(window.beta)));
        }
        let has_just_passed = node.parent.is_some_and(|(_, last)| last.is_pass());
        let may_pass = !has_just_passed && !forces_captures && board.moves_made == 0;
        if depth < 2 || estimate < window.beta || !may_pass || !self.has_moves_to_spare(board) {
            return Some(None);
        }
        let mut passed = board.copy();
        passed.pass_turn(true);
        passed.last_move = None;
        let reduction = 3 + depth / 3 + ((estimate - window.beta) / 200).min(3);
        let next = node.child(self.chess, Move::pass(), &passed);
        let value = self.value_to_the_parent(&next, (depth - reduction).max(0), window)?;
        Some((value >= window.beta).then(|| if is_decisive(value) { window.beta } else { value }))
    }

    /// With only pawns and a royal piece, every move may do harm.
    fn has_moves_to_spare(&self, board: &Board) -> bool {
        let pieces = &self.chess.pieces;
        (board.side(board.turn) & !pieces.royals(board))
            .any(|square| !pieces.is_pawn(board.get(square)))
    }

    /// Exchange pruning. Where something is tallied, a check may be worth a piece.
    #[inline(always)]
    pub(super) fn gives_too_much(&self, board: &Board, chosen: Move, depth: i32) -> bool {
        let allowed = if is_quiet(board, chosen) { 25 * depth * depth } else { 100 * depth };
        let may_count =
            || self.chess.rules.tally().is_some() && self.chess.gives_check(board, chosen);
        depth <= NEAR_THE_HORIZON
            && !(self.gains(board, chosen, -allowed)
                || self.ends_the_game(board, chosen)
                || may_count())
    }

    /// The late move reduction, in plies, for the move that has led to `next`.
    #[inline(always)]
    pub(super) fn reduction(&self, next: &Node, outset: Outset, seen: usize) -> i32 {
        let quiet = next.parent.filter(|(node, chosen)| is_quiet(node.board, *chosen));
        let history =
            quiet.map_or(0, |(node, it)| self.notes.history.of_quiet(node.board, node.context, it));
        let hopes = [!outset.window.is_null(), next.is_in_check, outset.is_improving];
        let doubt = 1 - hopes.map(i32::from).iter().sum::<i32>();
        (late_move_reduction(outset.depth, seen) + doubt * PLY * 3 / 4 - history / 32) / PLY
    }
}

/// It grows with the logarithms of the depth and of the number of moves `seen`.
#[inline(always)]
pub fn late_move_reduction(depth: i32, seen: usize) -> i32 {
    static LOGARITHMS: LazyLock<[i32; 64]> =
        LazyLock::new(|| std::array::from_fn(|number| (11.0 * (number.max(1) as f32).ln()) as i32));
    PLY / 2 + LOGARITHMS[(depth as usize).min(63)] * LOGARITHMS[seen.min(63)]
}
