//! Files of rule sets in other programs' formats. One such file may hold many sets, and `FILE:NAME`
//! picks one.

use std::path::Path;

use crate::{Error, RuleSet, SetFile, text};

/// A format of rule sets other than TOML. Register it with `inventory::submit!`.
pub struct SetFormat {
    /// Its files' extension, without the dot.
    pub extension: &'static str,
    /// The names of the sets in a file's text.
    pub names: fn(&str) -> Vec<String>,
    /// Reads the set of one of those names from the text.
    pub read: fn(&str, &str) -> Result<RuleSet, Error>,
}

inventory::collect!(SetFormat);

impl SetFormat {
    /// The format that a file's extension stands for.
    pub fn of(path: &str) -> Option<&'static Self> {
        let extension = Path::new(path).extension()?;
        inventory::iter::<Self>().find(|format| extension.eq_ignore_ascii_case(format.extension))
    }

    /// The format, the file and the set that `FILE:NAME` or just `FILE` refers to.
    pub fn split(typed: &str) -> Option<(&'static Self, &str, Option<&str>)> {
        let named = typed
            .rsplit_once(':')
            .and_then(|(file, name)| Some((Self::of(file)?, file, Some(name))));
        named.or_else(|| Some((Self::of(typed)?, typed, None)))
    }

    /// The path and the text of each file in this format that is built into the program.
    pub fn built_in_files(&self) -> impl Iterator<Item = (&'static str, &'static str)> {
        let is_ours =
            |file: &&SetFile| Self::of(file.path).is_some_and(|it| it.extension == self.extension);
        inventory::iter::<SetFile>().filter(is_ours).map(|file| (file.path, file.text))
    }

    /// Reads the set with this name, in any case. With no name, the text must hold just one.
    pub fn pick(&self, text: &str, name: Option<&str>) -> Result<RuleSet, Error> {
        let names = (self.names)(text);
        let found = match (name, &names[..]) {
            (Some(name), _) => {
                let alike = names.iter().find(|other| text::slug(other) == text::slug(name));
                let found = names.iter().find(|other| *other == name).or(alike);
                found.ok_or_else(|| {
                    Error::unknown("rule set", name, names.iter().map(String::as_str))
                })?
            }
            (None, [only]) => only,
            (None, []) => return Err(Error::Input("it holds no rule set".into())),
            (None, [first, ..]) => {
                let (count, first) = (names.len(), text::excerpt(first));
                let reason =
                    format!("it holds {count} rule sets; name one after a colon, as in `:{first}`");
                return Err(Error::Input(reason));
            }
        };
        (self.read)(text, found)
    }
}
