//! What the commands and the page ask of the searches in this folder.

use kernel::{Advice, Computer, Effort, Error, Solver};

use crate::engine::perft::perft;
use crate::{Action, Chess, Moves, State, search};

struct ChessSolver;

kernel::capability!(ChessSolver: Solver<Chess>);

impl Solver<Chess> for ChessSolver {
    fn perft(&self, game: &Chess, state: &State, depth: u32) -> u64 {
        match state.claimed {
            Some(_) if depth > 0 => 0,
            _ => perft(game, &state.board, &mut vec![Moves::default(); depth as usize]),
        }
    }

    fn advise(&self, game: &Chess, state: &State, effort: &Effort) -> Result<Advice, Error> {
        game.monitor.checked(effort.run(|| search::advise(game, state, effort)))
    }

    fn computer_move(
        &self,
        game: &Chess,
        state: &State,
        computer: &mut Computer,
    ) -> Result<Action, Error> {
        game.monitor.checked(search::choose(game, state, computer))
    }

    fn describe_level(&self, _game: &Chess, computer: &Computer) -> Option<String> {
        search::describe(computer)
    }
}
