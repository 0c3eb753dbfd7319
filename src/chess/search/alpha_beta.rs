//! The value of a position, so many plies ahead, with captures followed a little further.
//!
//! It is a principal variation search with a transposition table. A *selective* search also takes
//! the usual risks: it stops where the mover is far ahead (reverse futility pruning), looks less far
//! after late quiet moves (late move reductions), and skips captures that lose material. Each is used
//! only if the set has no rule of a kind that would make a habit of misleading it.

use kernel::{Deadline, Effort};

use super::evaluation::{Material, Worth};
use super::move_order::Order;
use super::transposition::{Bound, Entry, Table};
use crate::state::endings::Decision;
use crate::{Board, Chess, Finish, Move, Moves, Square, Squares};

pub const WIN: i32 = 1_000_000;
/// A win this far off, or nearer, is one that the search has seen.
pub const LONGEST_WIN: i32 = 100;
/// Captures are followed for this many plies past the search's depth.
const CAPTURES: i32 = 4;
/// In hundredths of a pawn: the most that a ply is taken to change a calm position by.
const SWING: i32 = 80;
/// So many moves are searched in full before any is reduced.
const EARLY_MOVES: usize = 3;
/// Near the search's end, quiet moves are skipped once so many have been tried for each ply left.
const MOVES_A_PLY: usize = 4;

pub struct Search<'a> {
    chess: &'a Chess,
    worth: &'a Worth,
    effort: &'a Effort,
    pub deadline: Deadline,
    pub positions: u64,
    is_selective: bool,
    /// Whether a mover who is not in check can be taken to have some harmless move.
    may_stand_still: bool,
    /// Whether a move gains what it captures, and no more.
    captures_are_plain: bool,
    table: Table,
    order: Order<'a>,
}

/// A position in the search.
struct Node<'a> {
    board: &'a Board,
    material: Material,
    /// How many turns have been begun since the search's first position.
    turns: i32,
}

impl<'a> Search<'a> {
    pub fn new(chess: &'a Chess, worth: &'a Worth, effort: &'a Effort, is_selective: bool) -> Self {
        let may_stand_still =
            is_selective && chess.rules.restrictions.is_empty() && chess.rules.turns.is_empty();
        Self {
            chess,
            worth,
            effort,
            deadline: Deadline::after(None),
            positions: 0,
            is_selective,
            may_stand_still,
            captures_are_plain: may_stand_still
                && chess.rules.endings.is_empty()
                && chess.rules.effects.is_empty(),
            table: Table::new(effort),
            order: Order::new(worth),
        }
    }

    /// The value of a move to its mover, or nothing if time has run out. Outside `alpha..beta` it is
    /// only a bound.
    pub fn first_move(
        &mut self,
        board: &Board,
        chosen: Move,
        depth: i32,
        alpha: i32,
        beta: i32,
    ) -> Option<i32> {
        let root = Node { board, material: self.worth.material(self.chess, board), turns: 0 };
        self.value_of_move(&root, chosen, depth, alpha, beta)
    }

    /// How many plies less a move is searched at first, when so many were `tried` before it.
    pub fn reduction(&self, board: &Board, chosen: Move, depth: i32, tried: usize) -> i32 {
        let is_late = self.is_selective && depth >= 3 && tried >= EARLY_MOVES;
        i32::from(is_late && !is_sharp(self.chess, board, chosen))
    }

    #[inline(always)]
    fn value_of_move(
        &mut self,
        node: &Node,
        chosen: Move,
        depth: i32,
        alpha: i32,
        beta: i32,
    ) -> Option<i32> {
        let mut board = *node.board;
        self.chess.advance(node.board, &mut board, chosen);
        let next = Node {
            board: &board,
            material: self.worth.after(self.chess, node.material, node.board, chosen, &board),
            turns: node.turns + i32::from(node.turns == 0 || node.board.moves_made == 0),
        };
        if board.turn == node.board.turn {
            self.value(&next, depth - 1, alpha, beta)
        } else {
            Some(-self.value(&next, depth - 1, -beta, -alpha)?)
        }
    }

