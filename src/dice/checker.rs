//! What cases, examples and the conformance check ask of the game.

use kernel::{Checker, Effort, Error, Evaluator, Refusal, text};

use crate::tables::{Tables, compiler};
use crate::{BAD_DICE, BOX_FORBIDDEN, BOX_USED, Dice, NO_SUCH_BOX, State};

/// Every set with a script is audited as it is built, so that must take no more than a moment.
const MAX_ANSWERS: usize = 1 << 16;

struct DiceChecker;

kernel::capability!(DiceChecker: Checker<Dice>);

impl Checker<Dice> for DiceChecker {
    /// Compiling the rules tests their answers. So this compiles the first turn, and the dice on the
    /// table.
    fn audit(&self, game: &Dice, state: &State) -> Result<(), Error> {
        let first_turn = game.first_audit.get_or_init(|| {
            match Tables::new(game, &game.blank_card(0), 1, MAX_ANSWERS, &Effort::default()) {
                Ok(_) | Err(Error::Limit(_)) => Ok(()),
                Err(error) => Err(error),
            }
        });
        first_turn.clone()?;
        if game.is_rolled(state) {
            compiler::check(game, state.card(), state.throw())?;
        }
        Ok(())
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
