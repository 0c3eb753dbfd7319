//! Moves by the names that the set's [`Notation`](crate::Notation) gives them.
//!
//! A notation only writes. To read a name, each move is named and compared with it. So whatever
//! else a name says, such as what the move captures, is checked too.

use kernel::{Refusal, text};

use super::moves::NO_SUCH_BIN;
use crate::{Bin, Mancala, Side, State};

impl Mancala {
    /// A special move has none, since it is written by its word.
    fn names(&self, state: &State, chosen: Bin) -> Vec<String> {
        let Some(rule) = self.notation.as_ref().filter(|_| chosen.special().is_none()) else {
            return Vec::new();
        };
        let (stones, made) = self.sow_on_a_copy(&state.stones, chosen);
        let mut sown = made.seen_on(self.board(&stones));
        self.judge(&mut sown, |_, _| ());
        rule.names(sown.for_rule(&rule.slot))
    }

    /// The move's first name that would not be taken for a bin's number when it is typed.
    pub(crate) fn typed_name(&self, state: &State, chosen: Bin) -> Option<String> {
        self.names(state, chosen).into_iter().find(|name| self.bin_number(name).is_none())
    }

    /// The move as a game record has it, unless that would not be read back.
    pub fn recorded_name(&self, state: &State, chosen: Bin) -> Option<String> {
        let first = self.names(state, chosen).into_iter().next();
        let name = first.unwrap_or_else(|| self.move_text(state, chosen));
        (self.parse_recorded_move(state, &name) == Ok(chosen)).then_some(name)
    }

    pub(super) fn parse_name(
        &self,
        rule: &'static str,
        state: &State,
        typed: &str,
    ) -> Result<Bin, Refusal> {
        let is_typed = |name: &String| name.replace(' ', "") == typed.replace(' ', "");
        let filled = state.stones.filled(Side::Own).bins(self.pits);
        let meant =
            Vec::from_iter(filled.filter(|&pit| self.names(state, pit).iter().any(is_typed)));
        let why = match meant[..] {
            [pit] => return self.check_sowing(state, pit),
            [] => {
                let legal = self.legal_pits(&state.stones).bins(self.pits);
                let names = legal.filter_map(|pit| self.names(state, pit).into_iter().next());
                format!("is no move here; the moves are {}", text::joined(names, ", "))
            }
            _ => {
                let pits = meant.iter().map(|&pit| state.number(pit));
                format!("could be pit {}", text::joined(pits, " or pit "))
            }
        };
        Err(Refusal::new(NO_SUCH_BIN, format!("`{}` {why}", text::excerpt(typed))).by(rule))
    }
}
