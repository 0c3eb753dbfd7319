//! Every rule and rule set that is linked into the program, in an order that linking cannot change.
//!
//! Where another crate's rule or set has the name of a built-in one, the name means that crate's,
//! and the built-in one is called `houserules:NAME`. So no new built-in name can break a program.

pub mod guides;
pub mod names;
pub(crate) mod registration;
pub(crate) mod rule_entry;
pub(crate) mod rule_ref;
pub mod scripts;

use std::collections::BTreeMap;

use once_cell::sync::{Lazy, OnceCell};

use self::registration::{GameEntry, shorten};
use self::rule_entry::QUALIFIER;
use crate::{Error, RecordFormat, Registration, RuleEntry, RuleSet, SetFile, text};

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
    read_sets: OnceCell<Result<Vec<RuleSet>, Error>>,
}

impl Registry {
    /// The registry. It is an error for two sets, or two rules of one game, to share a name,
    /// unless just one of them is built in.
    pub fn get() -> Result<&'static Self, Error> {
        static REGISTRY: Lazy<Result<Registry, Error>> = Lazy::new(|| {
            Ok(Registry {
                rules: collect_rules()?,
                sets: collect_sets()?,
                read_sets: OnceCell::new(),
            })
        });
        REGISTRY.as_ref().map_err(Error::clone)
    }

    /// Every rule, by game and then by id.
    pub fn rules(&self) -> &[RuleEntry] {
        &self.rules
    }

    /// Every rule of `game`.
    pub fn rules_of(&self, game: &str) -> impl Iterator<Item = &RuleEntry> {
        self.rules.iter().filter(move |rule| rule.game == game)
    }

    /// The rule of `game` that has this id.
    pub fn rule(&self, game: &str, name: &str) -> Result<&RuleEntry, Error> {
        let id = text::slug(name);
        let is_meant = |rule: &&RuleEntry| means(&id, rule.about.id, rule.erased.is_built_in);
        if let Some(rule) = self.rules_of(game).find(is_meant) {
            return Ok(rule);
        }
        let hint = match self.rules.iter().find(is_meant) {
            Some(other) => format!(" in {game}; it is a rule of {}", other.game),
            None => text::suggestion(name, self.rules_of(game).map(|rule| rule.about.id)),
        };
        Err(Error::Unknown { kind: "rule", name: text::excerpt(name), hint })
    }

    /// The name of every game that has a rule.
    pub fn games(&self) -> Vec<&'static str> {
        let mut games: Vec<_> = self.rules.iter().map(|rule| rule.game).collect();
        games.dedup();
        games
    }

    pub(crate) fn game(&self, name: &str) -> Result<GameEntry, Error> {
        let rule = self.rules_of(&text::slug(name)).next().map(RuleEntry::game_entry);
        rule.ok_or_else(|| Error::Unknown {
            kind: "game",
            name: text::excerpt(name),
            hint: format!("; the games are {}", self.games().join(", ")),
        })
    }

    /// The record format that files with this extension are in, and its game's name.
    #[doc(hidden)]
    pub fn record_format(
        &self,
        extension: &str,
    ) -> Option<(&'static str, &'static dyn RecordFormat)> {
        let games = self.rules.iter().map(RuleEntry::game_entry);
        let mut formats = games.filter_map(|game| Some((game.name, (game.records)()?)));
        formats.find(|(_, format)| format.extension().eq_ignore_ascii_case(extension))
    }

    /// Every registered rule set: each game's usual one first, and then the others by name.
    pub fn sets(&self) -> Result<Vec<RuleSet>, Error> {
        let read = || {
            let mut sets =
                self.set_names().map(RuleSet::built_in).collect::<Result<Vec<_>, _>>()?;
            sets.sort_by_key(|set| (set.usual_rank.is_none(), set.usual_rank));
            Ok(sets)
        };
        self.read_sets.get_or_init(read).clone()
    }

    /// The name of every registered rule set.
    pub fn set_names(&self) -> impl Iterator<Item = &str> {
        self.sets.iter().map(|(name, _)| name.as_str())
    }

    /// The set that `name` means: its name in this program, and its file.
    pub(crate) fn set_file(&self, name: &str) -> Option<&(String, &'static SetFile)> {
        let name = text::slug(name);
        self.sets.iter().find(|(other, file)| means(&name, other, file.is_built_in()))
    }
}

/// Whether `typed` means the thing called `name`. A built-in one always answers to its long name.
fn means(typed: &str, name: &str, is_built_in: bool) -> bool {
    typed == name || is_built_in && typed.strip_prefix(QUALIFIER) == Some(name)
}

fn collect_rules() -> Result<Vec<RuleEntry>, Error> {
    let mut by_rule: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for registration in inventory::iter::<Registration>() {
        let key = ((registration.role)().game.name, (registration.rule_type)());
        by_rule.entry(key).or_default().push(registration);
    }
    let mut rules: Vec<_> = by_rule.values().map(|roles| RuleEntry::new(roles)).collect();
    rules.sort_by_key(|rule| (rule.game, rule.about.id, rule.erased.is_built_in, rule.file));
    for namesakes in rules.chunk_by_mut(|a, b| (a.game, a.about.id) == (b.game, b.about.id)) {
        let id = namesakes[0].about.id;
        let origins = namesakes.iter().map(|rule| (rule.erased.is_built_in, rule.file));
        if let Some(name) = settle(id, origins.collect())? {
            namesakes[1].about.id = name.leak();
        }
    }
    rules.sort_by_key(|rule| (rule.game, rule.about.id));
    Ok(rules)
}

fn collect_sets() -> Result<Vec<(String, &'static SetFile)>, Error> {
    let mut sets: Vec<_> = inventory::iter::<SetFile>().map(|file| (file.name(), file)).collect();
    sets.sort_by_key(|(name, file)| (name.clone(), file.is_built_in(), file.path));
    for namesakes in sets.chunk_by_mut(|a, b| a.0 == b.0) {
        let origins = namesakes.iter().map(|(_, file)| (file.is_built_in(), shorten(file.path)));
        if let Some(name) = settle(&namesakes[0].0, origins.collect())? {
            namesakes[1].0 = name;
        }
    }
    sets.sort_by(|a, b| a.0.cmp(&b.0));
    Ok(sets)
}

/// Settles one name among all that have it, each given as whether it is built in and its file,
/// with the built-in ones last. If there are two, this returns the new name of the second.
fn settle(name: &str, origins: Vec<(bool, &str)>) -> Result<Option<String>, Error> {
    match origins.windows(2).find(|pair| pair[0].0 == pair[1].0) {
        Some(pair) => Err(Error::Duplicate {
            name: name.into(),
            reason: format!("defined twice, in {} and in {}", pair[0].1, pair[1].1),
        }),
        None => Ok((origins.len() == 2).then(|| format!("{QUALIFIER}{name}"))),
    }
}
