//! Alpha-beta search: the value of a position to its mover, looking so many plies ahead.
//!
//! `alpha` is what the mover can already get by other moves, and `beta` is the most that the
//! opponent will allow. A move that reaches `beta` is a *cutoff*, and no other need be tried. This
//! is a principal variation search: after the first move, each is given a cheap test of whether it
//! beats `alpha`, and is searched in full only if it does.
//!
//! A *selective* search also takes the usual risks, to see further. The *horizon* is where its
//! depth runs out, and a *quiet* move is one that does not capture.
//!
//! | technique | what it skips |
//! | --- | --- |
//! | reverse futility pruning | a position near the horizon where the mover is far above `beta` |
//! | futility pruning | quiet moves near the horizon, if the mover is far below `alpha` |
//! | late move pruning | quiet moves near the horizon, once many moves have been tried |
//! | late move reductions | one ply, for a quiet move that comes late in the order |
//!
//! Each rests on an assumption, such as that a capture gains what it takes. So it is used only if
//! the set has no rule of a role that could often make that false.

use kernel::{Deadline, Effort};

use super::evaluation::{Evaluation, LONGEST_WIN, Material, WIN};
use super::move_order::MoveOrder;
use super::transposition::{Bound, Entry, TranspositionTable};
use crate::engine::endings::Decision;
use crate::{Board, Chess, Finish, Move, Moves, Square, Squares};

/// Captures are followed for this many plies past the search's depth.
const QUIESCENCE_PLIES: i32 = 4;
/// In centipawns: the most that one quiet ply is assumed to change the evaluation by.
pub(super) const FUTILITY_MARGIN: i32 = 80;
/// So many moves are searched in full before any is reduced.
const UNREDUCED_MOVES: usize = 3;
/// Near the horizon, quiet moves are skipped after this many moves for each ply that is left.
const LATE_MOVE_PRUNING: usize = 4;

pub struct Search<'a> {
    pub(super) chess: &'a Chess,
    pub(super) evaluation: &'a Evaluation,
    effort: &'a Effort,
    pub deadline: Deadline,
    pub positions: u64,
    is_selective: bool,
    /// Whether a mover who is not in check is assumed to have a move that loses nothing, and so to
    /// be worth at least the static evaluation.
    pub(super) may_stand_pat: bool,
    /// Whether a move is also assumed to gain what it captures, and no more.
    pub(super) trusts_material: bool,
    table: TranspositionTable,
    pub(super) order: MoveOrder<'a>,
}

/// A position in the search.
pub(super) struct Node<'a> {
    pub(super) board: &'a Board,
    material: Material,
    /// How many turns have been begun since the search's first position.
    pub(super) turns: i32,
}

impl<'a> Search<'a> {
    pub fn new(
        chess: &'a Chess,
        evaluation: &'a Evaluation,
        effort: &'a Effort,
        is_selective: bool,
    ) -> Self {
        let may_stand_pat =
            is_selective && chess.rules.restrictions.is_empty() && chess.rules.turns.is_empty();
        Self {
            chess,
            evaluation,
            effort,
            deadline: Deadline::after(None),
            positions: 0,
            is_selective,
            may_stand_pat,
            trusts_material: may_stand_pat
                && chess.rules.endings.is_empty()
                && chess.rules.effects.is_empty(),
            table: TranspositionTable::new(effort),
            order: MoveOrder::new(evaluation),
        }
    }

    /// The value of a move to its mover, or `None` if the search must stop. Outside `alpha..beta`
    /// the value is only a bound.
    pub fn search_root_move(
        &mut self,
        board: &Board,
        chosen: Move,
        depth: i32,
        alpha: i32,
        beta: i32,
    ) -> Option<i32> {
        let root = Node { board, material: self.evaluation.material(self.chess, board), turns: 0 };
        self.chess.on_its_grid(|| self.value_of_move(&root, chosen, depth, alpha, beta))
    }

    /// `first`, and then the best moves that the table knows of, up to so many in all.
    pub fn expected_line(&self, board: &Board, first: Move, most: usize) -> Vec<Move> {
        let (mut line, mut board, mut next) = (Vec::new(), *board, Some(first));
        while let Some(chosen) = next.filter(|_| line.len() < most) {
            line.push(chosen);
            self.chess.make_move(&board.copy(), &mut board, chosen);
            let legal = self.chess.view(&board).moves();
            let entry =
                self.table.get(TranspositionTable::key(self.chess, &board, legal.listed.len()), 0);
            next = entry.map(|entry| entry.best).filter(|&best| legal.iter().any(|it| it == best));
        }
        line
    }

