//! The score sheets and the keypad, for the web page.

use kernel::Evaluator;
use serde_json::{Value, json};

use super::{Bowling, State};

pub(super) fn board(game: &Bowling, state: &State) -> Value {
    let is_in_play = game.turn(state).outcome().is_none();
    let keys = game.rules.every_ball().map(|ball| {
        let (number, text) = (game.rules.number(ball), game.rules.write(ball));
        let is_legal = is_in_play && game.read_move(state, &text).is_ok();
        json!({
            "move": text,
            "pins": ball.pins,
            "word": game.rules.word(ball),
            "mark": is_legal.then(|| game.label(state, number)),
        })
    });
    json!({
        "kind": "bowling",
        "length": game.rules.frames,
        "best": game.goals.best,
        "sheets": game.sheets_to_show(state),
        "keys": Vec::from_iter(keys),
    })
}
