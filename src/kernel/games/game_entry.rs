//! A game before it is built.

use crate::{Effort, Error, Evaluator, Game, RuleSet};

/// A game with its type erased: its name, and the functions of `Evaluator` that need no built game.
#[doc(hidden)]
#[derive(Clone, Copy, Debug)]
pub struct GameEntry {
    pub(crate) name: &'static str,
    pub(crate) build: fn(RuleSet, &Effort) -> Result<Game, Error>,
    pub(crate) sequences: fn(&RuleSet) -> Vec<Vec<&'static str>>,
}

impl GameEntry {
    pub fn of<E: Evaluator>() -> Self {
        Self { name: E::NAME, build: Game::new::<E>, sequences: E::sequences }
    }
}
