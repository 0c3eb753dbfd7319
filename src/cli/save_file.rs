//! The file behind `play --save`.

use std::fs;
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

use super::arguments::Rules;
use super::{output, pgn};
use crate::kernel::lines;
use crate::{Error, Session};

pub struct SaveFile {
    pub path: PathBuf,
    /// What this process last read there or wrote.
    contents: String,
}

impl SaveFile {
    /// The file, and the game that it holds unless it is missing or empty.
    pub fn open(path: &Path) -> Result<(Self, Option<Session>), Error> {
        let contents = read_if_there(path)?;
        let read = if is_pgn(path) { pgn::read_save } else { Session::from_json };
        let session = (!contents.is_empty()).then(|| read(&contents)).transpose();
        let session =
            session.map_err(|error| error.at(format!("{} is left as it is", path.display())))?;
        Ok((Self { path: path.into(), contents }, session))
    }

    pub fn write(&mut self, session: &Session) -> Result<(), Error> {
        if read_if_there(&self.path)? != self.contents {
            return Err(Error::Io("another program has changed it, so it is left as it is".into())
                .at(self.path.display()));
        }
        let contents =
            if is_pgn(&self.path) { pgn::write_save(session)? } else { session.to_json() + "\n" };
        replace(&self.path, &contents)
            .map_err(|error| error.at(format!("cannot save to {}", self.path.display())))?;
        self.contents = contents;
        Ok(())
    }
}

fn is_pgn(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("pgn"))
}

/// A saved game keeps its own rules. This refuses another game's, and remarks on any difference.
pub fn check_rules(session: &Session, asked: &Rules) -> Result<(), Error> {
    let saved = session.game().set();
    match asked.set() {
        Ok(asked) if asked.game() != saved.game() => {
            return Err(Error::Input(format!(
                "the saved game is one of `{}`, not of `{}`",
                saved.name(),
                asked.name()
            )));
        }
        Ok(asked) if asked.differences(saved).is_empty() => {}
        Ok(asked) => output::remark(format_args!(
            "The saved game keeps its own rules: {}",
            asked.differences(saved).join(", ")
        )),
        Err(error) => output::remark(format_args!("The saved game keeps its own rules ({error})")),
    }
    Ok(())
}

/// A file's text, which is empty if there is no file.
pub fn read_if_there(path: &Path) -> Result<String, Error> {
    match fs::metadata(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(String::new()),
        Ok(found) if !found.is_file() => {
            Err(Error::Io("this is not a plain file".into()).at(path.display()))
        }
        _ => lines::read_file(path),
    }
}

/// Writes beside the file and renames, so that at every moment it is the old one or the new, whole.
pub fn replace(path: &Path, contents: &str) -> Result<(), Error> {
    // A link stays a link.
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let mut file = tempfile::Builder::new()
        .prefix(".houserules-")
        .tempfile_in(path.parent().unwrap_or(&path))?;
    if let Ok(old) = fs::metadata(&path) {
        if old.permissions().readonly() {
            return Err(Error::Io("the file is read-only".into()));
        }
        file.as_file().set_permissions(old.permissions())?;
    }
    file.write_all(contents.as_bytes())?;
    file.as_file().sync_data()?;
    file.persist(&path).map_err(|failure| failure.error)?;
    Ok(())
}
