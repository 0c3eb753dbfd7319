//! Turns a script into a [`RuleEntry`], after which it is a rule like any other.
//!
//! The kernel finds and stores scripts, but cannot run them. A separate crate, which a program may
//! leave out, registers the [`Language`] that does.

use std::any::Any;
use std::collections::BTreeMap;
use std::panic::AssertUnwindSafe;
use std::path::Path;
use std::sync::Arc;

use crate::rule::script::Script;
pub use crate::rule::script::{EXTENSION, Installation};
use crate::{About, Error, Registration, RuleEntry, limits, lines, names, text};

/// The interpreter that compiles and runs scripts.
pub struct Language {
    /// Compiles a script, given its id, its file's name and its text.
    pub compile: fn(&'static str, &'static str, &str) -> Result<Compiled, Error>,
    /// Describes a game's roles and all that a script can call, for `roles` and the page.
    pub reference: fn(&str) -> serde_json::Value,
}

inventory::collect!(Language);

/// The language, if this program has it.
pub fn language() -> Result<&'static Language, Error> {
    inventory::iter::<Language>().next().ok_or_else(|| {
        Error::Unsupported("this program was built without the feature `scripts`".into())
    })
}

/// A compiled script.
pub struct Compiled {
    /// Its description, without the examples.
    pub about: About,
    /// Each example's input and expected result.
    pub examples: Vec<(String, String)>,
    /// Its roles. There is at least one, and all belong to the same game.
    pub roles: Vec<&'static Registration>,
    /// Its first mistake, such as an unknown variable. A set can hold such a script, so that no
    /// stored text is lost, but its game cannot be built.
    pub mistake: Option<Error>,
    /// Parts of it that have no effect, and so are probably mistakes.
    pub warnings: Vec<Error>,
    /// Whatever the language needs to run it.
    pub program: Arc<dyn Any + Send + Sync>,
}

/// Whether `name` is a script's file name, and not a rule's id.
pub fn is_script(name: &str) -> bool {
    text::bare(name).to_lowercase().ends_with(EXTENSION)
}

/// The id that `name` refers to. A script's id is its file name without the folder and the
/// extension.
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
    /// The folder that paths are relative to. If it is `None`, no file is read.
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
            (None, Some(path)) => {
                compile_in(path.parent(), &path.to_string_lossy(), &lines::read_file(&path)?)
            }
            (None, None) => Err(Error::Input(format!(
                "the text of `{}` is not given, and no file is read from here",
                text::excerpt(name)
            ))),
        }
    }
}

/// The rule that `text` describes, as if it were in `file`.
pub fn compile(file: &str, text: &str) -> Result<RuleEntry, Error> {
    compile_in(None, file, text)
}

fn compile_in(folder: Option<&Path>, file: &str, text: &str) -> Result<RuleEntry, Error> {
    let at_the_file = |error: Error| error.at(text::excerpt(file));
    let (language, id) = (language().map_err(at_the_file)?, id_of(file));
    if !is_script(file) || !text::is_an_id(&id) {
        let reason = format!(
            "a script's file name must be its id followed by `{EXTENSION}`; {}",
            text::AN_ID
        );
        return Err(at_the_file(Error::Input(reason)));
    }
    let text = normalised(text);
    limits::check("bytes in a script", text.len(), limits::SCRIPT_BYTES).map_err(at_the_file)?;
    let file = names::intern(file)?;
    let Compiled { about, examples, roles, mistake, warnings, program } =
        (language.compile)(names::intern(&id)?, file, &text)?;
    let (folder, program) = (folder.map(Path::to_owned), AssertUnwindSafe(program));
    let script = Script { text, folder, examples, mistake, warnings, program };
    Ok(RuleEntry::scripted(about, file, &roles, script))
}

/// Makes a script's text the same whichever editor saved it. Every line keeps its number.
fn normalised(text: &str) -> String {
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
    text::joined(text.trim_end().split(['\n', '\r']).map(str::trim_end), "\n") + "\n"
}