    fn value(&mut self, node: &Node, depth: i32, alpha: i32, beta: i32) -> Option<i32> {
        let (chess, board) = (self.chess, node.board);
        self.positions += 1;
        if self.positions & (chess.monitor.positions_between_checks() - 1) == 0
            && (self.deadline.has_passed()
                || self.effort.is_cancelled()
                || chess.monitor.has_failed())
        {
            return None;
        } else if let Some(decision) = chess.ending(board) {
            return Some(node.value_of(Some(decision)));
        }
        let is_drawn = chess.drawn_by(board).is_some();
        let lead = self.worth.lead(chess, board, node.material);
        let is_in_check = self.is_selective && chess.is_in_check(board, board.turn);
        let is_calm = self.may_stand_still && !is_in_check && !is_drawn;
        if is_calm && depth <= 3 && lead - SWING * depth.max(0) >= beta && !is_a_loss(beta) {
            return Some(lead);
        }
        if is_calm && self.captures_are_plain && depth <= 0 && !self.has_a_prey(board, alpha - lead)
        {
            return Some(lead);
        }
        let mut moves = Moves::default();
        chess.list_moves(board, &mut moves);
        if moves.is_empty() {
            Some(node.value_of(chess.impasse(board)))
        } else if is_drawn {
            Some(0)
        } else if depth <= -CAPTURES {
            Some(lead)
        } else if depth > 0 {
            self.try_every_move(node, &mut moves, depth, is_calm.then_some(lead), alpha, beta)
        } else {
            self.try_captures(node, &mut moves, depth, (!is_in_check).then_some(lead), alpha, beta)
        }
    }

