//! The score sheets and the keypad.

use serde_json::{Value, json};

use super::legal_moves;
use crate::bowling::{Bowling, State};
use crate::{Error, Evaluator};

pub fn board(game: &Bowling, state: &State) -> Result<Value, Error> {
    let sheets: Vec<_> = state.lines().map(|balls| game.sheet(balls)).collect::<Result<_, _>>()?;
    let legal = legal_moves(game, state);
    let keys = (0..=game.full_rack()).map(|pins| {
        let mark = legal.contains(&pins).then(|| game.label(state, pins));
        json!({ "move": game.write_move(state, pins), "mark": mark })
    });
    Ok(json!({
        "kind": "bowling",
        "length": sheets.first().map(|sheet| sheet.length),
        "sheets": sheets,
        "keys": Vec::from_iter(keys),
    }))
}
