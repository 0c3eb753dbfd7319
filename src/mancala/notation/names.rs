//! Moves by the names that the set's [`Notation`](crate::Notation) gives them.
//!
//! A notation only writes. To read a name, each move is named and compared with it. So whatever
//! else a name says, such as what the move captures, is checked too.

use crate::{Bin, Mancala, State};

/// A special move has none, since it is written by its word.
pub(super) fn names(game: &Mancala, state: &State, chosen: Bin) -> Vec<String> {
    let Some(rule) = game.notation.as_ref().filter(|_| chosen.special().is_none()) else {
        return Vec::new();
    };
    let (stones, made) = game.sow_on_a_copy(&state.stones, chosen);
    let mut sown = made.seen_on(game.board(&stones));
    game.judge(&mut sown, |_, _| ());
    rule.names(sown.for_rule(&rule.slot))
}
