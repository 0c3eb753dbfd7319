//! The pits and the stores.

use serde_json::{Value, json};

use super::legal_moves;
use crate::Evaluator;
use crate::mancala::{Mancala, State};

pub fn board(game: &Mancala, state: &State) -> Value {
    let legal = legal_moves(game, state).into_iter().map(|pit| game.write_move(state, pit));
    json!({ "kind": "mancala", "bins": state.bins(), "legal": Vec::from_iter(legal) })
}
