//! The computer's move. It needs only the best one, so it can search less than advice does.

use std::cmp::Reverse;

use kernel::{Computer, Error, limits};

use super::alpha_beta::Search;
use super::evaluation::{Evaluation, WIN};
use super::root::{RootMove, deadline, root_moves};
use crate::{Action, Chess, Finish, State};

/// A computer that looks no more plies ahead than this tries every move. Any other is selective.
const FULL_WIDTH: u32 = 2;
/// A selective computer goes past its depth until it has seen this many positions. That happens
/// when few pieces are left, and lets it finish a won endgame.
const FEW_POSITIONS: u64 = 600;
/// It cuts its last ply short after this many positions, doubled for each ply of its depth.
const MANY_POSITIONS: u64 = 60;
/// In centipawns: how much it may give up to vary an opening.
const OPENING_SLACK: usize = 30;

pub(crate) fn choose(
    chess: &Chess,
    state: &State,
    computer: &mut Computer,
) -> Result<Action, Error> {
    let mut moves = root_moves(chess, state)?;
    // The first of two equal moves is played, so they are shuffled.
    for index in 0..moves.len() {
        if computer.varies_its_play() {
            moves[index].noise = computer.random().below(OPENING_SLACK) as i32;
        }
        moves.swap(index, computer.random().below(index + 1));
    }
    let effort = computer.effort();
    let wanted = effort.depth_limit().unwrap_or(limits::DEPTH);
    let is_selective = wanted > FULL_WIDTH;
    let mut evaluation = chess.cache.get_or_init(|| Evaluation::new(chess));
    let tapered;
    if is_selective {
        tapered = evaluation.for_game_phase(chess, &state.board);
        evaluation = &tapered;
    }
    let mut search = Search::new(chess, evaluation, effort, is_selective);
    let deadline = deadline(effort);
    for depth in 1..=limits::DEPTH {
        effort.report("thinking", None);
        let most_positions = if is_selective && depth >= wanted {
            MANY_POSITIONS << wanted.min(40)
        } else {
            u64::MAX
        };
        let is_finished =
            search_root(&mut search, state, &mut moves, depth as i32, most_positions).is_some();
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

/// A claim that wins, or that draws a game whose `value` is no better.
fn claim(chess: &Chess, state: &State, value: i32) -> Option<Action> {
    let board = &state.board;
    let is_worthwhile = |finish| match finish {
        Finish::Win(winner) => winner == board.turn,
        Finish::Draw => value <= 0 && chess.rules.tie_breaks.is_empty(),
    };
    let index =
        chess.rules.claims.iter().position(|rule| {
            chess.ask(rule, board, |view| rule.finish(view)).is_ok_and(is_worthwhile)
        });
    index.map(Action::Claim)
}

/// Searches each move, and brings the best to the front. Returns `None` if the search must stop or
/// passes `most_positions`; the front move is then the best of those that were tried.
pub(super) fn search_root(
    search: &mut Search,
    state: &State,
    moves: &mut [RootMove],
    depth: i32,
    most_positions: u64,
) -> Option<()> {
    moves[0].value = moves[0].search(search, state, depth, -WIN, WIN)?;
    for index in 1..moves.len() {
        let (best, other) = (&moves[0], &moves[index]);
        let to_beat = best.value + best.noise - other.noise;
        // Most moves are shown to be no better by a null-window search, reduced if they are late.
        let reduction = search.reduction(&state.board, other.chosen, depth, index);
        let mut value = other.search(search, state, depth - reduction, to_beat, to_beat + 1)?;
        if value > to_beat {
            value = other.search(search, state, depth, to_beat, WIN)?;
        }
        moves[index].value = value;
        if value > to_beat {
            moves[..=index].rotate_right(1);
        } else if search.positions > most_positions {
            return None;
        }
    }
    if depth == 1 {
        moves[1..].sort_by_key(|root| Reverse(root.value));
    }
    Some(())
}
