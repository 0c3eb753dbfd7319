//! Checking a game's rules, and running its cases and examples.

use super::registration::{General, registered};
use crate::evaluator::legal_moves;
use crate::{Error, Evaluator, Random};

/// One reason to refuse a case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Objection {
    /// Its error code.
    pub code: &'static str,
    /// What it objects to, if a program may well overlook just that: `a bin below 0`.
    pub to: Option<&'static str>,
}

/// Finds the faults of the rules of the game `E`. Register one with [`capability!`](crate::capability!).
pub trait Checker<E: Evaluator>: Sync {
    /// Refuses the `state` that a game starts in, if a rule makes the setup fail for this seed.
    fn check_start(&self, _game: &E, _state: &E::State, _seed: u64) -> Result<(), Error> {
        Ok(())
    }

    /// Probable mistakes in the set that do not stop it from being played.
    fn warnings(&self, _game: &E) -> Vec<Error> {
        Vec::new()
    }

    /// Checks that the rules keep their contracts in this state. The conformance check calls it in
    /// each position of its random games.
    fn audit(&self, _game: &E, _state: &E::State) -> Result<(), Error> {
        Ok(())
    }

    /// Moves that are worth trying in a case, written as a case has them, whether legal or not. By
    /// default they are the legal ones.
    fn case_moves(&self, game: &E, state: &E::State, _random: &mut Random) -> Vec<String> {
        legal_moves(game, state).into_iter().map(|chosen| game.write_move(state, chosen)).collect()
    }

    /// Every error code that applies to a move that is refused, and not just the first. With no
    /// move, it is those that apply to a case that stops here. The game may be over.
    fn objections(&self, _game: &E, _state: &E::State, _typed: Option<&str>) -> Vec<Objection> {
        Vec::new()
    }

    /// The state, written as a case file's expected result. If there are several forms, it uses the
    /// same one as `expected`.
    fn case_state(&self, game: &E, state: &E::State, _expected: &str) -> String {
        game.write_position(state)
    }

    /// Runs an example of `rule` that has a form of the game's own, such as a single roll. Returns
    /// `None` if the example is a list of moves.
    fn example(&self, _game: &E, _rule: &str, _given: &str) -> Option<Result<String, Error>> {
        None
    }
}

impl<E: Evaluator> Checker<E> for General {}

/// The [`Checker`] of the game `E`: its own, or else one with every default.
pub fn checker<E: Evaluator>() -> &'static dyn Checker<E> {
    registered::<dyn Checker<E>>().next().unwrap_or(&General)
}
