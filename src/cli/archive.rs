//! Writes the games of `playtest --save`. It never overwrites a file.

use std::fs;
use std::path::PathBuf;

use kernel::{Error, Game, RecordFormat, Session, limits};

use crate::stored;

pub struct Archive {
    path: PathBuf,
    /// The record format that the path's extension names. If there is none, the path is a folder of
    /// saves.
    format: Option<&'static dyn RecordFormat>,
    count: u64,
    /// How many digits a save's number has, so that the files sort in order.
    digits: usize,
}

impl Archive {
    pub fn new(path: PathBuf, game: &Game, games: u64) -> Result<Self, Error> {
        let extension = path.extension().unwrap_or_default().to_string_lossy();
        let format = match kernel::Format::for_extension(&extension) {
            Some((other, _)) if other != game.set().game() => {
                let name = extension.to_uppercase();
                return Err(Error::Unsupported(format!(
                    "only {other} can be written as {name}; name a folder"
                )));
            }
            found => found.map(|(_, format)| format),
        };
        let is_an_empty_folder = fs::read_dir(&path).is_ok_and(|mut files| files.next().is_none());
        let can_be_filled = format.is_none() && is_an_empty_folder;
        if path.exists() && !can_be_filled {
            return Err(
                Error::Io("it is there already, and is left as it is".into()).at(path.display())
            );
        }
        Ok(Self { path, format, count: 0, digits: games.to_string().len() })
    }

    pub fn add(&mut self, session: &Session) -> Result<(), Error> {
        self.count += 1;
        self.write(session)
            .map_err(|error| error.at(format!("cannot save to {}", self.path.display())))
    }

    fn write(&self, session: &Session) -> Result<(), Error> {
        let Some(format) = self.format else {
            let name = format!("game-{:01$}.json", self.count, self.digits);
            let save = session.to_json() + "\n";
            return limits::check_file(&save)
                .and_then(|()| stored::create(&self.path.join(name), &save));
        };
        let write = if self.count == 1 { stored::create } else { stored::append };
        write(&self.path, &format!("{}\n\n", format.write(session)?.trim_end()))
    }
}
