//! Plays each rule's examples under the rules that are on the table. An example that does not work
//! under them is left out.

use serde_json::{Map, Value, json};

use super::{view, words};
use kernel::{Error, Game, Position};

/// Only this many of an example's last moves are shown.
const MOVES_SHOWN: usize = 6;

/// The examples of every rule in the game, by the rule's id.
pub fn of(game: &Game) -> Result<Value, Error> {
    let by_rule = game.set().entries().map(|(rule, _)| {
        let id = rule.about.id;
        let played = rule.examples().filter_map(|(given, expected)| {
            let show = if game.reads_example(id, given) { read } else { play };
            // A copy has the examples of its original, which may not be about the copy at all.
            let is_about_it =
                |example: &Value| rule.copy_of.is_none() || example["events"] != json!([]);
            show(game, id, given, expected).filter(is_about_it)
        });
        (rule.about.id.into(), played.collect())
    });
    let examples = Map::from_iter(by_rule);
    game.fault().map(|()| examples.into())
}

fn names(game: &Game) -> Vec<String> {
    game.sides().iter().map(|&side| side.into()).collect()
}

/// Plays an example that is a list of moves. Only its last move may be refused, and only if the
/// example expects that.
fn play(game: &Game, rule: &str, given: &str, expected: &str) -> Option<Value> {
    let (mut position, moves) = match given.split_once("=>") {
        Some((position, moves)) => (game.position(position).ok()?, moves),
        None => (game.start().ok()?, given),
    };
    let moves = Vec::from_iter(moves.split(',').map(str::trim).filter(|text| !text.is_empty()));
    let (mut before, mut shown, mut events, mut refusal) = (None, Vec::new(), Vec::new(), None);
    for (index, text) in moves.iter().enumerate() {
        let (earlier, account) = (position.clone(), position.describe_move(text));
        match position.play(text) {
            Ok(played) => events = played.events,
            Err(refused) if index + 1 == moves.len() && refused.code == expected => {
                refusal = Some(words::of_error(&view::refusal(refused, &position).into()));
                (before, events) = (None, Vec::new());
                break;
            }
            Err(_) => return None,
        }
        before = Some(earlier);
        shown.push(account.ok()?);
    }
    events.retain(|event| event.rule == rule);
    let mut example = standing(game, &position);
    example["before"] = json!(before.map(|before| view::layout(&before, &names(game))));
    example["skipped"] = shown.len().saturating_sub(MOVES_SHOWN).into();
    example["moves"] = shown.split_off(shown.len().saturating_sub(MOVES_SHOWN)).into();
    example["events"] = view::events(&events, &names(game), &example["after"]);
    example["refusal"] = json!(refusal);
    Some(example)
}

/// Shows an example that is itself a position, such as a bowling line. The position's text may list
/// the moves that led to it.
fn read(game: &Game, rule: &str, given: &str, expected: &str) -> Option<Value> {
    match game.position(given) {
        Ok(position) => play(game, rule, &position.text(), expected),
        Err(error) => match error.cause() {
            Error::Refused(refusal) if refusal.code == expected => {
                let mut example = standing(game, &game.start().ok()?);
                example["refusal"] = format!("“{given}”, since {}", refusal.reason).into();
                Some(example)
            }
            _ => None,
        },
    }
}

fn standing(game: &Game, position: &Position) -> Value {
    json!({
        "before": null,
        "skipped": 0,
        "moves": [],
        "events": [],
        "refusal": null,
        "after": view::layout(position, &names(game)),
        "scores": position.scores(),
        "winners": position.turn().outcome().map(|outcome| &outcome.winners),
    })
}
