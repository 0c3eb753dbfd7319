//! Advice: a value for every legal move, from a search that is not selective.

use kernel::{Advice, Choice, Effort, Error, Evaluator, limits};

use super::alpha_beta::Search;
use super::evaluation::{Evaluation, LONGEST_WIN, WIN};
use super::root::{RootMove, deadline, root_moves};
use crate::{Action, Chess, State};

pub(crate) fn advise(chess: &Chess, state: &State, effort: &Effort) -> Result<Advice, Error> {
    let mut moves = root_moves(chess, state)?;
    let evaluation = chess.cache.get_or_init(|| Evaluation::new(chess));
    let (mut search, deadline) = (Search::new(chess, evaluation, effort, false), deadline(effort));
    for depth in 1..=effort.depth_limit().unwrap_or(limits::DEPTH).max(1) as i32 {
        let doing = format!("looking {depth} plies ahead");
        let values = moves.iter().enumerate().map(|(done, root)| {
            effort.report(&doing, Some(done as f64 / moves.len() as f64));
            root.search(&mut search, state, depth, -WIN, WIN)
        });
        let Some(values) = values.collect::<Option<Vec<_>>>() else { break };
        moves.iter_mut().zip(values).for_each(|(root, value)| root.value = value);
        if moves.iter().any(|root| root.value >= WIN - depth) {
            break;
        }
        // The first ply has no deadline, so that there is always some answer.
        search.deadline = deadline;
    }
    let choices = moves.into_iter().map(|RootMove { chosen, value, .. }| {
        let (action, turns) = (Action::Move(chosen), WIN - value.abs());
        let mut choice = Choice::new(chess.write_move(state, action), f64::from(value) / 100.0);
        choice.note = kernel::presenter().label(chess, state, action);
        if turns <= LONGEST_WIN {
            let verb = if value > 0 { "wins" } else { "loses" };
            choice.note += &format!(", {verb} in {}", (turns + 1) / 2);
        }
        choice
    });
    Ok(Advice::new(choices.collect(), "the mover's lead in pawns; a win is near 10000", false))
}
