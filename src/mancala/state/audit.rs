//! Checks, in one position, that the rules keep their contracts: they give one answer to one
//! question, so that the tables agree with the plain path.

use kernel::evaluator::offered_moves;
use kernel::{Error, text};

use super::State;
use crate::{Bin, Mancala};

/// How often a move is explained, in search of the rule whose answers vary.
const TRIES: usize = 20;

impl Mancala {
    pub(crate) fn check_contracts(&self, state: &State) -> Result<(), Error> {
        for chosen in offered_moves(self, state) {
            let (from, _) = chosen.split();
            if !from.is_store() && self.sowing.lap(from) != self.sowings.lap(from) {
                return Err(Error::contract(self.sowing.id, "it gives two laps from one pit"));
            }
            let (mut plain, mut fast) = (state.clone(), state.clone());
            self.play_plainly(&mut plain, chosen);
            self.play_fast(&mut fast, chosen);
            if plain != fast || self.explanation(state, chosen) != self.explanation(state, chosen) {
                return Err(self.blame_changed_answer(state, chosen));
            }
            self.check_spent(state, chosen, &plain)?;
        }
        self.check_no_fault()
    }

    /// Fails if any move so far has met a broken contract.
    pub(crate) fn check_no_fault(&self) -> Result<(), Error> {
        match self.fault.get() {
            Some(fault) => Err(fault.clone()),
            None => Ok(()),
        }
    }

    /// Blames a rule whose events differ from one try to the next. If there is none, the fault lies
    /// with a rule whose answers were compiled.
    fn blame_changed_answer(&self, state: &State, chosen: Bin) -> Error {
        let tries = Vec::from_iter((0..TRIES).map(|_| self.explanation(state, chosen)));
        let varies = |event: &_| tries.iter().any(|events| !events.contains(event));
        if let Some(event) = tries.iter().flatten().find(|event| varies(event)) {
            return Error::contract(event.rule, "it gives two answers to one question");
        }
        let compiled = self.modifiers.iter().map(|rule| rule.id).chain([self.sowing.id]);
        Error::Input(format!(
            "a rule has changed its answer since the game was built: one of {}",
            text::joined(compiled, ", ")
        ))
    }

    /// A special move that says it is spent must not be offered, and must say so ever after.
    fn check_spent(&self, state: &State, chosen: Bin, next: &State) -> Result<(), Error> {
        for (index, rule) in self.specials.iter().enumerate() {
            let is_spent =
                |state: &State| rule.is_spent(&self.board_for(&rule.slot, &state.stones));
            let is_chosen = chosen.special() == Some(index);
            if is_spent(state) && (is_chosen || !is_spent(next)) {
                let reason = "it says that it is spent, and can still be played";
                return Err(Error::contract(rule.id, reason));
            }
        }
        Ok(())
    }
}
