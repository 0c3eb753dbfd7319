//! What the commands and the page ask of the searches in this folder.

use kernel::{Advice, Computer, Effort, Error, Solution, Solver, text};

use crate::roles::*;
use crate::{Mancala, State, search};

/// How many stones a computer may give up, to vary an opening.
const OPENING_SLACK: f64 = 2.0;

struct MancalaSolver;

kernel::capability!(MancalaSolver: Solver<Mancala>);

impl Solver<Mancala> for MancalaSolver {
    fn advise(&self, game: &Mancala, state: &State, effort: &Effort) -> Result<Advice, Error> {
        game.monitor.checked(effort.run(|| search::advise(game, state, effort)))
    }

    fn computer_move(
        &self,
        game: &Mancala,
        state: &State,
        computer: &mut Computer,
    ) -> Result<Bin, Error> {
        let advice = self.advise(game, state, computer.effort())?;
        computer.follow(game, state, &advice, OPENING_SLACK)
    }

    fn describe_level(&self, _game: &Mancala, computer: &Computer) -> Option<String> {
        let depth = computer.effort().depth_limit()?;
        Some(format!("{} ahead", text::counted(depth, "move")))
    }

    fn solve(&self, game: &Mancala, state: &State, effort: &Effort) -> Result<Solution, Error> {
        game.monitor.checked(effort.run(|| search::solve(game, state, effort)))
    }
}
