//! Moves by the names that the set's [`Notation`](crate::Notation) gives them.
//!
//! A notation only writes. To read a name, each move is named and compared with it. So whatever
//! else a name says, such as what the move captures, is checked too.

use kernel::{Refusal, text};

use super::moves::NO_SUCH_BIN;
use crate::notation::moves::{bin_number, check_sowing, move_text};
use crate::{Bin, Mancala, Side, State};

impl Mancala {
    /// The move as a game record has it, unless that would not be read back.
    pub fn recorded_name(&self, state: &State, chosen: Bin) -> Option<String> {
        let first = names(self, state, chosen).into_iter().next();
        let name = first.unwrap_or_else(|| move_text(self, state, chosen));
        (self.parse_recorded_move(state, &name) == Ok(chosen)).then_some(name)
    }
}

/// A special move has none, since it is written by its word.
fn names(game: &Mancala, state: &State, chosen: Bin) -> Vec<String> {
    let Some(rule) = game.notation.as_ref().filter(|_| chosen.special().is_none()) else {
        return Vec::new();
    };
    let (stones, made) = game.sow_on_a_copy(&state.stones, chosen);
    let mut sown = made.seen_on(game.board(&stones));
    game.judge(&mut sown, |_, _| ());
    rule.names(sown.for_rule(&rule.slot))
}

/// The move's first name that would not be taken for a bin's number when it is typed.
pub(crate) fn typed_name(game: &Mancala, state: &State, chosen: Bin) -> Option<String> {
    names(game, state, chosen).into_iter().find(|name| bin_number(game, name).is_none())
}

pub(super) fn parse_name(
    game: &Mancala,
    rule: &'static str,
    state: &State,
    typed: &str,
) -> Result<Bin, Refusal> {
    let is_typed = |name: &String| name.replace(' ', "") == typed.replace(' ', "");
    let filled = state.stones.filled(Side::Own).bins(game.pits);
    let meant = Vec::from_iter(filled.filter(|&pit| names(game, state, pit).iter().any(is_typed)));
    let why = match meant[..] {
        [pit] => return check_sowing(game, state, pit),
        [] => {
            let legal = game.legal_pits(&state.stones).bins(game.pits);
            let names = legal.filter_map(|pit| names(game, state, pit).into_iter().next());
            format!("is no move here; the moves are {}", text::joined(names, ", "))
        }
        _ => {
            let pits = meant.iter().map(|&pit| state.number(pit));
            format!("could be pit {}", text::joined(pits, " or pit "))
        }
    };
    Err(Refusal::new(NO_SUCH_BIN, format!("`{}` {why}", text::excerpt(typed))).by(rule))
}
