//! Games as `.nim` files: on each line, the first position and then the moves.

use std::io::{BufRead, BufReader, Read};

use houserules::{Error, Format, Game, RecordFormat, Recorded, Records, Session, inventory};

use super::game::Nim;

inventory::submit!(Format::records::<Nim>(&OneLine));

struct OneLine;

impl RecordFormat for OneLine {
    fn extension(&self) -> &'static str {
        "nim"
    }

    fn comment(&self) -> &'static str {
        "#"
    }

    fn write(&self, session: &Session) -> Result<String, Error> {
        let mut words = vec![session.first_position().text()];
        words.extend(session.history().iter().map(|entry| entry.played.text.clone()));
        Ok(words.join(" ") + "\n")
    }

    fn read<'a>(&self, file: Box<dyn Read + 'a>, game: &'a Game) -> Result<Records<'a>, Error> {
        let games = BufReader::new(file).lines().filter_map(|line| match line {
            Ok(line) if line.trim().is_empty() || line.starts_with('#') => None,
            Ok(line) => Some(Ok(replay(&line, game))),
            Err(error) => Some(Err(error.into())),
        });
        Ok(Box::new(games))
    }
}

fn replay(line: &str, game: &Game) -> Recorded {
    let mut words = line.split_whitespace();
    let first = words.next().unwrap_or_default();
    let plies = words.clone().count();
    let position = game.position(first).and_then(|mut position| {
        words.try_for_each(|text| position.apply(text))?;
        Ok(position)
    });
    Recorded::new(format!("from {first}"), plies, position)
}
