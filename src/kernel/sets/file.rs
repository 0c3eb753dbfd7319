//! Reads and writes rule sets as TOML. A file may extend another set, which is read first.

use std::path::{Path, PathBuf};

use toml::{Spanned, Table, Value};

use super::changes::split_copy;
use super::fields::Fields;
use crate::registry::registration::shorten;
use crate::registry::rule_entry::QUALIFIER;
use crate::scripts::{self, Sources};
use crate::{Error, Registry, RuleSet, SetFormat, limits, lines, text};

impl RuleSet {
    /// Loads the registered set with this name, or else the rule-set file at this path. A file in a
    /// [`SetFormat`] is followed by a colon and the set's name.
    pub fn load(name_or_path: &str) -> Result<Self, Error> {
        Chain::default().follow(name_or_path, Some(Path::new("")))
    }

    /// Loads the registered set with this name. It reads no file.
    pub fn built_in(name: &str) -> Result<Self, Error> {
        Chain::default().follow(name, None)
    }

    /// Parses a rule-set file's text. It reads no file, so it can extend only a registered set.
    pub fn from_toml(toml: &str) -> Result<Self, Error> {
        Chain::default().resolve(toml, "house-rules", Origin::Text)
    }

    /// Writes the set as a self-contained file, with every rule, every value and every script's
    /// text.
    pub fn to_toml(&self) -> String {
        let mut file = Table::new();
        file.insert("version".into(), self.format_version().into());
        file.insert("name".into(), self.name().into());
        file.insert("game".into(), self.game().into());
        let mut toml = file.to_string() + "add = [\n";
        for (rule, _) in self.entries() {
            toml += &format!("    {},\n", Value::from(rule.as_added()));
        }
        toml += "]\n\n[set]\n";
        for (rule, settings) in self.entries() {
            let id = rule.about.id;
            let is_bare = id.chars().all(|c| c.is_ascii_alphanumeric() || c == '-');
            let key = if is_bare { id.into() } else { Value::from(id).to_string() };
            for (name, value) in settings.iter() {
                let value = Value::try_from(value).expect("TOML has every type of parameter");
                toml += &format!("{key}.{name} = {value}\n");
            }
        }
        if self.has_a_script() {
            toml += "\n[scripts]\n";
        }
        for (name, script) in self.scripts() {
            let escaped = script.replace('\\', "\\\\").replace("\"\"\"", "\"\"\\\"");
            toml += &format!("\"{name}\" = \"\"\"\n{}\"\"\"\n", text::printable(&escaped));
        }
        toml
    }

    /// The oldest version of a stored format that can hold this set. Version 2 added scripts.
    #[doc(hidden)]
    pub fn format_version(&self) -> u8 {
        if self.has_a_script() { 2 } else { 1 }
    }
}

/// Where a set's text comes from, which decides what the names in it refer to.
#[derive(Clone, Copy)]
enum Origin<'a> {
    /// A built-in set. Its names refer to built-in rules and sets, even if another crate uses them
    /// too.
    BuiltIn,
    /// Names refer to whatever is registered.
    Text,
    /// A user's file. Names may also be paths, relative to this folder.
    Folder(&'a Path),
}

impl<'a> Origin<'a> {
    fn qualify(self, name: &str) -> String {
        if let Self::BuiltIn = self { format!("{QUALIFIER}{name}") } else { name.into() }
    }

    fn folder(self) -> Option<&'a Path> {
        if let Self::Folder(folder) = self { Some(folder) } else { None }
    }
}

/// The sets that are being read, each of which extends the next. It is kept to detect a cycle.
#[derive(Default)]
struct Chain(Vec<Link>);

struct Link {
    name: String,
    /// `None` for a registered set.
    path: Option<PathBuf>,
}

impl Chain {
    /// Reads the set `name`, which may be a file only if there is a `folder` to look in.
    fn follow(&mut self, name: &str, folder: Option<&Path>) -> Result<RuleSet, Error> {
        let registry = Registry::get()?;
        if let Some((name, file)) = registry.set_file(name) {
            self.enter(name.clone(), None)?;
            let origin = if file.is_built_in() { Origin::BuiltIn } else { Origin::Text };
            let set = match SetFormat::of(file.path) {
                None => self.resolve(file.text, name, origin),
                Some(format) => format.pick(file.text, name.rsplit(QUALIFIER).next()).map(|set| {
                    // There, a set with no description is only another name for its parent.
                    let is_unlisted = set.description().is_empty();
                    set.noted("family", file.name().replace('-', " "))
                        .noted("unlisted", is_unlisted)
                }),
            };
            let mut set = set.map_err(|error| error.at(shorten(file.path)))?;
            set.extends = Some(name.clone());
            return if name.starts_with(QUALIFIER) { set.named(name) } else { Ok(set) };
        }
        if scripts::is_script(name) {
            let name = text::excerpt(name);
            return Err(Error::Input(format!(
                "`{name}` is a rule, not a rule set; add it to one, as in `SET --with {name}`"
            )));
        }
        if let Some((format, file, name)) = SetFormat::split(name)
            && let Some(folder) = folder
        {
            let path = folder.join(file);
            return format
                .pick(&lines::read_file(&path)?, name)
                .map_err(|error| error.at(path.display()));
        }
        let is_path = |path: &PathBuf| path.exists() || name.contains(['/', '\\', '.']);
        let Some(path) = folder.map(|folder| folder.join(name)).filter(is_path) else {
            return Err(Error::unknown("rule set", name, registry.set_names()));
        };
        self.enter(name.into(), Some(path.canonicalize().unwrap_or_else(|_| path.clone())))?;
        let toml = lines::read_file(&path)?;
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        let origin = path.parent().map_or(Origin::Text, Origin::Folder);
        self.resolve(&toml, &stem, origin).map_err(|error| error.at(path.display()))
    }

