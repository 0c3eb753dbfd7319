//! Holds the rules to their contracts in one position.

use kernel::evaluator::offered_moves;
use kernel::{Error, Evaluator, text};

use crate::{Bin, Mancala, State};

impl Mancala {
    pub(crate) fn check_contracts(&self, state: &State) -> Result<(), Error> {
        for chosen in offered_moves(self, state) {
            let (from, _) = chosen.split();
            if !from.is_store() && self.sowing.lap(from) != self.handfuls.lap(from) {
                return Err(Error::contract(self.sowing.id, "it gives two laps from one pit"));
            }
            let (mut plain, mut compiled) = (state.clone(), state.clone());
            self.make_by_hand(&mut plain, chosen);
            self.play(&mut compiled, chosen);
            if plain != compiled || self.explain(state, chosen) != self.explain(state, chosen) {
                return Err(self.changed_answer(state, chosen));
            }
            self.check_spent(state, chosen, &plain)?;
        }
        self.fault.get().cloned().map_or(Ok(()), Err)
    }

    /// Blames a rule whose events differ between two of several tries, or else the compiled ones.
    fn changed_answer(&self, state: &State, chosen: Bin) -> Error {
        let tries = Vec::from_iter((0..20).map(|_| self.explain(state, chosen)));
        let odd =
            tries.iter().flatten().find(|event| tries.iter().any(|events| !events.contains(event)));
        match odd {
            Some(event) => Error::contract(event.rule, "it gives two answers to one question"),
            None => Error::Input(format!(
                "a rule has changed its answer since the game was built: one of {}",
                text::joined(
                    self.modifiers.iter().map(|rule| rule.id).chain([self.sowing.id]),
                    ", "
                )
            )),
        }
    }

    /// A special move that says it is spent must not be offered, and must say so ever after.
    fn check_spent(&self, state: &State, chosen: Bin, next: &State) -> Result<(), Error> {
        for (index, rule) in self.specials.iter().enumerate() {
            let is_spent =
                |state: &State| rule.is_spent(&self.board_for(&rule.slot, &state.stones));
            if is_spent(state) && (chosen.split().1 == Some(index) || !is_spent(next)) {
                return Err(Error::contract(
                    rule.id,
                    "it says that it is spent, and can still be played",
                ));
            }
        }
        Ok(())
    }
}
