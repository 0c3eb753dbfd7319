//! Advice: a value for every legal move, from a search that is not selective.

use kernel::learning::Learner;
use kernel::{Advice, Choice, Effort, Error, Evaluator, limits};

use super::computer::positions_for;
use super::context::{Notes, Search};
use super::node::{LONGEST_WIN, Node, WIN};
use super::root::{RootMove, deadline, root_moves};
use super::window::Window;
use crate::{Action, Chess, State};

pub(crate) fn advise(chess: &Chess, state: &State, effort: &Effort) -> Result<Advice, Error> {
    let (mut moves, network) = (root_moves(chess, state)?, chess.tutor().network());
    let positions = positions_for(effort.depth_limit().map_or(limits::DEPTH, |depth| 2 * depth));
    let mut notes = Notes::new(positions.min(1 << 20), effort.memory_bytes());
    let (mut search, deadline) =
        (Search::new(chess, state, &network, &mut notes), deadline(effort));
    (search.is_selective, search.effort) = (false, Some(effort));
    let first = Node::root(chess, &state.board);
    for depth in 1..=effort.depth_limit().unwrap_or(limits::DEPTH).max(1) as i32 {
        let doing = format!("looking {depth} plies ahead");
        let values = moves.iter().enumerate().map(|(done, root)| {
            effort.report(&doing, Some(done as f64 / moves.len() as f64));
            search.value_of_move(&first, root.chosen, depth, Window::WHOLE)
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
