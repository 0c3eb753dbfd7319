//! What the commands and the page ask of the searches in this folder.

use std::ops::RangeInclusive;

use kernel::learning::Learner;
use kernel::{Advice, Computer, Effort, Error, Learnt, RuleSet, Solution, Solver, text};

use crate::roles::*;
use crate::{Mancala, State, computer, search};

struct MancalaSolver;

kernel::capability!(MancalaSolver: Solver<Mancala>);

impl Solver<Mancala> for MancalaSolver {
    fn advise(&self, game: &Mancala, state: &State, effort: &Effort) -> Result<Advice, Error> {
        game.monitor.checked(effort.run(|| search::advise(game, state, effort)))
    }

    /// With no depth, it looks for a proof.
    fn computer_move(
        &self,
        game: &Mancala,
        state: &State,
        computer: &mut Computer,
    ) -> Result<Bin, Error> {
        if let Some(depth) = computer.effort().depth_limit() {
            return game.monitor.checked(computer::choose(game, state, computer, depth));
        }
        let advice = self.advise(game, state, computer.effort())?;
        computer.follow(game, state, &advice, 0.0)
    }

    fn learn(
        &self,
        game: &Mancala,
        set: &RuleSet,
        lessons: u32,
        effort: &Effort,
    ) -> Result<Option<Learnt>, Error> {
        game.tutor().teach(game, set, lessons, effort).map(Some)
    }

    fn strengths(&self) -> RangeInclusive<u8> {
        1..=3
    }

    fn describe_level(&self, _game: &Mancala, computer: &Computer) -> Option<String> {
        let depth = computer.effort().depth_limit()?;
        let or_more = if depth < computer::DEEP { "" } else { " or more" };
        Some(format!("{} ahead{or_more}", text::counted(depth, "move")))
    }

    fn solve(&self, game: &Mancala, state: &State, effort: &Effort) -> Result<Solution, Error> {
        game.monitor.checked(effort.run(|| search::solve(game, state, effort)))
    }
}
