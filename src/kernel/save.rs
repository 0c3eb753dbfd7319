//! The saved-game format.

use serde::{Deserialize, Serialize};

use crate::{Error, Game, Player, RuleSet, Session};

const FORMAT: &str = "houserules-save";
const VERSION: u64 = 2;

#[derive(Serialize, Deserialize)]
struct Save {
    format: String,
    version: u64,
    /// A rule-set file that stands alone, so that no other file can change the game.
    rules: String,
    players: Vec<Player>,
    /// In decimal, since JavaScript's numbers stop at 53 bits.
    seed: String,
    position: String,
    /// Those of chance too, so that opening a save draws no lots.
    moves: Vec<String>,
}

impl Session {
    /// The session as a saved game, which every later release opens.
    pub fn to_json(&self) -> String {
        let save = Save {
            format: FORMAT.into(),
            version: self.game().set().format_version().into(),
            rules: self.game().set().to_toml(),
            players: self.players().to_vec(),
            seed: self.seed().to_string(),
            position: self.first_position().text(),
            moves: self.history().iter().map(|entry| entry.played.text.clone()).collect(),
        };
        serde_json::to_string_pretty(&save).expect("a save has only text keys")
    }

    /// Opens a saved game. It reads no file.
    pub fn from_json(json: &str) -> Result<Self, Error> {
        Self::from_json_with(json, RuleSet::build)
    }

    /// [`from_json`](Self::from_json) for a caller that keeps the games it has built.
    pub fn from_json_with(
        json: &str,
        build: impl FnOnce(&RuleSet) -> Result<Game, Error>,
    ) -> Result<Self, Error> {
        let save: Save = read_versioned(json, "saved game", FORMAT, VERSION)?;
        let set = RuleSet::from_toml(&save.rules).map_err(|error| error.at("its rules"))?;
        let seed =
            save.seed.parse().map_err(|_| Error::Input("its seed is not a number".into()))?;
        Self::resume(&build(&set)?, save.players, seed, Some(&save.position), &save.moves)
    }
}

/// Reads a stored JSON file, first making sure that it is of this format and no newer version.
pub fn read_versioned<T: serde::de::DeserializeOwned>(
    json: &str,
    what: &str,
    format: &str,
    version: u64,
) -> Result<T, Error> {
    let damaged = |error| Error::Input(format!("this is not a {what}, or it is damaged: {error}"));
    let file: serde_json::Value = serde_json::from_str(json).map_err(damaged)?;
    if file["format"] != format {
        return Err(Error::Input(format!("this is not a {what}")));
    }
    if !file["version"].as_u64().is_some_and(|found| (1..=version).contains(&found)) {
        let found = &file["version"];
        return Err(Error::Input(format!(
            "this is a {what} of version {found}, and this release reads versions 1 to {version}"
        )));
    }
    serde_json::from_value(file).map_err(damaged)
}
