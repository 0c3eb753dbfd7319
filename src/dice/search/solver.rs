//! What the commands and the page ask of the searches in this folder.

use kernel::evaluator::offered_moves;
use kernel::{Advice, Computer, Effort, Error, Evaluator, Points, Refusal, Solution, Solver};

use super::casual::Habit;
use super::solutions::{self, Solutions};
use super::{advice, approximate};
use crate::{Dice, Move, State};

struct DiceSolver;

kernel::capability!(DiceSolver: Solver<Dice>);

impl Solver<Dice> for DiceSolver {
    fn reviews(&self) -> bool {
        true
    }

    fn advise(&self, game: &Dice, state: &State, effort: &Effort) -> Result<Advice, Error> {
        run(game, effort, |effort| solutions(game).advise(game, state, effort))
    }

    fn hint(&self, game: &Dice, state: &State, effort: &Effort) -> Result<Advice, Error> {
        run(game, effort, |effort| solutions(game).hint(game, state, effort))
    }

    fn computer_move(
        &self,
        game: &Dice,
        state: &State,
        computer: &mut Computer,
    ) -> Result<Move, Error> {
        if let Some(habit) = Habit::of(computer) {
            approximate::check_memory(game, computer.effort())?;
            let (estimates, moves) = (solutions(game).estimates(game), offered_moves(game, state));
            let chosen = habit.choose(game, estimates, state, moves);
            return game.monitor.checked(chosen.ok_or_else(|| Refusal::game_over().into()));
        }
        // If the clock chose between perfect and approximate play, a seeded game would not repeat.
        let effort = computer.effort().untimed();
        let advice =
            run(game, &effort, |effort| solutions(game).computers_advice(game, state, effort))?;
        if advice.are_chances {
            // Among moves with the same chance to win, the first is the best for points.
            return Ok(game.read_move(state, &advice.moves[0].text)?);
        }
        // The dice already make each game different, so the computer need not vary its play.
        computer.follow(game, state, &advice, 0.0)
    }

    fn describe_level(&self, game: &Dice, computer: &Computer) -> Option<String> {
        if let Some(habit) = Habit::of(computer) {
            return Some(habit.words().into());
        }
        let is_exact = solutions(game).can_solve(game, &computer.effort().untimed()).ok()?;
        Some(if is_exact { "perfect play for points" } else { "approximate play" }.into())
    }

    fn solve(&self, game: &Dice, state: &State, effort: &Effort) -> Result<Solution, Error> {
        run(game, effort, |effort| solutions(game).solve(game, state, effort))
    }

    fn solve_for_target(
        &self,
        game: &Dice,
        state: &State,
        target: Points,
        effort: &Effort,
    ) -> Result<Solution, Error> {
        run(game, effort, |effort| solutions::solve_for_target(game, state, target, effort))
    }

    fn advise_for_target(
        &self,
        game: &Dice,
        state: &State,
        target: Points,
        effort: &Effort,
    ) -> Result<Advice, Error> {
        run(game, effort, |effort| advice::for_target(game, state, target, effort))
    }
}

/// Runs one of the solver's jobs. All its steps share one time limit.
fn run<T: Send>(
    game: &Dice,
    effort: &Effort,
    job: impl FnOnce(&Effort) -> Result<T, Error> + Send,
) -> Result<T, Error> {
    approximate::check_memory(game, effort)?;
    let effort = effort.started();
    game.monitor.checked(effort.run(|| job(&effort)))
}

fn solutions(game: &Dice) -> &Solutions {
    game.cache.get_or_init(Solutions::default)
}
