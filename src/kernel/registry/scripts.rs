//! Rules that come as text. The kernel finds, holds and stores them. Another crate, which a program
//! may leave out, registers the [`Language`] that runs them.

use std::any::Any;
use std::collections::BTreeMap;
use std::fmt::{self, Debug};
use std::panic::AssertUnwindSafe;
use std::path::Path;
use std::sync::Arc;

use crate::{About, Error, Monitor, Registration, RuleEntry, limits, lines, names, text};

/// How the name of a script's file ends.
pub const EXTENSION: &str = ".rhai";

/// What reads and runs scripts.
pub struct Language {
    /// Reads a script, given its id, its file and its text.
    pub compile: fn(&'static str, &'static str, &str) -> Result<Compiled, Error>,
    /// The roles of a game, and what their arguments can do, for the page.
    pub reference: fn(&str) -> serde_json::Value,
}

inventory::collect!(Language);

/// The language, if this program has it.
pub fn language() -> Result<&'static Language, Error> {
    inventory::iter::<Language>().next().ok_or_else(|| {
        Error::Unsupported("this program was built without the feature `scripts`".into())
    })
}

/// What a [`Language`] makes of a script.
pub struct Compiled {
    /// What it says of itself, without the examples.
    pub about: About,
    /// What each example is given, and what it expects.
    pub examples: Vec<(String, String)>,
    /// Its roles, which are of one game and not none.
    pub roles: Vec<&'static Registration>,
    /// What in it has no effect, though its author must have meant it to.
    pub warnings: Vec<Error>,
    /// Whatever the language needs to run it.
    pub program: Arc<dyn Any + Send + Sync>,
}

/// What a [`RuleEntry`] holds of a script.
pub(crate) struct Script {
    pub text: String,
    pub examples: Vec<(String, String)>,
    pub warnings: Vec<Error>,
    /// Nothing changes it, so no panic can leave it half changed.
    pub program: AssertUnwindSafe<Arc<dyn Any + Send + Sync>>,
}

impl Debug for Script {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.text.fmt(f)
    }
}

/// What the factory gives a script beside its parameters, in its [`Settings`](crate::Settings).
#[derive(Clone, Debug)]
pub struct Installation {
    /// The rule's id in the set.
    pub id: &'static str,
    /// Where it reports a failure.
    pub monitor: Monitor,
    pub(crate) script: Arc<Script>,
}

impl Installation {
    /// The [`Compiled::program`].
    pub fn program(&self) -> Arc<dyn Any + Send + Sync> {
        self.script.program.0.clone()
    }
}

/// Whether `name` is a script's file, and no rule's id.
pub fn is_script(name: &str) -> bool {
    text::bare(name).to_lowercase().ends_with(EXTENSION)
}

/// The id that a name stands for: that of a script is its file's name.
pub fn id_of(name: &str) -> String {
    let name = text::bare(name);
    if !is_script(&name) {
        return text::slug(&name);
    }
    let file = name.rsplit(['/', '\\']).next().unwrap_or_default();
    text::slug(file.get(..file.len() - EXTENSION.len()).unwrap_or_default())
}

/// Where scripts are looked for.
#[derive(Clone, Copy)]
pub struct Sources<'a> {
    /// Each file's name with its text. These come first.
    pub texts: &'a BTreeMap<String, String>,
    /// The folder that a path starts from. Without one, no file is read.
    pub folder: Option<&'a Path>,
}

impl Sources<'_> {
    /// Files, from the working folder.
    pub fn files() -> Sources<'static> {
        static NONE: BTreeMap<String, String> = BTreeMap::new();
        Sources { texts: &NONE, folder: Some(Path::new("")) }
    }

    /// The script in the file of this name.
    pub fn load(self, name: &str) -> Result<RuleEntry, Error> {
        let name = name.trim().trim_matches(['"', '\'', '“', '”', '‘', '’']);
        match (self.texts.get(name), self.folder.map(|folder| folder.join(name))) {
            (Some(text), _) => compile(name, text),
            (None, Some(path)) => compile(&path.to_string_lossy(), &lines::read_file(&path)?),
            (None, None) => Err(Error::Input(format!(
                "the text of `{}` is not given, and no file is read from here",
                text::excerpt(name)
            ))),
        }
    }
}

/// The rule that `text` describes, as if it were in `file`.
pub fn compile(file: &str, text: &str) -> Result<RuleEntry, Error> {
    let at_the_file = |error: Error| error.at(text::excerpt(file));
    let (language, id) = (language().map_err(at_the_file)?, id_of(file));
    if !is_script(file) || !text::is_an_id(&id) {
        let reason = format!("a script's file is its id and `{EXTENSION}`; {}", text::AN_ID);
        return Err(at_the_file(Error::Input(reason)));
    }
    let text = normalised(text);
    limits::check("bytes in a script", text.len(), limits::SCRIPT_BYTES).map_err(at_the_file)?;
    let file = names::lasting(file)?;
    let Compiled { about, examples, roles, warnings, program } =
        (language.compile)(names::lasting(&id)?, file, &text)?;
    let script = Script { text, examples, warnings, program: AssertUnwindSafe(program) };
    Ok(RuleEntry::scripted(about, file, &roles, script))
}

/// One text for one script, whichever editor saved it. Every line keeps its number.
fn normalised(text: &str) -> String {
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
    text::joined(text.trim_end().split(['\n', '\r']).map(str::trim_end), "\n") + "\n"
}
