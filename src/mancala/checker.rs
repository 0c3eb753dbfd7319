//! What cases and the conformance check ask of the game. The rules must give one answer to one
//! question, so that the tables agree with the plain path.

use kernel::evaluator::offered_moves;
use kernel::{Checker, Error, Objection, Random, text};

use crate::notation::explain::explanation;
use crate::notation::moves::{move_text, objections};
use crate::{Bin, Mancala, State};

/// How often a move is explained, in search of the rule whose answers vary.
const TRIES: usize = 20;

struct MancalaChecker;

kernel::capability!(MancalaChecker: Checker<Mancala>);

impl Checker<Mancala> for MancalaChecker {
    fn audit(&self, game: &Mancala, state: &State) -> Result<(), Error> {
        check_contracts(game, state)
    }

    /// Every bin, the numbers on either side of those, and the legal special moves.
    fn case_moves(&self, game: &Mancala, state: &State, _random: &mut Random) -> Vec<String> {
        let specials = offered_moves(game, state).into_iter().filter(|it| it.special().is_some());
        let numbers = (-1..=state.bins().len() as i64).map(|number| number.to_string());
        numbers.chain(specials.map(|chosen| move_text(game, state, chosen))).collect()
    }

    fn objections(&self, game: &Mancala, state: &State, typed: Option<&str>) -> Vec<Objection> {
        typed
            .and_then(|it| it.parse().ok())
            .map_or(Vec::new(), |number| objections(game, state, number))
    }

    fn case_state(&self, _game: &Mancala, state: &State, _expected: &str) -> String {
        text::joined(state.bins(), ",")
    }
}

pub(crate) fn check_contracts(game: &Mancala, state: &State) -> Result<(), Error> {
    for chosen in offered_moves(game, state) {
        let (from, _) = chosen.split();
        if !from.is_store() && game.sowing.lap(from) != game.sowings.lap(from) {
            return Err(Error::contract(game.sowing.id, "it gives two laps from one pit"));
        }
        let (mut plain, mut fast) = (state.clone(), state.clone());
        game.play_plainly(&mut plain, chosen);
        game.play_fast(&mut fast, chosen);
        if plain != fast || explanation(game, state, chosen) != explanation(game, state, chosen) {
            return Err(blame_changed_answer(game, state, chosen));
        }
        check_spent(game, state, chosen, &plain)?;
    }
    game.check_no_fault()
}

/// Blames a rule whose events differ from one try to the next. If there is none, the fault lies
/// with a rule whose answers were compiled.
fn blame_changed_answer(game: &Mancala, state: &State, chosen: Bin) -> Error {
    let tries = Vec::from_iter((0..TRIES).map(|_| explanation(game, state, chosen)));
    let varies = |event: &_| tries.iter().any(|events| !events.contains(event));
    if let Some(event) = tries.iter().flatten().find(|event| varies(event)) {
        return Error::contract(event.rule, "it gives two answers to one question");
    }
    let compiled = game.modifiers.iter().map(|rule| rule.id).chain([game.sowing.id]);
    Error::Input(format!(
        "a rule has changed its answer since the game was built: one of {}",
        text::joined(compiled, ", ")
    ))
}

/// A special move that says it is spent must not be offered, and must say so ever after.
fn check_spent(game: &Mancala, state: &State, chosen: Bin, next: &State) -> Result<(), Error> {
    for (index, rule) in game.specials.iter().enumerate() {
        let is_spent = |state: &State| rule.is_spent(&game.board_for(&rule.slot, &state.stones));
        let is_chosen = chosen.special() == Some(index);
        if is_spent(state) && (is_chosen || !is_spent(next)) {
            let reason = "it says that it is spent, and can still be played";
            return Err(Error::contract(rule.id, reason));
        }
    }
    Ok(())
}
