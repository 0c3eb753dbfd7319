//! What cases, examples and the conformance check ask of the game.

use kernel::{Checker, Error, Evaluator, Refusal, Turn, text};

use crate::{BAD_PINS, Bowling, INCOMPLETE, NOT_OFFERED, State};

struct BowlingChecker;

kernel::capability!(BowlingChecker: Checker<Bowling>);

impl Checker<Bowling> for BowlingChecker {
    fn audit(&self, game: &Bowling, state: &State) -> Result<(), Error> {
        game.audit_total(state)
    }

    fn codes(&self, game: &Bowling) -> Vec<&'static str> {
        let mut codes = vec![Refusal::GAME_OVER, BAD_PINS, INCOMPLETE];
        if !game.rules.specials.is_empty() {
            codes.push(NOT_OFFERED);
        }
        codes
    }

    fn case_state(&self, game: &Bowling, state: &State, _expected: &str) -> String {
        match game.turn(state) {
            Turn::Over(_) => text::joined(game.scores(state), ","),
            _ => INCOMPLETE.into(),
        }
    }

    /// A bowling rule's example is one bowler's line, whole or in progress, and gives the total so
    /// far. One that is written `position => balls` is left to the kernel, as in any game.
    fn example(&self, game: &Bowling, _rule: &str, given: &str) -> Option<Result<String, Error>> {
        if given.contains("=>") {
            return None;
        }
        match game.read_line(given).and_then(|balls| game.sheet_of(0, &balls)) {
            Ok(sheet) => Some(Ok(sheet.total.to_string())),
            Err(error) => match error.cause() {
                Error::Refused(refusal) => Some(Ok(refusal.code.into())),
                _ => Some(Err(error)),
            },
        }
    }
}
