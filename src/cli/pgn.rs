//! PGN files: replaying one, and keeping a saved game in one.

use std::collections::HashMap;
use std::io::Read;

use serde_json::json;

use super::output::{self, Output};
use super::replay;
use crate::chess::{Chess, Record};
use crate::kernel::text;
use crate::{Error, Evaluator, Game, Position, RuleSet, Session};

/// PGN readers skip a line that begins with `%`.
const SAVE_LINE: &str = "\n%";

pub fn write_save(session: &Session) -> Result<String, Error> {
    let save = text::joined(session.to_json().lines().map(str::trim), "");
    Ok(format!("{}{SAVE_LINE}{save}\n", Record::write(session)?))
}

pub fn read_save(contents: &str) -> Result<Session, Error> {
    let refusal = |reason: &str| Error::Input(reason.into());
    let (pgn, save) =
        contents.rsplit_once(SAVE_LINE).ok_or_else(|| refusal("this PGN is not a saved game"))?;
    let session = Session::from_json(save)?;
    // The next move would write over whatever someone has added.
    if !Record::write(&session)?.split_whitespace().eq(pgn.split_whitespace()) {
        return Err(refusal(
            "this PGN was edited after it was saved; to resume, copy its last line, less the %, to a .json file",
        ));
    }
    Ok(session)
}

pub fn replay(
    file: impl Read,
    file_name: &str,
    game: &Game,
    out: &mut Output,
) -> Result<(), Error> {
    if game.evaluator::<Chess>().is_none() {
        return Err(Error::Input(format!("this is not a saved game of `{}`", game.set().name())));
    }
    let is_usual = game.set().differences(&RuleSet::built_in(Chess::NAME)?).is_empty();
    let mut variants = is_usual.then(HashMap::new);
    let mut records = Record::read(file)?.peekable();
    if records.peek().is_none() {
        return Err(Error::Input("the file holds no games".into()));
    }
    for (record, number) in records.zip(1_u64..) {
        let record = record?;
        let [white, black] = ["White", "Black"].map(|tag| record.tag(tag).unwrap_or("?"));
        let mut value = json!({ "game": number, "line": record.line, "white": white, "black": black, "result": record.result });
        match final_position(&record, game, &mut variants) {
            Ok(position) => {
                let (plies, mut standing) = (record.moves.len(), replay::standing(&position));
                let (turn, recorded) =
                    (position.turn(), record.result.filter(|result| *result != "*"));
                standing.extend(recorded.map(|result| format!(", recorded as {result}")));
                let is_decided = turn.outcome().is_some_and(|outcome| !outcome.may_play_on);
                if is_decided && recorded.is_some_and(|result| result != Record::result_of(&turn)) {
                    output::remark(format_args!("warning: {file_name}: game {number}: {standing}"));
                }
                extend(&mut value, replay::summary(&position, plies));
                out.report(&value, || {
                    format!(
                        "{number}. {white} - {black}: {plies} plies, {standing}: {}",
                        position.text()
                    )
                })?;
            }
            Err(error) => {
                if out.is_json {
                    let refusal = if let Error::Refused(refusal) = error.cause() {
                        Some(refusal)
                    } else {
                        None
                    };
                    extend(&mut value, json!({ "error": error.to_string(), "refused": refusal }));
                    out.line(value)?;
                }
                out.complain(&error.at(format!("{file_name}: game {number}")));
            }
        }
    }
    Ok(())
}

/// Given `variants`, a game is replayed under the set that its `Variant` tag names.
fn final_position(
    record: &Record,
    game: &Game,
    variants: &mut Option<HashMap<String, Game>>,
) -> Result<Position, Error> {
    let Some((variants, name)) = variants.as_mut().zip(record.variant()) else {
        return record.replay(game);
    };
    if !variants.contains_key(&name) {
        let set = RuleSet::built_in(&name)
            .map_err(|error| error.at(format!("line {}, the Variant tag", record.line)))?;
        variants.insert(name.clone(), set.build()?);
    }
    record.replay(&variants[&name])
}

fn extend(object: &mut serde_json::Value, more: serde_json::Value) {
    if let (Some(object), serde_json::Value::Object(more)) = (object.as_object_mut(), more) {
        object.extend(more);
    }
}
