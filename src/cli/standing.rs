//! Describes the state of a game and the effects of a move, for several commands.

use serde_json::{Value, json};

use kernel::text;
use kernel::{Played, Position, Turn};

/// How a game stands, as JSON.
pub fn as_json(position: &Position, plies: usize) -> Value {
    let turn = position.turn();
    let winners = turn.outcome().into_iter().flat_map(|outcome| &outcome.winners);
    json!({
        "plies": plies,
        "position": position.text(),
        "over": turn.outcome().is_some(),
        "winners": Vec::from_iter(winners.map(|player| player + 1)),
        "ended_by": turn.outcome().and_then(|outcome| outcome.rule),
        "scores": position.scores(),
    })
}

/// How a game stands, and by which rule.
pub fn in_words(position: &Position) -> String {
    let turn = position.turn();
    match turn.outcome().and_then(|outcome| outcome.rule) {
        Some(rule) => format!("{turn} ({rule})"),
        None if turn == Turn::Chance => "a random move, such as a roll, is next".into(),
        None => turn.to_string(),
    }
}

/// A move, and under it what each rule did.
pub fn with_events(played: &Played) -> String {
    let events = played.events.iter().map(|event| format!("\n    {}: {}", event.rule, event.text));
    format!("{}{}", played.label, text::joined(events, ""))
}
