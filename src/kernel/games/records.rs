//! A game's own file format for whole games, such as PGN for chess.

use std::io::Read;

use serde_json::Value;

use crate::{Error, Game, Position, Session};

/// The games of one file, read as they are asked for. An error in reading the file ends them.
pub type Records<'a> = Box<dyn Iterator<Item = Result<Recorded, Error>> + 'a>;

/// A file format for whole games. It is registered with [`Format::records`](crate::Format::records).
///
/// `replay --file` reads it, and `play --save` writes it when the file has its extension.
pub trait RecordFormat: Sync {
    /// The extension of its files, in lower case: `pgn`.
    fn extension(&self) -> &'static str;

    /// The prefix of a comment line in this format. A save keeps its rules and its seed on such a
    /// line.
    fn comment(&self) -> &'static str;

    /// Writes one game, ending with a line break.
    fn write(&self, session: &Session) -> Result<String, Error>;

    /// Makes a save file from the `record` and the save's `json`, which goes in a comment.
    fn join_save(&self, record: &str, json: &str) -> String {
        format!("{record}\n{}{json}\n", self.comment())
    }

    /// Splits such a file into its record and its JSON.
    fn split_save(&self, file: &str) -> Option<(String, String)> {
        let (record, json) = file.rsplit_once(&format!("\n{}", self.comment()))?;
        Some((record.into(), json.into()))
    }

    /// Whether `record` is what this release, or an earlier one, wrote for the session.
    fn is_unedited(&self, session: &Session, record: &str) -> Result<bool, Error> {
        Ok(self.write(session)?.split_whitespace().eq(record.split_whitespace()))
    }

    /// Opens the game at `index` among those that [`read`](Self::read) gives, as one between
    /// people, so that play can continue.
    #[doc(hidden)]
    fn open(&self, _file: &str, _index: usize, _game: &Game) -> Result<Session, Error> {
        Err(Error::Input(format!("this {} is not a saved game", self.extension().to_uppercase())))
    }

    /// Replays each game of `file`.
    fn read<'a>(&self, file: Box<dyn Read + 'a>, game: &'a Game) -> Result<Records<'a>, Error>;
}

/// One game of a file, replayed.
#[non_exhaustive]
pub struct Recorded {
    /// What to call the game, such as who played it.
    pub title: String,
    /// How many moves it has.
    pub plies: usize,
    /// The final position, or the error that stopped the replay.
    pub position: Result<Position, Error>,
    /// The result that the file gives, if it gives one.
    pub result: Option<String>,
    /// Whether the moves lead to a different result from the one that the file gives.
    pub is_contradicted: bool,
    /// Anything else in the file that may have been misread.
    pub warnings: Vec<String>,
    /// More fields for `--json`.
    pub details: Vec<(&'static str, Value)>,
}

impl Recorded {
    /// A game with no recorded result, warnings or details.
    pub fn new(title: impl Into<String>, plies: usize, position: Result<Position, Error>) -> Self {
        let (title, warnings, details) = (title.into(), Vec::new(), Vec::new());
        Self { title, plies, position, result: None, is_contradicted: false, warnings, details }
    }
}
