//! Every rule and rule set that is linked into the program, in an order that linking cannot change.

use std::any::{Any, TypeId};
use std::path::Path;

use once_cell::sync::Lazy;
use serde::Serialize;

use super::text;
use crate::{
    About, Arity, Error, Evaluator, Game, PlayedBy, RecordFormat, Rule, RuleSet, Settings,
};

/// What a rule submits to `inventory`. Its types are erased, since a generic entry could not be
/// collected from another crate.
pub struct Registration {
    file: &'static str,
    entry: fn(&'static str) -> RuleEntry,
}

impl Registration {
    /// Registers the rule `T`, written in `file`, in the role `R`.
    pub const fn new<T: Rule, R: PlayedBy<T> + ?Sized>(file: &'static str) -> Self {
        Self { file, entry: RuleEntry::new::<T, R> }
    }
}

/// What [`rule_set!`](crate::rule_set!) submits to `inventory`.
#[doc(hidden)]
pub struct SetFile {
    pub(crate) path: &'static str,
    pub(crate) toml: &'static str,
}

impl SetFile {
    pub const fn new(path: &'static str, toml: &'static str) -> Self {
        Self { path, toml }
    }

    /// A built-in set is known by its file's name.
    pub(crate) fn name(&self) -> String {
        text::slug(&Path::new(self.path).file_stem().unwrap_or_default().to_string_lossy())
    }
}

inventory::collect!(Registration);
inventory::collect!(SetFile);

/// A registered rule.
#[derive(Debug, Serialize)]
#[non_exhaustive]
pub struct RuleEntry {
    /// What the rule says of itself.
    #[serde(flatten)]
    pub about: About,
    /// Its game's name.
    pub game: &'static str,
    /// Its role's name.
    pub role: &'static str,
    /// The place that it takes in a set: its id, its box, or its role if a set holds only one.
    pub fills: &'static str,
    /// The file that it is written in.
    pub file: &'static str,
    #[serde(skip)]
    pub(crate) erased: Erased,
}

#[derive(Debug)]
pub(crate) struct Erased {
    pub arity: Arity,
    pub rule_type: TypeId,
    pub role_type: TypeId,
    /// Makes the rule, as a `Box<dyn Role>`.
    pub make: fn(&Settings) -> Box<dyn Any>,
    pub game: GameEntry,
}

/// What the registry knows of a game before one is built.
#[doc(hidden)]
#[derive(Clone, Copy, Debug)]
pub struct GameEntry {
    pub(crate) build: fn(&RuleSet) -> Result<Game, Error>,
    pub(crate) records: Option<&'static dyn RecordFormat>,
}

impl GameEntry {
    pub fn of<E: Evaluator>() -> Self {
        Self { build: Game::new::<E>, records: E::RECORDS }
    }
}

impl RuleEntry {
    fn new<T: Rule, R: PlayedBy<T> + ?Sized>(file: &'static str) -> Self {
        let about = T::about();
        let fills = if R::ARITY == Arity::Many { about.fills.unwrap_or(about.id) } else { R::NAME };
        let erased = Erased {
            arity: R::ARITY,
            rule_type: TypeId::of::<T>(),
            role_type: TypeId::of::<R>(),
            make: |settings| Box::new(R::boxed(T::new(settings))),
            game: R::game(),
        };
        Self { about, game: R::Game::NAME, role: R::NAME, fills, file: shorten(file), erased }
    }
}

/// `file!()` is absolute for the files that the build finds.
pub(crate) fn shorten(path: &'static str) -> &'static str {
    path.rfind("/rules/")
        .or_else(|| path.rfind("\\rules\\"))
        .map_or(path, |start| &path[start + 1..])
}

/// The rules and rule sets in this program.
///
/// ```
/// let registry = houserules::Registry::get()?;
/// assert!(registry.rules().iter().any(|rule| rule.about.id == "full-house"));
/// # Ok::<(), houserules::Error>(())
/// ```
pub struct Registry {
    rules: Vec<RuleEntry>,
    sets: Vec<(String, &'static SetFile)>,
}

impl Registry {
    /// The registry, unless two rules of one game, or two sets, share a name.
    pub fn get() -> Result<&'static Self, Error> {
        static REGISTRY: Lazy<Result<Registry, Error>> = Lazy::new(Registry::collect);
        REGISTRY.as_ref().map_err(Error::clone)
    }

    fn collect() -> Result<Self, Error> {
        let twice = |name: &str, first: &str, second: &str| Error::Duplicate {
            name: name.into(),
            reason: format!("defined twice, in {first} and in {second}"),
        };
        let mut rules: Vec<_> =
            inventory::iter::<Registration>().map(|r| (r.entry)(r.file)).collect();
        rules.sort_by_key(|rule| (rule.game, rule.about.id, rule.file));
        let key = |rule: &RuleEntry| (rule.game, rule.about.id);
        if let Some([a, b]) = rules.windows(2).find(|pair| key(&pair[0]) == key(&pair[1])) {
            return Err(twice(a.about.id, a.file, b.file));
        }
        let mut sets: Vec<_> =
            inventory::iter::<SetFile>().map(|file| (file.name(), file)).collect();
        sets.sort_by_key(|(name, file)| (name.clone(), file.path));
        if let Some([a, b]) = sets.windows(2).find(|pair| pair[0].0 == pair[1].0) {
            return Err(twice(&a.0, shorten(a.1.path), shorten(b.1.path)));
        }
        Ok(Self { rules, sets })
    }

    /// Every rule, by game and then by id.
    pub fn rules(&self) -> &[RuleEntry] {
        &self.rules
    }

    /// The name of every game that has a rule.
    pub fn games(&self) -> Vec<&'static str> {
        let mut games: Vec<_> = self.rules.iter().map(|rule| rule.game).collect();
        games.dedup();
        games
    }

    /// Every built-in rule set: each game's usual one first, and then the others by name.
    pub fn sets(&self) -> Result<Vec<RuleSet>, Error> {
        let mut sets = self.set_names().map(RuleSet::built_in).collect::<Result<Vec<_>, _>>()?;
        sets.sort_by_key(|set| (set.usual_rank.is_none(), set.usual_rank));
        Ok(sets)
    }

    /// The record format that files with this extension are in, and its game's name.
    #[doc(hidden)]
    pub fn record_format(
        &self,
        extension: &str,
    ) -> Option<(&'static str, &'static dyn RecordFormat)> {
        let mut formats =
            self.rules.iter().filter_map(|rule| Some((rule.game, rule.erased.game.records?)));
        formats.find(|(_, format)| format.extension().eq_ignore_ascii_case(extension))
    }

    /// The name of every rule set.
    pub fn set_names(&self) -> impl Iterator<Item = &str> {
        self.sets.iter().map(|(name, _)| name.as_str())
    }

    pub(crate) fn set_file(&self, name: &str) -> Option<&'static SetFile> {
        let name = text::slug(name);
        self.sets.iter().find(|(other, _)| *other == name).map(|(_, file)| *file)
    }

    /// Every rule of `game`.
    pub fn rules_of(&self, game: &str) -> impl Iterator<Item = &RuleEntry> {
        self.rules.iter().filter(move |rule| rule.game == game)
    }

    /// The rule of `game` that has this id.
    pub fn rule(&self, game: &str, name: &str) -> Result<&RuleEntry, Error> {
        let id = text::slug(name);
        if let Some(rule) = self.rules_of(game).find(|rule| rule.about.id == id) {
            return Ok(rule);
        }
        let hint = match self.rules.iter().find(|rule| rule.about.id == id) {
            Some(other) => format!(" in {game}; it is a rule of {}", other.game),
            None => {
                let nearest = text::suggestion(name, self.rules_of(game).map(|rule| rule.about.id));
                format!(
                    "{nearest} (another crate's rules are linked only by `use that_crate as _;`)"
                )
            }
        };
        Err(Error::Unknown { kind: "rule", name: text::excerpt(name), hint })
    }
}
