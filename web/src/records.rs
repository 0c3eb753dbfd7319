//! Games as files: those that the page hands out, and those that it is given.

use std::path::Path;

use serde_json::Value;

use kernel::save::{self, Save};
use kernel::{Effort, Error, Player, Registry, RuleSet, Session, text};

use super::games;
use super::variant::Variant;

const UNREADABLE: &str =
    "it is not a saved game or a PGN file. If it is a FEN, first open the game that it is from";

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

/// The game that a file holds: a save, a record in some game's own format, or just a position.
pub fn read(name: &str, file: &str, rules: &Variant, effort: &Effort) -> Result<Save, Error> {
    let file = file.trim_start_matches('\u{feff}').replace("\r\n", "\n");
    let extension = Path::new(name).extension().unwrap_or_default().to_string_lossy();
    let Some((game, format)) = Registry::get()?.record_format(&extension) else {
        return if file.trim_start().starts_with('{') {
            Save::read(&file)
        } else {
            from_position(&file, rules, effort).ok_or_else(|| Error::Input(UNREADABLE.into()))
        };
    };
    if let Some((record, json)) = format.split_save(&file)
        && let Ok(session) = Session::from_json_with(&json, |set| games::build(set, effort))
        && format.is_unedited(&session, &record)?
    {
        return Ok(Save::of(&session));
    }
    let usual = games::build(&RuleSet::usual(game)?, effort)?;
    format.open(&file, &usual).map(|session| Save::of(&session))
}

/// Starts a game between people from a position's text, if the game has named sides. It tries the
/// `rules` on the table first, and then each game's usual rules.
fn from_position(position: &str, rules: &Variant, effort: &Effort) -> Option<Save> {
    let usual = Registry::get().ok()?.games().into_iter().map(RuleSet::usual);
    [rules.rules()].into_iter().chain(usual).find_map(|set| {
        let game = games::build(&set.ok()?, effort).ok()?;
        let players = game.sides().iter().map(|side| Player::human(side)).collect();
        Session::new(&game, players, 0, Some(position.trim()))
            .ok()
            .map(|session| Save::of(&session))
    })
}
