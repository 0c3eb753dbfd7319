//! The files that the page hands out.

use serde_json::Value;

use kernel::{Error, Session, save, text};

/// The game in its own format, such as PGN. A `whole` one holds the save too.
pub fn write(session: &Session, whole: bool) -> Result<String, Error> {
    let Some(format) = session.game().records() else {
        return Err(Error::Unsupported("this game has no file format of its own".into()));
    };
    if whole { save::as_record(session, format) } else { format.write(session) }
}

/// Only text is guarded against being taken for a formula, so a number below zero stays a number.
pub fn csv(rows: &[Vec<Value>]) -> String {
    let field = |cell: &Value| cell.as_str().map_or_else(|| cell.to_string(), text::csv_field);
    rows.iter().map(|row| text::joined(row.iter().map(field), ",") + "\n").collect()
}
