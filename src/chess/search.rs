//! A small alpha-beta search, one ply deeper each time, for as long as it may.

use std::cmp::Reverse;
use std::ops::Range;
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
        let (action, turns) = (Action::Move(chosen), WIN - value.abs());
        let mut choice = Choice::new(chess.write_move(state, action), f64::from(value) / 100.0);
        choice.note = chess.label(state, action);
        if turns <= LONGEST_WIN {
            choice.note +=
                &format!(", {} in {}", if value > 0 { "wins" } else { "loses" }, (turns + 1) / 2);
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
    /// For the start of each turn and for the rest of it, the last move that refuted something there.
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
        let value = self.value_after(&state.board, &next.board, depth - 1, 1, -WIN..WIN)?;
        // Going round in circles leads towards a draw, so it halves the lead.
        Some(if next.board.repetitions > 1 && value.abs() < WIN - LONGEST_WIN {
            value / 2
        } else {
            value
        })
    }

    /// The value of `next` to the player who moved there from `board`, and who may move again.
    fn value_after(
        &mut self,
        board: &Board,
        next: &Board,
        depth: i32,
        turns: usize,
        window: Range<i32>,
    ) -> Option<i32> {
        if next.turn == board.turn {
            self.value(next, depth, turns, window.start, window.end)
        } else {
            Some(-self.value(next, depth, turns, -window.end, -window.start)?)
        }
    }

    /// The value to the mover, or nothing if time has run out. So many `turns` have been begun.
    fn value(
        &mut self,
        board: &Board,
        depth: i32,
        turns: usize,
        mut alpha: i32,
        beta: i32,
    ) -> Option<i32> {
        self.positions += 1;
        if self.positions.is_multiple_of(self.chess.monitor.positions_between_checks())
            && (self.deadline.has_passed() || self.chess.monitor.has_failed())
        {
            return None;
        }
        let (chess, mut moves) = (self.chess, Moves::default());
        let worth_of = |finish| match finish {
            Some((Finish::Win(winner), _)) => {
                (WIN - turns as i32) * if winner == board.turn { 1 } else { -1 }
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
        let is_new_turn = board.moves_made == 0;
        let place = 2 * turns + usize::from(is_new_turn);
        self.killers.resize(self.killers.len().max(place + 1), None);
        if depth <= -CAPTURES {
            return Some(alpha.max(self.worth.lead(chess, board)));
        } else if depth <= 0 && is_new_turn {
            let count = moves.count();
            moves.retain_captures(board);
            // A mover who has nothing but captures cannot choose to stand still.
            if moves.count() < count {
                alpha = alpha.max(self.worth.lead(chess, board));
            }
            if alpha >= beta {
                return Some(alpha);
            }
        } else if depth <= 0 {
            // The turn is finished somehow, so that the other side gets to answer it.
            let quiet = moves.iter().filter(|&chosen| board.victim(chosen).is_none());
            let quiet = quiet.max_by_key(|&chosen| self.promise(board, chosen, place));
            moves.retain_captures(board);
            moves.others.extend(quiet);
        }
        let mut ordered: Vec<_> =
            moves.iter().map(|chosen| (self.promise(board, chosen, place), chosen)).collect();
        ordered.sort_by_key(|(promise, _)| Reverse(*promise));
        let turns = turns + usize::from(is_new_turn);
        for (_, chosen) in ordered {
            let mut next = *board;
            chess.advance(board, &mut next, chosen);
            alpha = alpha.max(self.value_after(board, &next, depth - 1, turns, alpha..beta)?);
            if alpha >= beta {
                self.killers[place] = Some(chosen);
                break;
            }
        }
        Some(alpha)
    }

    /// Rich captures by cheap pieces come first.
    fn promise(&self, board: &Board, chosen: Move, place: usize) -> i32 {
        let (piece, worth) = (board.get(chosen.from), &self.worth);
        let gain = worth.of(chosen.promotion.or(piece), chosen.to) - worth.of(piece, chosen.from);
        let capture = board.victim(chosen).map_or(0, |victim| {
            16 * worth.of(Some(victim), chosen.taken) - worth.of(piece, chosen.from)
        });
        gain + capture + if self.killers[place] == Some(chosen) { 500 } else { 0 }
    }
}
