//! A game in progress, as the page shows it.

use serde_json::{Value, json};

use kernel::{Drawing, Entry, Error, Session, Turn};

/// How many of the latest moves are shown.
const LOG: usize = 5;

pub fn view(session: &Session) -> Result<Value, Error> {
    let (players, history, turn) =
        (session.players(), session.history(), session.position().turn());
    let by_person = |entry: &Entry| entry.player.is_some_and(|p| players[p].level.is_none());
    let log = history.iter().rev().filter(|entry| entry.player.is_some()).take(LOG).map(|entry| {
        let mut line = json!(entry.played);
        line["player"] = json!(entry.player);
        line
    });
    let view = json!({
        "save": session.to_json(),
        "seed": session.seed().to_string(),
        "players": players,
        "mover": if let Turn::Player(player) = turn { Some(player) } else { None },
        "outcome": turn.outcome().map(|end| json!({ "winners": end.winners, "rule": end.rule })),
        "scores": session.position().scores(),
        "undoable": history.iter().any(by_person),
        "log": Vec::from_iter(log),
        "layout": layout(session),
    });
    session.game().fault().map(|()| view)
}

/// What there is to draw. A game with no drawing is shown as its picture for the terminal.
fn layout(session: &Session) -> Value {
    let position = session.position();
    let moves = || {
        let moves = position.moves().into_iter().zip(position.labels());
        Vec::from_iter(moves.map(|(text, label)| json!({ "move": text, "label": label })))
    };
    let picture = || position.draw(&session.names());
    match position.drawing() {
        Some(Drawing::Described(board)) => board,
        Some(Drawing::Svg(svg)) => {
            json!({ "kind": "svg", "svg": svg, "picture": picture(), "moves": moves() })
        }
        _ => json!({ "kind": "plain", "picture": picture(), "moves": moves() }),
    }
}
