//! A small alpha-beta search, one ply deeper each time, for as long as it may.

use std::cmp::Reverse;
use std::time::Duration;

use super::worth::Worth;
use super::{Action, Board, Chess, Finish, Move, Moves, State};
use kernel::limits;
use kernel::{Advice, Choice, Deadline, Effort, Error, Evaluator, Refusal};

const PATIENCE: Duration = Duration::from_secs(1);
const WIN: i32 = 1_000_000;
/// Captures are followed for this many plies past the search's depth.
const CAPTURES: i32 = 4;
/// A win this far off, or nearer, is one that the search has seen.
const LONGEST_WIN: i32 = 100;

pub(super) fn advise(chess: &Chess, state: &State, effort: &Effort) -> Result<Advice, Error> {
    let mut values: Vec<(Move, i32)> =
        chess.legal(state).iter().map(|chosen| (chosen, 0)).collect();
    if values.is_empty() {
        return Err(Refusal::game_over().into());
    }
    let patience = effort.depth_limit().is_none().then_some(PATIENCE);
    let deadline = Deadline::after(effort.time_limit().or(patience));
    let mut search = Search {
        chess,
        worth: Worth::new(chess),
        deadline: Deadline::after(None),
        positions: 0,
        killers: Vec::new(),
    };
    for depth in 1..=effort.depth_limit().unwrap_or(limits::DEPTH).max(1) {
        effort.report(&format!("looking {depth} plies ahead"), None);
        let deeper = values
            .iter()
            .map(|&(chosen, _)| Some((chosen, search.first_move(state, chosen, depth as i32)?)));
        let Some(deeper) = deeper.collect() else { break };
        values = deeper;
        if values.iter().any(|(_, value)| *value >= WIN - depth as i32) {
            break;
        }
        // One ply takes no time, and there must be some answer.
        search.deadline = deadline;
    }
    let choices = values.into_iter().map(|(chosen, value)| {
        let (action, plies) = (Action::Move(chosen), WIN - value.abs());
        let mut choice = Choice::new(chess.write_move(state, action), f64::from(value) / 100.0);
        choice.note = chess.label(state, action);
        if plies <= LONGEST_WIN {
            choice.note +=
                &format!(", {} in {}", if value > 0 { "wins" } else { "loses" }, (plies + 1) / 2);
        }
        choice
    });
    Ok(Advice::new(choices.collect(), "the mover's lead in pawns; a win is near 10000", false))
}

struct Search<'a> {
    chess: &'a Chess,
    worth: Worth,
    deadline: Deadline,
    positions: u64,
    /// For each ply, the last move that refuted something there.
    killers: Vec<Option<Move>>,
}

impl Search<'_> {
    /// The first move is made in the real game, where draws and repetitions count.
    fn first_move(&mut self, state: &State, chosen: Move, depth: i32) -> Option<i32> {
        let mut next = state.clone();
        self.chess.play(&mut next, Action::Move(chosen));
        if self.chess.outcome(&next).is_some_and(|outcome| outcome.winners.is_empty()) {
            return Some(0);
        }
        let value = -self.value(&next.board, depth - 1, 1, -WIN, WIN)?;
        // Going round in circles leads towards a draw, so it halves the lead.
        Some(if next.board.repetitions > 1 && value.abs() < WIN - LONGEST_WIN {
            value / 2
        } else {
            value
        })
    }

    /// The value to the mover, or nothing if time has run out.
    fn value(
        &mut self,
        board: &Board,
        depth: i32,
        ply: usize,
        mut alpha: i32,
        beta: i32,
    ) -> Option<i32> {
        self.positions += 1;
        if self.positions.is_multiple_of(1024) && self.deadline.has_passed() {
            return None;
        }
        let (chess, mut moves) = (self.chess, Moves::default());
        let worth_of = |finish| match finish {
            Some((Finish::Win(winner), _)) => {
                (WIN - ply as i32) * if winner == board.turn { 1 } else { -1 }
            }
            _ => 0,
        };
        if let Some(decision) = chess.ending(board) {
            return Some(worth_of(Some(decision)));
        }
        chess.list_moves(board, &mut moves);
        if moves.count() == 0 {
            return Some(worth_of(chess.impasse(board)));
        } else if chess.drawn_by(board).is_some() {
            return Some(0);
        }
        if depth <= 0 {
            let count = moves.count();
            moves.retain_captures(board);
            // A mover who has nothing but captures cannot choose to stand still.
            if moves.count() < count || depth <= -CAPTURES {
                alpha = alpha.max(self.worth.lead(chess, board));
            }
            if alpha >= beta || depth <= -CAPTURES {
                return Some(alpha);
            }
        }
        self.killers.resize(self.killers.len().max(ply + 1), None);
        let mut ordered: Vec<_> =
            moves.iter().map(|chosen| (self.promise(board, chosen, ply), chosen)).collect();
        ordered.sort_by_key(|(promise, _)| Reverse(*promise));
        for (_, chosen) in ordered {
            let mut next = *board;
            chess.advance(&mut next, chosen);
            alpha = alpha.max(-self.value(&next, depth - 1, ply + 1, -beta, -alpha)?);
            if alpha >= beta {
                self.killers[ply] = Some(chosen);
                break;
            }
        }
        Some(alpha)
    }

    /// Rich captures by cheap pieces come first.
    fn promise(&self, board: &Board, chosen: Move, ply: usize) -> i32 {
        let (piece, worth) = (board.get(chosen.from), &self.worth);
        let gain = worth.of(chosen.promotion.or(piece), chosen.to) - worth.of(piece, chosen.from);
        let capture = board.victim(chosen).map_or(0, |victim| {
            16 * worth.of(Some(victim), chosen.taken) - worth.of(piece, chosen.from)
        });
        gain + capture + if self.killers[ply] == Some(chosen) { 500 } else { 0 }
    }
}
