//! PGN as the commands use it: for saves, and for files of games.

use std::io::Read;

use super::replayer::Replayer;
use super::{Record, words};
use kernel::pgn::{Transcript, lasting_words, save};
use kernel::{Error, Game, RecordFormat, Records, Session};

pub struct Pgn;

impl RecordFormat for Pgn {
    fn extension(&self) -> &'static str {
        "pgn"
    }

    fn comment(&self) -> &'static str {
        "%"
    }

    fn write(&self, session: &Session) -> Result<String, Error> {
        Record::write(session)
    }

    fn join_save(&self, record: &str, json: &str) -> String {
        save::insert(record, json)
    }

    fn split_save(&self, file: &str) -> Option<(String, String)> {
        save::extract(file)
    }

    /// Version 1 of the save may lack some tags, may have `O-O` for any move of two pieces, and may
    /// have no sign for the check that a special move gives.
    fn is_unedited(&self, session: &Session, record: &str) -> Result<bool, Error> {
        let is_lacking = |line: &&str| {
            ["[SetUp ", "[FEN "].iter().any(|tag| line.starts_with(tag) && !record.contains(tag))
        };
        let written = self.write(session)?;
        let now = written.lines().filter(|line| !is_lacking(line)).flat_map(lasting_words);
        let (now, then) = (Vec::from_iter(now), Vec::from_iter(lasting_words(record)));
        let is_same = |(now, then): (&&str, &&str)| {
            now == then
                || now.strip_suffix(['+', '#']) == Some(then)
                || (now.contains('&') && then.starts_with("O-O"))
        };
        Ok(now.len() == then.len() && now.iter().zip(&then).all(is_same))
    }

    fn open(&self, file: &str, index: usize, game: &Game) -> Result<Session, Error> {
        Replayer::new(game)?.session(&Transcript::nth(file, words::DIALECT, index)?)
    }

    fn read<'a>(&self, file: Box<dyn Read + 'a>, game: &'a Game) -> Result<Records<'a>, Error> {
        let mut replayer = Replayer::new(game)?;
        let records = Transcript::read(file, words::DIALECT)?;
        Ok(Box::new(records.map(move |record| Ok(replayer.replay(&record?)))))
    }
}
