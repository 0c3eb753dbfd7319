//! Taking things back. A history holds corrections among its moves, and undo takes back the latest
//! of either.

use super::session::Correction;
use crate::{Entry, Error, Session};

impl Session {
    /// Puts other `moves` in place of all those so far, as one step that [`undo`](Self::undo) takes
    /// back.
    #[doc(hidden)]
    pub fn correct(&mut self, moves: &[String]) -> Result<(), Error> {
        let (mut old, mut corrected) = (self.moves(), self.replayed(self.game(), moves)?);
        let new = corrected.moves();
        if new != old {
            let at = old.iter().zip(&new).take_while(|(old, new)| old == new).count();
            let replaced = old.split_off(at);
            corrected.corrections.push(Correction { after: new.len(), at, replaced });
            *self = corrected;
        }
        Ok(())
    }

    /// Takes back the last thing that a person did: a move, with every move after it, a correction
    /// or a [conclusion](Self::conclude). Returns whether there was one.
    pub fn undo(&mut self) -> bool {
        if self.position.concluded.take().is_some() {
            return true;
        }
        let Some(kept) = self.kept_by_undo() else { return false };
        let (mut moves, mut corrections) = (self.moves(), self.corrections.clone());
        let undone = corrections.pop_if(|_| self.latest_correction().is_some());
        moves.truncate(kept);
        moves.extend(undone.into_iter().flat_map(|correction| correction.replaced));
        let game = self.game().fault().map(|()| self.game().clone());
        let game = game.or_else(|_| self.game().set().build());
        let Ok(earlier) = game.and_then(|game| self.replayed(&game, &moves)) else { return false };
        *self = earlier;
        self.corrections = corrections;
        true
    }

    /// How many entries of the history [`undo`](Self::undo) would leave as they are, if there is
    /// anything for it to take back.
    #[doc(hidden)]
    pub fn kept_by_undo(&self) -> Option<usize> {
        if self.position.concluded.is_some() {
            return Some(self.history().len());
        }
        self.latest_correction().map(|it| it.at).or_else(|| self.last_move_by_a_person())
    }

    /// The last correction, unless a person has moved since.
    fn latest_correction(&self) -> Option<&Correction> {
        let last_move = self.last_move_by_a_person();
        self.corrections.last().filter(|it| last_move.is_none_or(|index| index < it.after))
    }

    fn last_move_by_a_person(&self) -> Option<usize> {
        let by_a_person = |entry: &Entry| entry.player.is_some_and(|seat| self.is_person(seat));
        self.history().iter().rposition(by_a_person)
    }
}
