//! Advice, and the computer's move: an alpha-beta search, one ply deeper each time.
//!
//! Advice values every move in full. The computer needs only the best one, and above level 2 it
//! skips the moves that look hopeless ([`alpha_beta`]), which lets it see twice as far.

mod alpha_beta;
mod evaluation;
mod game_phase;
mod move_order;
mod transposition;

use std::cmp::Reverse;
use std::time::Duration;

use kernel::{Advice, Choice, Computer, Deadline, Effort, Error, Evaluator, Refusal, limits};

use self::alpha_beta::{LONGEST_WIN, Search, WIN};
pub(crate) use self::evaluation::Worth;
use crate::{Action, Chess, Finish, Move, State};

const PATIENCE: Duration = Duration::from_secs(1);
/// A computer that looks no further than this tries every move.
const FULL_WIDTH: u32 = 2;
/// One that looks further goes past its depth while it has seen fewer positions than this, as it has
/// when few pieces are left. That is what it takes to finish a won ending.
const FEW_POSITIONS: u64 = 600;
/// It gives up on its last ply past this many positions, doubled for each ply of its depth.
const MANY_POSITIONS: u64 = 60;
/// In hundredths of a pawn: how much it may give up to vary an opening.
const OPENING_SLACK: usize = 30;

pub(crate) fn advise(chess: &Chess, state: &State, effort: &Effort) -> Result<Advice, Error> {
    let mut moves = first_moves(chess, state)?;
    let worth = chess.worth.get_or_init(|| Worth::new(chess));
    let (mut search, deadline) = (Search::new(chess, worth, effort, false), deadline(effort));
    for depth in 1..=effort.depth_limit().unwrap_or(limits::DEPTH).max(1) as i32 {
        let doing = format!("looking {depth} plies ahead");
        let values = moves.iter().enumerate().map(|(done, first)| {
            effort.report(&doing, Some(done as f64 / moves.len() as f64));
            first.search(&mut search, state, depth, -WIN, WIN)
        });
        let Some(values) = values.collect::<Option<Vec<_>>>() else { break };
        moves.iter_mut().zip(values).for_each(|(first, value)| first.value = value);
        if moves.iter().any(|first| first.value >= WIN - depth) {
            break;
        }
        // One ply takes no time, and there must be some answer.
        search.deadline = deadline;
    }
    let choices = moves.into_iter().map(|FirstMove { chosen, value, .. }| {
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

pub(crate) fn choose(
    chess: &Chess,
    state: &State,
    computer: &mut Computer,
) -> Result<Action, Error> {
    let mut moves = first_moves(chess, state)?;
    // The first of two equal moves is played, so they are shuffled.
    for index in 0..moves.len() {
        if computer.varies_its_play() {
            moves[index].whim = computer.random().below(OPENING_SLACK) as i32;
        }
        moves.swap(index, computer.random().below(index + 1));
    }
    let effort = computer.effort();
    let wanted = effort.depth_limit().unwrap_or(limits::DEPTH);
    let (worth, is_selective) =
        (chess.worth.get_or_init(|| Worth::new(chess)), wanted > FULL_WIDTH);
    let placed = is_selective.then(|| worth.placed(chess, &state.board));
    let mut search = Search::new(chess, placed.as_ref().unwrap_or(worth), effort, is_selective);
    let deadline = deadline(effort);
    for depth in 1..=limits::DEPTH {
        effort.report("thinking", None);
        let most = if is_selective && depth >= wanted {
            MANY_POSITIONS << wanted.min(40)
        } else {
            u64::MAX
        };
        let is_finished =
            put_the_best_first(&mut search, state, &mut moves, depth as i32, most).is_some();
        let is_deep_enough =
            depth >= wanted && (!is_selective || search.positions >= FEW_POSITIONS);
        let is_decided = moves.len() == 1 || moves[0].value.abs() >= WIN - depth as i32;
        if !is_finished || is_deep_enough || is_decided {
            break;
        }
        search.deadline = deadline;
    }
    effort.check_cancelled()?;
    Ok(claim(chess, state, moves[0].value).unwrap_or(Action::Move(moves[0].chosen)))
}

pub(crate) fn describe(computer: &Computer) -> Option<String> {
    Some(match computer.effort().depth_limit()? {
        1 => "1 ply ahead".into(),
        depth @ ..=FULL_WIDTH => format!("{depth} plies ahead"),
        depth => format!("about {depth} plies ahead"),
    })
}

fn deadline(effort: &Effort) -> Deadline {
    Deadline::after(effort.time_limit().or(effort.depth_limit().is_none().then_some(PATIENCE)))
}

/// A claim that wins, or that draws a game whose `value` is no better.
fn claim(chess: &Chess, state: &State, value: i32) -> Option<Action> {
    let board = &state.board;
    let is_worth_it = |finish| match finish {
        Finish::Win(winner) => winner == board.turn,
        Finish::Draw => value <= 0,
    };
    let index =
        chess.rules.claims.iter().position(|rule| {
            chess.ask(rule, board, |view| rule.finish(view)).is_ok_and(is_worth_it)
        });
    index.map(Action::Claim)
}

/// Nothing, if time runs out or the search passes the `most` positions. The first move is then the
/// best of those that were tried.
fn put_the_best_first(
    search: &mut Search,
    state: &State,
    moves: &mut [FirstMove],
    depth: i32,
    most: u64,
) -> Option<()> {
    moves[0].value = moves[0].search(search, state, depth, -WIN, WIN)?;
    for index in 1..moves.len() {
        let (best, other) = (&moves[0], &moves[index]);
        let to_beat = best.value + best.whim - other.whim;
        // Most moves are shown to be no better by a narrow search, and late ones by a shallow one.
        let reduction = search.reduction(&state.board, other.chosen, depth, index);
        let mut value = other.search(search, state, depth - reduction, to_beat, to_beat + 1)?;
        if value > to_beat {
            value = other.search(search, state, depth, to_beat, WIN)?;
        }
        moves[index].value = value;
        if value > to_beat {
            moves[..=index].rotate_right(1);
        } else if search.positions > most {
            return None;
        }
    }
    if depth == 1 {
        moves[1..].sort_by_key(|first| Reverse(first.value));
    }
    Some(())
}

/// A move from the game's own position, where its past counts.
struct FirstMove {
    chosen: Move,
    is_a_draw: bool,
    is_a_repetition: bool,
    value: i32,
    /// What is added to its value, to vary an opening.
    whim: i32,
}

fn first_moves(chess: &Chess, state: &State) -> Result<Vec<FirstMove>, Error> {
    let legal = chess.legal(state);
    let moves = legal.iter().map(|chosen| {
        let mut next = state.clone();
        chess.play_move(&mut next, chosen);
        let is_a_repetition = next.board.repetitions > 1;
        // The search sees every other draw for itself.
        let is_a_draw =
            is_a_repetition && chess.outcome(&next).is_some_and(|end| end.winners.is_empty());
        FirstMove { chosen, is_a_draw, is_a_repetition, value: 0, whim: 0 }
    });
    let moves = Vec::from_iter(moves);
    if moves.is_empty() { Err(Refusal::game_over().into()) } else { Ok(moves) }
}

impl FirstMove {
    fn search(
        &self,
        search: &mut Search,
        state: &State,
        depth: i32,
        alpha: i32,
        beta: i32,
    ) -> Option<i32> {
        if self.is_a_draw {
            return Some(0);
        } else if !self.is_a_repetition {
            return search.first_move(&state.board, self.chosen, depth, alpha, beta);
        }
        // Going round in circles leads towards a draw, so it halves the lead.
        let value = search.first_move(&state.board, self.chosen, depth, -WIN, WIN)?;
        Some(if value.abs() < WIN - LONGEST_WIN { value / 2 } else { value })
    }
}
