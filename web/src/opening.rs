//! The files that the page is given. They go through the readers that the command uses.

use kernel::SetFormat;
use std::path::Path;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde_json::{Value, json};

use super::games;
use super::open_game::OpenGame;
use super::variant::Variant;
use super::view::view;
use super::words;
use kernel::save::Save;
use kernel::{Effort, Error, Game, Player, RecordFormat, Recorded, Registry, RuleSet, Session};
use kernel::{lines, scripts, text};

/// How many of a file's games are listed to choose from.
const LISTED: usize = 1000;

/// A file's text, from its bytes in base64.
pub fn text_of(code: &str) -> Result<String, Error> {
    let bytes = STANDARD.decode(code).map_err(|error| Error::Input(error.to_string()))?;
    lines::read_all(&bytes[..])
}

/// What a file holds: a save, a rule set, a script, a position, or records in some game's own
/// format. If it has several records or sets, the answer lists them, unless one is `chosen`.
pub fn open(
    name: &str,
    file: &str,
    chosen: Option<usize>,
    on_the_table: &Variant,
    effort: &Effort,
) -> Result<Value, Error> {
    if file.split_whitespace().take(2).collect::<String>().starts_with("{\"") {
        return opened(&Save::read(file)?, &[], effort);
    }
    let extension = Path::new(name).extension().unwrap_or_default().to_string_lossy();
    if extension.eq_ignore_ascii_case("toml") {
        return house_rules(&RuleSet::from_toml(file)?);
    } else if let Some(format) = SetFormat::of(name) {
        return one_of_many_sets(format, file, chosen);
    } else if scripts::is_script(name) {
        return Ok(
            json!({ "kind": "script", "game": scripts::compile("opened.rhai", file)?.game }),
        );
    }
    let named = kernel::Format::for_extension(&extension).map(|(game, _)| game);
    let mut sets = candidates(on_the_table)?;
    sets.retain(|set| named.is_none_or(|named| named == set.game()));
    let games = Vec::from_iter(sets.iter().filter_map(|set| games::build(set, effort).ok()));
    // A position names no rules, so it is most likely of those on the table.
    let own = on_the_table.game(effort).ok().filter(|_| named.is_none());
    if let Some(save) = own.iter().chain(&games).find_map(|game| from_position(file, game)) {
        return opened(&save, &[], effort);
    }

    let mut errors = Vec::new();
    for (game, format) in games.iter().filter_map(|game| Some((game, game.records()?))) {
        match from_records(file, chosen, game, format, effort) {
            Ok(answer) => return Ok(answer),
            Err(error) => errors.push((format.extension().to_uppercase(), error)),
        }
    }
    // The rules on the table were tried last, and the error under them is the one to mend.
    errors.reverse();
    errors.dedup_by(|one, other| one.0 == other.0);
    Err(match &errors[..] {
        [(_, error)] => error.clone(),
        _ => {
            let each = errors
                .iter()
                .map(|(format, error)| format!(" As {format}: {}.", words::of_error(error)));
            Error::Input(format!("it is no saved game or position.{}", String::from_iter(each)))
        }
    })
}

fn one_of_many_sets(format: &SetFormat, file: &str, chosen: Option<usize>) -> Result<Value, Error> {
    let names = (format.names)(file);
    if chosen.is_some() || names.len() < 2 {
        let name = chosen.and_then(|index| names.get(index)).map(String::as_str);
        return house_rules(&format.pick(file, name)?);
    }
    let listing = |name: &String| {
        let about = (format.read)(file, name).map(|set| set.description().into());
        json!({ "title": name, "about": about.unwrap_or_else(|error| words::of_error(&error)) })
    };
    let sets = Vec::from_iter(names.iter().take(LISTED).map(listing));
    Ok(json!({ "kind": "list", "games": sets, "has_more": names.len() > LISTED }))
}

fn house_rules(set: &RuleSet) -> Result<Value, Error> {
    let variant = Variant::of(set)?;
    if !variant.rules()?.differences(set).is_empty() {
        return Err(Error::Unsupported("the page cannot put its rules in that order".into()));
    }
    Ok(json!({ "kind": "rules", "variant": variant }))
}

/// The sets that a file may be of: each usual set, and the rules on the table. Those follow their
/// own usual set, since a record that names no rules is most often of that.
fn candidates(on_the_table: &Variant) -> Result<Vec<RuleSet>, Error> {
    let usual = Registry::get()?.games().into_iter().map(RuleSet::usual);
    let mut sets = usual.chain(on_the_table.rules().map(Ok)).collect::<Result<Vec<_>, _>>()?;
    let own = sets.last().map(RuleSet::game);
    sets.sort_by_key(|set| Some(set.game()) != own);
    Ok(sets)
}

/// A game between people from a position's text, if the game has named sides.
fn from_position(text: &str, game: &Game) -> Option<Save> {
    let players = game.sides().iter().map(|side| Player::human(side)).collect();
    Session::new(game, players, 0, Some(text.trim())).ok().map(|session| Save::of(&session))
}

fn from_records(
    file: &str,
    chosen: Option<usize>,
    game: &Game,
    format: &dyn RecordFormat,
    effort: &Effort,
) -> Result<Value, Error> {
    if let Some((record, json)) = format.split_save(file)
        && let Ok(session) = Session::from_json_with(&json, |set| games::build(set, effort))
        && format.is_unedited(&session, &record).unwrap_or(false)
    {
        return opened(&Save::of(&session), &[], effort);
    }
    let records = format.read(Box::new(file.as_bytes()), game)?;
    let records = records.take(chosen.unwrap_or(LISTED) + 1).collect::<Result<Vec<_>, _>>()?;
    let is_played = |record: &Recorded| record.plies > 0 && record.position.is_ok();
    if chosen.is_none() && records.len() > 1 && records.iter().any(is_played) {
        let games = Vec::from_iter(records.iter().take(LISTED).map(listing));
        return Ok(json!({ "kind": "list", "games": games, "has_more": records.len() > LISTED }));
    }
    let index = chosen.unwrap_or(0);
    let record = records.get(index).ok_or(Error::Input("the file holds no games".into()))?;
    let mut warnings = record.warnings.clone();
    if let Some(result) = record.result.as_ref().filter(|_| record.is_contradicted) {
        warnings.push(format!("it is recorded as {result}, but its moves end otherwise"));
    }
    opened(&Save::of(&format.open(file, index, game)?), &warnings, effort)
}

fn listing(record: &Recorded) -> Value {
    let length = text::counted(record.plies.div_ceil(2), "move");
    let about = match (&record.position, &record.result) {
        (Err(error), _) => words::of_error(error),
        (_, Some(result)) => format!("{result}, {length}"),
        _ => length,
    };
    json!({ "title": record.title, "about": about })
}

fn opened(save: &Save, warnings: &[String], effort: &Effort) -> Result<Value, Error> {
    let game = OpenGame::of(save, effort)?;
    let variant = Variant::of(game.session.game().set())?;
    Ok(json!({ "kind": "game", "variant": variant, "view": view(&game)?, "warnings": warnings }))
}
