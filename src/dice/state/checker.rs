//! What cases, examples and the conformance check ask of the game.

use kernel::{Checker, Error, Evaluator, Refusal, text};

use crate::{BAD_DICE, BOX_FORBIDDEN, BOX_USED, Dice, NO_SUCH_BOX, State};

pub(crate) struct DiceChecker;

impl Checker<Dice> for DiceChecker {
    fn audit(&self, game: &Dice, state: &State) -> Result<(), Error> {
        game.audit.check(game, state)
    }

    fn codes(&self, game: &Dice) -> Vec<&'static str> {
        let mut codes = vec![Refusal::GAME_OVER, BAD_DICE, NO_SUCH_BOX, BOX_USED];
        if game.joker.is_some() || !game.restrictions.is_empty() {
            codes.push(BOX_FORBIDDEN);
        }
        codes
    }

    fn case_state(&self, game: &Dice, state: &State, _expected: &str) -> String {
        text::joined(game.scores(state), ",")
    }

    /// A box's example may be just a roll, which is then scored in that box.
    fn example(&self, game: &Dice, rule: &str, given: &str) -> Option<Result<String, Error>> {
        let is_moves_or_a_position = given.contains([':', '/']);
        if is_moves_or_a_position {
            return None;
        }
        let index = game.boxes.iter().position(|scored| scored.rule == rule)?;
        let scores = given.parse().and_then(|roll| game.score(&roll));
        Some(scores.map(|scores| scores.0[index].1.to_string()).map_err(Error::from))
    }
}
