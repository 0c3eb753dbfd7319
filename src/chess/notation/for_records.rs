//! Standard algebraic notation (SAN), whatever a set's own notation is. It is what PGN holds.

use kernel::{Refusal, RuleSet};

use crate::notation::coordinates::parse_san;
use crate::notation::san::write_san;
pub use crate::notation::signs::{NULL_MOVE, SUFFIXES, is_pass};
use crate::{Action, Chess, Notation, State};

/// Whether players of this set may type SAN too.
pub fn is_typed_in(chess: &Chess) -> bool {
    chess.notation.spelling.is_algebraic()
}

/// The same, for a set that need not be built.
pub fn is_typed_in_set(set: &RuleSet) -> bool {
    set.one::<dyn Notation>().is_ok_and(|rule| rule.spelling().is_algebraic())
}

/// Parses a move, and refuses it unless it is legal.
pub fn read(chess: &Chess, state: &State, written: &str) -> Result<Action, Refusal> {
    parse_san(chess, &state.board, written).map(Action::Move)
}

/// Writes a move. A claim is not written.
pub fn write(chess: &Chess, state: &State, action: Action) -> Option<String> {
    Some(write_san(chess, &state.board, action.on_the_board()?))
}
