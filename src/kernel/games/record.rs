//! A game's own way of writing games down, as PGN is for chess.

use std::io::Read;

use serde_json::Value;

use crate::{Error, Game, Position, Session};

/// The games of one file, read as they are asked for. An error in reading the file ends them.
pub type Records<'a> = Box<dyn Iterator<Item = Result<Recorded, Error>> + 'a>;

/// A file format for whole games. A game names its own in [`Evaluator::RECORDS`].
///
/// `replay --file` reads it, and `play --save` writes it when the file has its extension.
///
/// [`Evaluator::RECORDS`]: crate::Evaluator::RECORDS
pub trait RecordFormat: Sync {
    /// The extension of its files, in lower case: `pgn`.
    fn extension(&self) -> &'static str;

    /// How a line begins that its readers skip. A save keeps the rules and the seed on such a line.
    fn comment(&self) -> &'static str;

    /// One game, ending with a line break.
    fn write(&self, session: &Session) -> Result<String, Error>;

    /// The file for a save: the record, and the save's JSON where readers skip it.
    fn join_save(&self, record: &str, json: &str) -> String {
        format!("{record}\n{}{json}\n", self.comment())
    }

    /// The record and the JSON that such a file holds.
    fn split_save(&self, file: &str) -> Option<(String, String)> {
        let (record, json) = file.rsplit_once(&format!("\n{}", self.comment()))?;
        Some((record.into(), json.into()))
    }

    /// Whether `record` is what this release, or an earlier one, wrote for the session.
    fn is_unedited(&self, session: &Session, record: &str) -> Result<bool, Error> {
        Ok(self.write(session)?.split_whitespace().eq(record.split_whitespace()))
    }

    /// The one game of a file from any program, to go on with. `usual` is for one that names no rules.
    #[doc(hidden)]
    fn open(&self, _file: &str, _usual: &Game) -> Result<Session, Error> {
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
    /// The position after the last of them, or why there is none.
    pub position: Result<Position, Error>,
    /// The result that the file gives, if it gives one.
    pub result: Option<String>,
    /// Whether the moves lead to another result than that.
    pub is_contradicted: bool,
    /// Whatever else may not have been read as it was meant.
    pub warnings: Vec<String>,
    /// More fields for `--json`.
    pub details: Vec<(&'static str, Value)>,
}

impl Recorded {
    /// A game of which the file says no more than its moves.
    pub fn new(title: impl Into<String>, plies: usize, position: Result<Position, Error>) -> Self {
        let (title, warnings, details) = (title.into(), Vec::new(), Vec::new());
        Self { title, plies, position, result: None, is_contradicted: false, warnings, details }
    }
}