    /// The late move reduction, in plies, of a move that has `tried` others before it.
    pub fn reduction(&self, board: &Board, chosen: Move, depth: i32, tried: usize) -> i32 {
        let is_late = self.is_selective && depth >= 3 && tried >= UNREDUCED_MOVES;
        if is_late && !is_tactical(self.chess, board, chosen) { 1 } else { 0 }
    }

    #[inline(always)]
    pub(super) fn value_of_move(
        &mut self,
        node: &Node,
        chosen: Move,
        depth: i32,
        alpha: i32,
        beta: i32,
    ) -> Option<i32> {
        let mut board = node.board.copy();
        self.chess.make_move(node.board, &mut board, chosen);
        let material =
            self.evaluation.updated_material(self.chess, node.material, node.board, chosen, &board);
        let begins_a_turn = node.turns == 0 || node.board.moves_made == 0;
        let next = Node { board: &board, material, turns: node.turns + i32::from(begins_a_turn) };
        // A turn may have several moves, so the sign changes only if the mover does.
        if board.turn == node.board.turn {
            self.value(&next, depth - 1, alpha, beta)
        } else {
            Some(-self.value(&next, depth - 1, -beta, -alpha)?)
        }
    }

    fn value(&mut self, node: &Node, depth: i32, alpha: i32, beta: i32) -> Option<i32> {
        let (chess, board) = (self.chess, node.board);
        self.positions += 1;
        if self.must_stop() {
            return None;
        }
        if let Some(decision) = chess.ending(board) {
            return Some(node.final_value(chess, Some(decision)));
        }
        let is_drawn = chess.drawn_by(board).is_some();
        let static_eval = self.evaluation.evaluate(chess, board, node.material);
        let is_in_check = self.is_selective && chess.is_in_check(board, board.turn);
        let may_prune = self.may_stand_pat && !is_in_check && !is_drawn;
        // Reverse futility pruning.
        let is_far_ahead = static_eval - FUTILITY_MARGIN * depth.max(0) >= beta;
        if may_prune && depth <= 3 && is_far_ahead && !is_a_loss(beta) {
            return Some(static_eval);
        }
        let may_skip_quiescence = may_prune && self.trusts_material && depth <= 0;
        if may_skip_quiescence && !self.has_useful_capture(board, alpha - static_eval) {
            return Some(static_eval);
        }
        let mut moves = Moves::default();
        chess.list_moves(board, &mut moves);
        if moves.is_empty() {
            Some(node.final_value(chess, chess.impasse(board)))
        } else if is_drawn {
            Some(node.final_value(chess, None))
        } else if depth <= -QUIESCENCE_PLIES {
            Some(static_eval)
        } else if depth > 0 {
            let static_eval = may_prune.then_some(static_eval);
            self.search_moves(node, &mut moves, depth, static_eval, alpha, beta)
        } else {
            let stand_pat = if is_in_check { None } else { Some(static_eval) };
            self.quiescence(node, &mut moves, depth, stand_pat, alpha, beta)
        }
    }

    /// Whether time has run out, the job is cancelled, or a script has failed. It looks only now
    /// and then.
    #[inline(always)]
    fn must_stop(&self) -> bool {
        let monitor = &self.chess.monitor;
        let is_time_to_look = self.positions & (monitor.positions_between_checks() - 1) == 0;
        is_time_to_look
            && (self.deadline.has_passed() || self.effort.is_cancelled() || monitor.has_failed())
    }

