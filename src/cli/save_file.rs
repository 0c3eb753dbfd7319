//! The file of `play --save`.

use std::path::{Path, PathBuf};

use kernel::{Error, RecordFormat, RuleSet, Session, limits, save};

use super::flags::{self, Rules};
use super::{output, stored};

pub struct SaveFile {
    pub path: PathBuf,
    /// The game and the record format that the file's extension names. If there is none, it is
    /// JSON.
    format: Option<(&'static str, &'static dyn RecordFormat)>,
    /// What this process last read there or wrote.
    contents: String,
}

impl SaveFile {
    /// The file, and the game that it holds unless it is missing or empty.
    pub fn open(path: &Path) -> Result<(Self, Option<Session>), Error> {
        let extension = path.extension().unwrap_or_default().to_string_lossy();
        let format = kernel::Format::for_extension(&extension);
        let file = Self {
            path: path.into(),
            format,
            contents: stored::read_if_there(path, limits::FILE_BYTES)?,
        };
        if file.contents.is_empty() {
            return Ok((file, None));
        }
        let session = file
            .read()
            .map_err(|error| error.at(format!("{} is left as it is", path.display())))?;
        Ok((file, Some(session)))
    }

    fn read(&self) -> Result<Session, Error> {
        let Some((_, format)) = self.format else { return Session::from_json(&self.contents) };
        let name = format.extension().to_uppercase();
        let Some((record, json)) = format.split_save(&self.contents) else {
            return Err(Error::Input(format!("this {name} is not a saved game")));
        };
        let session = Session::from_json(&json)?;
        // The next move would write over whatever someone has added.
        if !format.is_unedited(&session, &record)? {
            return Err(Error::Input(format!(
                "this {name} was edited after it was saved; undo the edit, or find its last \
                 position with `replay --file`, pass that to --position, and save to another file"
            )));
        }
        Ok(session)
    }

    pub fn write(&mut self, session: &Session) -> Result<(), Error> {
        let (contents, place) =
            (self.text_of(session)?, format!("cannot save to {}", self.path.display()));
        limits::check_file(&contents).map_err(|error| error.at(&place))?;
        let is_written = stored::replace_if_unchanged(&self.path, &self.contents, &contents)
            .map_err(|error| error.at(&place))?;
        if !is_written {
            return Err(Error::Io("another program has changed it, so it is left as it is".into())
                .at(self.path.display()));
        }
        self.contents = contents;
        Ok(())
    }

    /// The file's contents. In a record format, the whole save is added as a comment.
    fn text_of(&self, session: &Session) -> Result<String, Error> {
        let Some((game, format)) = self.format else { return Ok(session.to_json() + "\n") };
        if game != session.game().set().game() {
            let name = format.extension().to_uppercase();
            return Err(Error::Unsupported(format!("only {game} can be written as {name}")));
        }
        save::as_record(session, format)
    }
}

/// A saved game keeps its own rules. This refuses a save of a different game from the one that was
/// `asked` for, and a flag that would change its rules. It prints a note if a set or a script has
/// changed since the game began.
pub fn check_rules(session: &Session, asked: &Rules) -> Result<(), Error> {
    let saved = session.game().set();
    flags::print_warnings(session.game());
    match asked.set() {
        Ok(asked) if asked.game() != saved.game() => {
            return Err(Error::Input(format!(
                "the saved game is one of `{}`, not of `{}`",
                saved.name(),
                asked.name()
            )));
        }
        Ok(asked) if asked.differences(saved).is_empty() => {}
        Ok(changed) if flags_differ(&RuleSet::load(&asked.name)?, &changed, saved) => {
            return Err(misfit("--with, --without or --set"));
        }
        Ok(asked) => output::remark(format_args!(
            "The saved game keeps its own rules: {}",
            asked.differences(saved).join(", ")
        )),
        Err(error) => output::remark(format_args!("The saved game keeps its own rules ({error})")),
    }
    Ok(())
}

/// Whether the flags that made `changed` from `base` take it further from the `saved` rules. If a
/// script has been edited, the flags may be just as they were.
fn flags_differ(base: &RuleSet, changed: &RuleSet, saved: &RuleSet) -> bool {
    let (texts, known) = (saved.scripts(), base.differences(saved));
    let is_edited = |(file, text)| texts.get(file).is_some_and(|saved| saved != text);
    !changed.scripts().iter().any(is_edited)
        && changed.differences(saved).iter().any(|difference| !known.contains(difference))
}

/// The error for a `flag` that asks for another game than the saved one.
pub fn misfit(flag: &str) -> Error {
    Error::Input(format!(
        "the saved game was not begun with this {flag}; leave the flag out, or use another file"
    ))
}
