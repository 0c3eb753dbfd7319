//! The score sheets and the keypad, for the web page.

use serde_json::{Value, json};

use super::{Bowling, State};
use kernel::Evaluator;
use kernel::evaluator::offered_moves;

pub(super) fn board(game: &Bowling, state: &State) -> Option<Value> {
    let sheets: Vec<_> =
        state.lines().map(|balls| game.sheet(balls).ok()).collect::<Option<_>>()?;
    let legal = offered_moves(game, state);
    let keys = (0..=game.full_rack()).map(|pins| {
        let mark = legal.contains(&pins).then(|| game.label(state, pins));
        json!({ "move": game.write_move(state, pins), "mark": mark })
    });
    Some(json!({
        "kind": "bowling",
        "length": sheets.first().map(|sheet| sheet.length),
        "sheets": sheets,
        "keys": Vec::from_iter(keys),
    }))
}
