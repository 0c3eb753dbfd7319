//! PGN as the commands use it: for saves, and for files of games.

use std::io::Read;

use kernel::{Error, Game, RecordFormat, Records, Session};

use super::replayed::Replayed;
use super::rules::RuleChooser;
use super::tokens::Dialect;
use super::transcript::Transcript;
use super::writer::lasting_words;
use super::{reader, result, save};

/// What a game adds to PGN: how its moves look, and how they are played.
pub trait Moves: Sync + 'static {
    const EXTENSION: &'static str;
    const DIALECT: Dialect;
    /// The tags that may name each player.
    const PLAYER_TAGS: [&'static [&'static str]; 2];

    fn write(session: &Session) -> Result<String, Error>;

    /// An error names the line, the move and the rule.
    fn replay(
        record: &Transcript,
        game: &Game,
        warnings: &mut Vec<String>,
    ) -> Result<Replayed, Error>;

    /// Other rules, for a first position that `game` does not take as it stands.
    fn other_rules(_rules: &mut RuleChooser, _record: &Transcript, _game: &Game) -> Option<Game> {
        None
    }

    /// Whether a `stored` record says what the same game does when it is `written` now.
    fn is_same(written: &str, stored: &str) -> bool {
        lasting_words(written).eq(lasting_words(stored))
    }
}

pub struct Pgn<M>(pub M);

impl<M: Moves> RecordFormat for Pgn<M> {
    fn extension(&self) -> &'static str {
        M::EXTENSION
    }

    fn comment(&self) -> &'static str {
        "%"
    }

    fn write(&self, session: &Session) -> Result<String, Error> {
        M::write(session)
    }

    fn join_save(&self, record: &str, json: &str) -> String {
        save::insert(record, json)
    }

    fn split_save(&self, file: &str) -> Option<(String, String)> {
        save::extract(file)
    }

    fn is_unedited(&self, session: &Session, record: &str) -> Result<bool, Error> {
        Ok(M::is_same(&M::write(session)?, record))
    }

    fn open(&self, file: &str, index: usize, game: &Game) -> Result<Session, Error> {
        let missing = || Err(Error::Input(format!("the file has no game {}", index + 1)));
        let record =
            reader::read(file.as_bytes(), M::DIALECT).nth(index).unwrap_or_else(missing)?;
        let game = Self::game_for(&mut RuleChooser::new(game)?, &record, &mut Vec::new())?;
        M::replay(&record, &game, &mut Vec::new())?.session(&record, &game, Self::players(&record))
    }

    fn read<'a>(&self, file: Box<dyn Read + 'a>, game: &'a Game) -> Result<Records<'a>, Error> {
        let mut rules = RuleChooser::new(game)?;
        Ok(Box::new(reader::read(file, M::DIALECT).map(move |record| {
            let (record, mut warnings) = (record?, Vec::new());
            let game = Self::game_for(&mut rules, &record, &mut warnings);
            let replayed = game.and_then(|game| M::replay(&record, &game, &mut warnings));
            Ok(result::report(&record, Self::players(&record), replayed, warnings))
        })))
    }
}

impl<M: Moves> Pgn<M> {
    fn game_for(
        rules: &mut RuleChooser,
        record: &Transcript,
        warnings: &mut Vec<String>,
    ) -> Result<Game, Error> {
        let game = rules.game_for(record, warnings)?;
        let Some(other) = M::other_rules(rules, record, &game) else { return Ok(game) };
        let name = other.set().name();
        if name != game.set().name() {
            warnings.push(format!("its FEN is one of `{name}`, so it is replayed under that set"));
        }
        Ok(other)
    }

    fn players(record: &Transcript) -> [&str; 2] {
        M::PLAYER_TAGS.map(|tags| tags.iter().find_map(|tag| record.tag(tag)).unwrap_or("?"))
    }
}