    fn enter(&mut self, name: String, path: Option<PathBuf>) -> Result<(), Error> {
        // One file can have several names, so files are compared by their paths alone.
        let is_same = |link: &Link| link.path == path && (path.is_some() || link.name == name);
        let is_cycle = self.0.iter().any(is_same);
        self.0.push(Link { name, path });
        if is_cycle {
            let chain = text::joined(self.0.iter().map(|link| &link.name), " → ");
            return Err(Error::Input(format!("`extends` forms a cycle: {chain}")));
        }
        limits::check("sets in a chain of `extends`", self.0.len(), limits::EXTENDS_DEPTH)
    }

    /// Reads one file: starts from the set that it extends, then removes, adds and sets.
    fn resolve(&mut self, toml: &str, name: &str, origin: Origin) -> Result<RuleSet, Error> {
        let file = Fields::parse(toml)?;
        let sources = Sources { texts: &file.scripts, folder: origin.folder() };
        let base = match (&file.extends, &file.game) {
            (Some(base), _) => {
                file.with_line(base, |base| self.follow(&origin.qualify(base), origin.folder()))?
            }
            (None, Some(game)) => file.with_line(game, |game| RuleSet::empty(game))?,
            (None, None) => RuleSet::empty(game_of(&file.add, sources)?)?,
        };
        if let Some(game) = &file.game
            && text::slug(game.get_ref()) != base.game()
        {
            let reason = format!("`{}` is a set for {}, not for {game}", base.name(), base.game());
            return file.with_line(game, |_| Err(Error::Input(reason)));
        }

        let mut set = base.named(file.name.as_deref().unwrap_or(name))?;
        set.description = file.description.clone();
        // A usual set with no rank comes after those that have one.
        set.usual_rank = file.usual.then_some(file.rank.unwrap_or(i64::MAX));
        set.notes = file.notes.clone().into();
        set.gained.extend(file.gained.iter().map(|id| text::slug(id)));
        set.lost.extend(file.lost.iter().map(|id| text::slug(id)));
        set.with_stored_change(|set| change(set, &file, origin, sources))
    }
}

/// Removes, adds and sets what the `file` says.
fn change(
    mut set: RuleSet,
    file: &Fields,
    origin: Origin,
    sources: Sources,
) -> Result<RuleSet, Error> {
    for rule in &file.remove {
        set = file.with_line(rule, |rule| set.without(rule))?;
    }
    for rule in &file.add {
        set = file.with_line(rule, |rule| set.with_from(&origin.qualify(rule), sources))?;
    }
    for (parameter, value) in &file.set {
        set = file.with_line(value, |value| match value {
            Value::String(text) => set.set(parameter, text),
            other => set.set(parameter, other),
        })?;
    }
    Ok(set)
}

/// Guesses the game of a file that names none. It is the game of the first script, or else of the
/// first rule whose id only one game has. Another crate's rule is preferred to a built-in one.
fn game_of(rules: &[Spanned<String>], sources: Sources) -> Result<&'static str, Error> {
    let rules = rules.iter().map(|name| name.get_ref().as_str());
    let mut originals = rules.clone().map(|name| split_copy(name).map_or(name, |(id, _)| id));
    if let Some(script) = originals.find(|name| scripts::is_script(name)) {
        return Ok(sources.load(script)?.game);
    }
    let registered = Registry::get()?.rules();
    for name in rules {
        let id = text::slug(name);
        let mut candidates: Vec<_> = registered.iter().filter(|rule| rule.about.id == id).collect();
        if candidates.iter().any(|rule| !rule.erased.is_built_in) {
            candidates.retain(|rule| !rule.erased.is_built_in);
        }
        if let [only] = candidates[..] {
            return Ok(only.game);
        }
    }
    let advice =
        "a rule set needs `extends = \"SET\"`, or `game = \"GAME\"` and its rules in `add`";
    Err(Error::Input(advice.into()))
}
