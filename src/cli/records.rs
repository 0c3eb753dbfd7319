//! Replays a file in a game's own format, such as PGN, with a line for each game.

use std::io::Read;

use serde_json::{Map, Value, json};

use super::output::{self, Output};
use super::standing;
use kernel::{Error, Game, Recorded};

pub fn replay(
    file: impl Read,
    file_name: &str,
    game: &Game,
    out: &mut Output,
) -> Result<(), Error> {
    let Some(format) = game.records() else {
        return Err(Error::Input(format!("this is not a saved game of `{}`", game.set().name())));
    };
    let mut records = format.read(Box::new(file), game)?.peekable();
    if records.peek().is_none() {
        return Err(Error::Input("the file holds no games".into()));
    }
    for (record, number) in records.zip(1_u64..) {
        game.fault().map_err(|error| error.at(format!("game {number}")))?;
        report(record?, number, file_name, out)?;
    }
    Ok(())
}

fn report(record: Recorded, number: u64, file_name: &str, out: &mut Output) -> Result<(), Error> {
    let Recorded { title, plies, position, result, is_contradicted, mut warnings, details, .. } =
        record;
    let mut words = position.as_ref().map(standing::in_words).unwrap_or_default();
    if let Some(result) = result {
        words += &format!(", recorded as {result}");
    }
    if is_contradicted {
        warnings.push(words.clone());
    }
    for warning in &warnings {
        output::remark(format_args!("warning: {file_name}: game {number}: {warning}"));
    }
    let mut fields = Map::from_iter([("game".into(), number.into())]);
    fields.extend(details.into_iter().map(|(name, value)| (name.into(), value)));
    fields.insert("warnings".into(), warnings.into());
    let position = match position {
        Ok(position) => position,
        Err(error) => {
            if out.is_json {
                let refusal = match error.cause() {
                    Error::Refused(refusal) => Some(refusal),
                    _ => None,
                };
                fields.insert("error".into(), error.to_string().into());
                fields.insert("refused".into(), json!(refusal));
                out.line(Value::Object(fields))?;
            }
            out.complain(&error.at(format!("{file_name}: game {number}")));
            return Ok(());
        }
    };
    if let Value::Object(standing) = standing::as_json(&position, plies) {
        fields.extend(standing);
    }
    out.report(&fields, || {
        format!("{number}. {title}: {plies} plies, {words}: {}", position.text())
    })
}