    /// Only a calm position is given its `lead`.
    fn try_every_move(
        &mut self,
        node: &Node,
        moves: &mut Moves,
        depth: i32,
        lead: Option<i32>,
        mut alpha: i32,
        beta: i32,
    ) -> Option<i32> {
        let (chess, board) = (self.chess, node.board);
        let key = Table::key(chess, board, moves.others.len());
        let known = self.table.get(key, node.turns);
        if let Some(value) = known.and_then(|entry| entry.settles(depth, alpha, beta)) {
            return Some(value);
        }
        let queue = self.order.queue(board, moves, known.map(|entry| entry.best), node.turns);
        let (mut best, mut bound, mut tried) = ((-WIN, Move::pass()), Bound::AtMost, 0);
        // So near the end, only a capture or a check can make much of a difference.
        let firm_lead = lead.filter(|_| self.captures_are_plain && depth <= 2);
        let mut tries_quiet_moves = true;
        loop {
            if let Some(lead) = firm_lead
                && tries_quiet_moves
                && (tried == 0 || !is_a_loss(best.0))
                && (lead + SWING * depth <= alpha || tried > MOVES_A_PLY * depth as usize)
            {
                (tries_quiet_moves, best.0) = (false, best.0.max(lead.min(alpha)));
                self.order.retain(&queue, |chosen| is_sharp(chess, board, chosen));
            }
            let Some(chosen) = self.order.next(&queue) else {
                if moves.plain.is_empty() {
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
            let shortfall = firm_lead.map(|lead| if depth == 1 { alpha - lead } else { -WIN });
            if tried > 0 && shortfall.is_some_and(|it| self.is_a_poor_capture(board, chosen, it)) {
                continue;
            }
            let value = if tried == 0 || depth == 1 {
                self.value_of_move(node, chosen, depth, alpha, beta)?
            } else {
                let reduction = lead.map_or(0, |_| self.reduction(board, chosen, depth, tried));
                // A narrow search shows at little cost that most moves are no better.
                match self.value_of_move(node, chosen, depth - reduction, alpha, alpha + 1)? {
                    value if value <= alpha || reduction == 0 && value >= beta => value,
                    _ => self.value_of_move(node, chosen, depth, alpha, beta)?,
                }
            };
            tried += 1;
            if value > best.0 {
                best = (value, chosen);
            }
            if value >= beta {
                self.order.note_refutation(board, chosen, depth, node.turns);
                bound = Bound::AtLeast;
                break;
            } else if value > alpha {
                (alpha, bound) = (value, Bound::Exact);
            }
        }
        self.order.close(queue);
        self.table.set(
            key,
            node.turns,
            Entry { value: best.0, best: best.1, depth: depth as i8, bound },
        );
        Some(best.0)
    }

    /// Past the depth, the mover may capture or else rest on their `lead`. Without one, they are in
    /// check, and must answer that.
    fn try_captures(
        &mut self,
        node: &Node,
        moves: &mut Moves,
        depth: i32,
        lead: Option<i32>,
        alpha: i32,
        beta: i32,
    ) -> Option<i32> {
        let (board, mut best) = (node.board, -WIN);
        if board.moves_made > 0 {
            // The turn is finished somehow, so that the other side gets to answer it.
            let quiet = moves.iter().filter(|&chosen| board.victim(chosen).is_none());
            let quiet = quiet.max_by_key(|&chosen| self.order.score(board, chosen, node.turns));
            moves.retain_captures(board);
            moves.others.extend(quiet);
        } else if let Some(lead) = lead {
            // A mover who has nothing but captures cannot choose to stand still.
            if self.may_stand_still || moves.iter().any(|chosen| board.victim(chosen).is_none()) {
                best = lead;
            }
            moves.retain_captures(board);
        }
        if best >= beta {
            return Some(best);
        }
        let queue = self.order.queue(board, moves, None, node.turns);
        if lead.is_none() {
            self.order.queue_quiet(board, moves, |_| Squares::ALL);
        }
        while let Some(chosen) = self.order.next(&queue).filter(|_| best < beta) {
            let shortfall =
                lead.filter(|_| self.captures_are_plain).map(|lead| alpha.max(best) - lead);
            if shortfall.is_none_or(|shortfall| self.may_gain(board, chosen, shortfall)) {
                best = best.max(self.value_of_move(node, chosen, depth, alpha.max(best), beta)?);
            }
            // One quiet way out of check is as good as another.
            let is_an_escape = lead.is_none() && board.victim(chosen).is_none() && !is_a_loss(best);
            if is_an_escape && self.captures_are_plain {
                break;
            }
        }
        self.order.close(queue);
        Some(best)
    }

    /// Whether some piece is attacked whose capture could make up a `shortfall`. Most often none is,
    /// and the moves need not be listed.
    fn has_a_prey(&self, board: &Board, shortfall: i32) -> bool {
        let (own, occupied) = (board.side(board.turn), board.occupied());
        shortfall < 0
            || (board.side(!board.turn) & !self.chess.pieces.royals(board)).any(|square| {
                self.worth.of(board.get(square), square) + SWING > shortfall
                    && self.chess.is_attacked(board, square, board.turn, own, occupied)
            })
    }

    #[inline(always)]
    fn is_a_poor_capture(&self, board: &Board, chosen: Move, shortfall: i32) -> bool {
        board.victim(chosen).is_some()
            && !self.may_gain(board, chosen, shortfall)
            && !is_a_check(self.chess, board, chosen)
    }

    /// Whether a capture could make up a `shortfall`, and does not give a dearer piece for a cheaper.
    fn may_gain(&self, board: &Board, chosen: Move, shortfall: i32) -> bool {
        let gain = self.worth.of(board.victim(chosen), chosen.taken);
        let is_defended = || {
            let (by, stayers) = (!board.turn, !chosen.left());
            self.chess.is_attacked(board, chosen.to, by, board.side(by), board.occupied() & stayers)
        };
        let is_dear = self.worth.of(board.get(chosen.from), chosen.from) > gain + SWING;
        chosen.promotion.is_some() || gain + SWING > shortfall && !(is_dear && is_defended())
    }
}

fn is_a_loss(value: i32) -> bool {
    value <= LONGEST_WIN - WIN
}

#[inline(always)]
fn is_sharp(chess: &Chess, board: &Board, chosen: Move) -> bool {
    board.victim(chosen).is_some() || chosen.promotion.is_some() || is_a_check(chess, board, chosen)
}

/// A check by the piece that moves.
#[inline(always)]
fn is_a_check(chess: &Chess, board: &Board, chosen: Move) -> bool {
    checking_squares(chess, board, chosen.from).contains(chosen.to)
        && chess.gives_check(board, chosen)
}

/// Where the piece on `from` would give check on an empty board. A dropped one could anywhere.
#[inline(always)]
fn checking_squares(chess: &Chess, board: &Board, from: Square) -> Squares {
    match (chess.pieces.royal(board, !board.turn), chess.pieces.kind_on(board, from)) {
        (Some(royal), Some(kind)) => kind.tables.sources[royal.index()],
        (Some(_), None) => Squares::ALL,
        (None, _) => Squares::NONE,
    }
}

impl Node<'_> {
    /// What an end of the game is worth to the mover. A nearer win is worth more.
    fn value_of(&self, decision: Option<Decision>) -> i32 {
        match decision {
            Some((Finish::Win(winner), _)) if winner == self.board.turn => WIN - self.turns,
            Some((Finish::Win(_), _)) => self.turns - WIN,
            _ => 0,
        }
    }
}
