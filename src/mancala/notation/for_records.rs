//! Moves as a game record has them: by name if the set has a notation, and otherwise by number.

use kernel::Refusal;

use super::moves::{move_text, parse_recorded_move};
use super::names::names;
use crate::{Bin, Mancala, State};

/// Parses a move, and refuses it unless it is legal.
pub fn read(game: &Mancala, state: &State, written: &str) -> Result<Bin, Refusal> {
    parse_recorded_move(game, state, written)
}

/// Writes a move, unless it would not be read back.
pub fn write(game: &Mancala, state: &State, chosen: Bin) -> Option<String> {
    let first = names(game, state, chosen).into_iter().next();
    let name = first.unwrap_or_else(|| move_text(game, state, chosen));
    (read(game, state, &name) == Ok(chosen)).then_some(name)
}