    /// Tries the moves, best first. `static_eval` is given only if moves may be pruned or reduced.
    fn search_moves(
        &mut self,
        node: &Node,
        moves: &mut Moves,
        depth: i32,
        static_eval: Option<i32>,
        mut alpha: i32,
        beta: i32,
    ) -> Option<i32> {
        let (chess, board) = (self.chess, node.board);
        let key = TranspositionTable::key(chess, board, moves.listed.len());
        let stored = self.table.get(key, node.turns);
        if let Some(value) = stored.and_then(|entry| entry.cutoff(depth, alpha, beta)) {
            return Some(value);
        }
        let queue = self.order.queue(board, moves, stored.map(|entry| entry.best), node.turns);
        let (mut best, mut best_move) = (-WIN, Move::pass());
        let (mut bound, mut tried) = (Bound::Upper, 0);
        // So near the horizon, only a capture or a check can make much of a difference.
        let futility_eval = static_eval.filter(|_| self.trusts_material && depth <= 2);
        let mut tries_quiet_moves = true;
        loop {
            if tries_quiet_moves && let Some(static_eval) = futility_eval {
                let is_futile = static_eval + FUTILITY_MARGIN * depth <= alpha;
                let is_late = tried > LATE_MOVE_PRUNING * depth as usize;
                let needs_an_escape = tried > 0 && is_a_loss(best);
                if (is_futile || is_late) && !needs_an_escape {
                    tries_quiet_moves = false;
                    best = best.max(static_eval.min(alpha));
                    self.order.retain(&queue, |chosen| is_tactical(chess, board, chosen));
                }
            }
            let Some(chosen) = self.order.next(&queue) else {
                // No likely move caused a cutoff, so now the quiet moves are queued.
                if moves.by_piece.is_empty() {
                    break;
                } else if tries_quiet_moves {
                    self.order.queue_quiet(board, moves, |_| Squares::ALL);
                } else {
                    self.order
                        .queue_quiet(board, moves, |from| checking_squares(chess, board, from));
                    self.order.retain(&queue, |chosen| chess.gives_check(board, chosen));
                }
                continue;
            };
            let shortfall = futility_eval
                .map(|static_eval| if depth == 1 { alpha - static_eval } else { -WIN });
            if tried > 0 && shortfall.is_some_and(|it| self.is_a_poor_capture(board, chosen, it)) {
                continue;
            }
            let value = if tried == 0 || depth == 1 {
                self.value_of_move(node, chosen, depth, alpha, beta)?
            } else {
                let reduction =
                    static_eval.map_or(0, |_| self.reduction(board, chosen, depth, tried));
                // A null-window search shows cheaply that most moves are no better than `alpha`.
                match self.value_of_move(node, chosen, depth - reduction, alpha, alpha + 1)? {
                    value if value <= alpha || (reduction == 0 && value >= beta) => value,
                    _ => self.value_of_move(node, chosen, depth, alpha, beta)?,
                }
            };
            tried += 1;
            if value > best {
                (best, best_move) = (value, chosen);
            }
            if value >= beta {
                self.order.note_cutoff(board, chosen, depth, node.turns);
                bound = Bound::Lower;
                break;
            } else if value > alpha {
                (alpha, bound) = (value, Bound::Exact);
            }
        }
        self.order.close(queue);
        let entry = Entry { value: best, best: best_move, depth: depth as i8, bound };
        self.table.set(key, node.turns, entry);
        Some(best)
    }
}

pub(super) fn is_a_loss(value: i32) -> bool {
    value <= LONGEST_WIN - WIN
}

/// A capture, a promotion or a direct check.
#[inline(always)]
fn is_tactical(chess: &Chess, board: &Board, chosen: Move) -> bool {
    board.victim(chosen).is_some()
        || chosen.promotion.is_some()
        || is_direct_check(chess, board, chosen)
}

/// A check by the piece that moves.
#[inline(always)]
pub(super) fn is_direct_check(chess: &Chess, board: &Board, chosen: Move) -> bool {
    checking_squares(chess, board, chosen.from).contains(chosen.to)
        && chess.gives_check(board, chosen)
}

/// Where the piece on `from` would give check on an empty board. A dropped one could anywhere.
#[inline(always)]
fn checking_squares(chess: &Chess, board: &Board, from: Square) -> Squares {
    match (chess.pieces.royal(board, !board.turn), chess.pieces.kind_on(board, from)) {
        (Some(royal), Some(kind)) => kind.tables.attack_sources[royal.index()],
        (Some(_), None) => Squares::ALL,
        (None, _) => Squares::NONE,
    }
}

impl Node<'_> {
    /// What an end of the game is worth to the mover. A nearer win is worth more.
    fn final_value(&self, chess: &Chess, decision: Option<Decision>) -> i32 {
        let win = decision.filter(|(finish, _)| *finish != Finish::Draw);
        match win.or_else(|| chess.tie_break(self.board)) {
            Some((Finish::Win(winner), _)) if winner == self.board.turn => WIN - self.turns,
            Some((Finish::Win(_), _)) => self.turns - WIN,
            _ => 0,
        }
    }
}
