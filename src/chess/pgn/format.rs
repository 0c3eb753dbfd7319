//! PGN as the commands use it: a file's games replayed, each under the set that it names.

use std::collections::HashMap;
use std::io::Read;

use super::{Record, variants};
use kernel::{Error, Game, Position, RecordFormat, Recorded, Records, RuleSet, Session};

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

    /// Version 1 of the save may have `O-O` for any move of two pieces, and no sign for the check
    /// that a special move gives.
    fn is_unedited(&self, session: &Session, record: &str) -> Result<bool, Error> {
        let written = self.write(session)?;
        let [now, then] = [&*written, record].map(|text| Vec::from_iter(text.split_whitespace()));
        let is_same = |(now, then): (&&str, &&str)| {
            now == then
                || now.strip_suffix(['+', '#']) == Some(then)
                || now.contains('&') && then.starts_with("O-O")
        };
        Ok(now.len() == then.len() && now.iter().zip(&then).all(is_same))
    }

    fn read<'a>(&self, file: Box<dyn Read + 'a>, game: &'a Game) -> Result<Records<'a>, Error> {
        let follows_tags = game.set().differences(&variants::usual()?).is_empty();
        let mut replayer = Replayer { game, follows_tags, variants: HashMap::new() };
        Ok(Box::new(Record::read(file)?.map(move |record| Ok(replayer.replay(&record?)))))
    }
}

struct Replayer<'a> {
    game: &'a Game,
    /// Whether a game is replayed under the set that its `Variant` tag names.
    follows_tags: bool,
    /// The games that have been built for such tags.
    variants: HashMap<String, Game>,
}

impl Replayer<'_> {
    fn replay(&mut self, record: &Record) -> Recorded {
        let [white, black] = ["White", "Black"].map(|tag| record.tag(tag).unwrap_or("?"));
        let position = self.final_position(record);
        let mut recorded =
            Recorded::new(format!("{white} - {black}"), record.moves.len(), position);
        recorded.details = vec![
            ("line", record.line.into()),
            ("white", white.into()),
            ("black", black.into()),
            ("result", record.result.into()),
        ];
        if let Some(result) = record.result.filter(|result| *result != "*") {
            recorded.result = Some(result.into());
            recorded.is_contradicted = recorded.position.as_ref().is_ok_and(|position| {
                let turn = position.turn();
                let is_decided = turn.outcome().is_some_and(|outcome| !outcome.may_play_on);
                is_decided && result != Record::result_of(&turn)
            });
        }
        recorded
    }

    fn final_position(&mut self, record: &Record) -> Result<Position, Error> {
        let Some(name) = record.variant().filter(|_| self.follows_tags) else {
            return record.replay(self.game);
        };
        if !self.variants.contains_key(&name) {
            let set = RuleSet::built_in(&name)
                .map_err(|error| error.at(format!("line {}, the Variant tag", record.line)))?;
            self.variants.insert(name.clone(), set.build()?);
        }
        record.replay(&self.variants[&name])
    }
}
