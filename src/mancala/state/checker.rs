//! What cases, examples and the conformance check ask of the game.

use kernel::{Checker, Error, text};

use crate::notation::moves::refusal_codes;
use crate::{Mancala, State};

pub(crate) struct MancalaChecker;

impl Checker<Mancala> for MancalaChecker {
    fn audit(&self, game: &Mancala, state: &State) -> Result<(), Error> {
        game.check_contracts(state)
    }

    fn codes(&self, game: &Mancala) -> Vec<&'static str> {
        refusal_codes(game)
    }

    fn case_state(&self, _game: &Mancala, state: &State, _expected: &str) -> String {
        text::joined(state.bins(), ",")
    }
}
