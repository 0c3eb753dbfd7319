//! The registry finds every rule and rule set in the program. Nobody keeps a list of them.
//!
//! It uses the crate `inventory`. Each `inventory::submit!(value)`, in any linked crate, adds its
//! value to a global list before `main` starts, and `inventory::iter::<T>()` walks that list.
//!
//! `rule!` submits a [`Registration`], and `rule_set!` a [`SetFile`]. The registry collects them on
//! first use and sorts them by name, because the linker's order differs from build to build.
//!
//! If another crate uses the name of a built-in rule or set, the name means that crate's, and the
//! built-in one becomes `houserules:NAME`. So a new built-in name cannot break anyone's program.
//!
//! | file | job |
//! | --- | --- |
//! | `registration.rs` | What the macros submit, and how its types are erased. |
//! | `rule_entry.rs` | Everything that is known about one rule. |
//! | `scripts.rs` | Makes the same kind of entry from a script. |
//! | `guides.rs` | The sample rules that `new-rule` copies. |

pub mod guides;
pub(crate) mod registration;
pub(crate) mod rule_entry;
pub mod scripts;

use std::collections::BTreeMap;

use once_cell::sync::{Lazy, OnceCell};

use self::registration::shorten;
use self::rule_entry::QUALIFIER;
use crate::{Error, GameEntry, Registration, RuleEntry, RuleSet, SetFile, SetFormat, text};

/// Every rule and rule set that is linked into this program.
///
/// ```
/// let registry = houserules::Registry::get()?;
/// assert!(registry.rules().iter().any(|rule| rule.about.id == "full-house"));
/// # Ok::<(), houserules::Error>(())
/// ```
pub struct Registry {
    /// Those that are for play come first.
    rules: Vec<RuleEntry>,
    sets: Vec<(String, &'static SetFile)>,
    parsed_sets: OnceCell<Result<Vec<RuleSet>, Error>>,
    usual_sets: OnceCell<Result<Vec<RuleSet>, Error>>,
}

impl Registry {
    /// Returns the registry, which is built on first use.
    ///
    /// It is an error for two sets, or two rules of one game, to share a name, unless exactly one
    /// of the two is built in.
    pub fn get() -> Result<&'static Self, Error> {
        static REGISTRY: Lazy<Result<Registry, Error>> = Lazy::new(|| {
            Ok(Registry {
                rules: collect_rules()?,
                sets: collect_sets()?,
                parsed_sets: OnceCell::new(),
                usual_sets: OnceCell::new(),
            })
        });
        REGISTRY.as_ref().map_err(Error::clone)
    }

    /// Every rule that players are offered, sorted by game and then by id.
    pub fn rules(&self) -> &[RuleEntry] {
        &self.rules[..self.rules.partition_point(RuleEntry::is_for_play)]
    }

    /// The same, followed by the [mistakes](crate::About::mistake_in) and the
    /// [placebos](crate::About::placebo).
    pub fn all_rules(&self) -> &[RuleEntry] {
        &self.rules
    }

    /// Every rule of `game` that players are offered.
    pub fn rules_of(&self, game: &str) -> impl Iterator<Item = &RuleEntry> {
        self.rules().iter().filter(move |rule| rule.game == game)
    }

    /// The rule of `game` that has this id.
    pub fn rule(&self, game: &str, name: &str) -> Result<&RuleEntry, Error> {
        if let Some(rule) = self.named(name).find(|rule| rule.game == game) {
            return Ok(rule);
        }
        let hint = match self.named(name).next() {
            Some(other) => format!(" in {game}; it is a rule of {}", other.game),
            None => text::suggestion(name, self.rules_of(game).map(|rule| rule.about.id)),
        };
        Err(Error::Unknown { kind: "rule", name: text::excerpt(name), hint })
    }

    /// Each game's rule that has this id.
    pub(crate) fn named(&self, name: &str) -> impl Iterator<Item = &RuleEntry> {
        let id = text::slug(name);
        self.rules.iter().filter(move |rule| refers_to(&id, rule.about.id, rule.erased.is_built_in))
    }

    /// The name of every game that has a rule.
    pub fn games(&self) -> Vec<&'static str> {
        let mut games: Vec<_> = self.rules().iter().map(|rule| rule.game).collect();
        games.dedup();
        games
    }

    pub(crate) fn game(&self, name: &str) -> Result<GameEntry, Error> {
        let slug = text::slug(name);
        let mut games = inventory::iter::<Registration>().map(|rule| (rule.game)());
        let has_a_rule = self.rules_of(&slug).next().is_some();
        games.find(|game| has_a_rule && game.name == slug).ok_or_else(|| Error::Unknown {
            kind: "game",
            name: text::excerpt(name),
            hint: format!("; the games are {}", self.games().join(", ")),
        })
    }

    /// Every registered rule set: each game's usual one first, and then the others by name. A set that
    /// is only another name for one of them is left out.
    pub fn sets(&self) -> Result<Vec<RuleSet>, Error> {
        let read = || {
            let mut sets =
                self.set_names().map(RuleSet::built_in).collect::<Result<Vec<_>, _>>()?;
            sets.retain(|set| set.note("unlisted") != Some(true));
            sets.sort_by_key(|set| (set.usual_rank.is_none(), set.usual_rank));
            Ok(sets)
        };
        self.parsed_sets.get_or_init(read).clone()
    }

    /// The set of `game` whose file says that it is the usual one. It is quicker than reading all.
    pub(crate) fn marked_as_usual(&self, game: &str) -> Result<Option<RuleSet>, Error> {
        let read = || {
            let in_toml = self.sets.iter().filter(|(_, file)| SetFormat::of(file.path).is_none());
            let mut sets: Vec<_> =
                in_toml.map(|(name, _)| RuleSet::built_in(name)).collect::<Result<_, _>>()?;
            sets.retain(|set: &RuleSet| set.usual_rank.is_some());
            sets.sort_by_key(|set| set.usual_rank);
            Ok(sets)
        };
        let sets = self.usual_sets.get_or_init(read).as_ref().map_err(Error::clone)?;
        Ok(sets.iter().find(|set| set.game() == game).cloned())
    }

    /// The name of every registered rule set.
    pub fn set_names(&self) -> impl Iterator<Item = &str> {
        self.sets.iter().map(|(name, _)| name.as_str())
    }

    /// The registered set that `name` refers to: its name in this program, and its file.
    pub(crate) fn set_file(&self, name: &str) -> Option<&(String, &'static SetFile)> {
        let name = text::slug(name);
        self.sets.iter().find(|(other, file)| refers_to(&name, other, file.is_built_in()))
    }
}

/// Whether the user's `typed` refers to the rule or set called `name`. A built-in one can always be
/// called `houserules:NAME` too.
fn refers_to(typed: &str, name: &str, is_built_in: bool) -> bool {
    typed == name || (is_built_in && typed.strip_prefix(QUALIFIER) == Some(name))
}

fn collect_rules() -> Result<Vec<RuleEntry>, Error> {
    // A rule submits one registration for each of its roles, so group them by the rule's type.
    let mut by_rule: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for registration in inventory::iter::<Registration>() {
        let key = ((registration.game)().name, (registration.rule_type)());
        by_rule.entry(key).or_default().push(registration);
    }
    let mut rules: Vec<_> = by_rule.values().map(|roles| RuleEntry::new(roles)).collect();

    // Bring rules with the same id together, the built-in ones last.
    rules.sort_by_key(|rule| (rule.game, rule.about.id, rule.erased.is_built_in, rule.file));
    for same_id in rules.chunk_by_mut(|a, b| (a.game, a.about.id) == (b.game, b.about.id)) {
        let definitions = same_id
            .iter()
            .map(|rule| Definition { file: rule.file, is_built_in: rule.erased.is_built_in });
        check_no_clash(same_id[0].about.id, definitions.collect())?;
        if let [_, built_in] = same_id {
            built_in.about.id = format!("{QUALIFIER}{}", built_in.about.id).leak();
        }
    }
    rules.sort_by_key(|rule| (!rule.is_for_play(), rule.game, rule.about.id));
    Ok(rules)
}

fn collect_sets() -> Result<Vec<(String, &'static SetFile)>, Error> {
    let (mut sets, mut in_other_formats) = (Vec::new(), Vec::new());
    for file in inventory::iter::<SetFile>() {
        match SetFormat::of(file.path) {
            None => sets.push((file.name(), file)),
            Some(format) => in_other_formats
                .extend((format.names)(file.text).iter().map(|name| (text::slug(name), file))),
        }
    }
    // Such a file may restate a set that is in TOML, so that its other sets can build on that.
    in_other_formats.retain(|(name, file): &(String, &SetFile)| {
        !sets
            .iter()
            .any(|(other, its_file)| other == name && its_file.is_built_in() == file.is_built_in())
    });
    sets.extend(in_other_formats);

    // Bring sets with the same name together, the built-in ones last.
    sets.sort_by_key(|(name, file)| (name.clone(), file.is_built_in(), file.path));
    for same_name in sets.chunk_by_mut(|a, b| a.0 == b.0) {
        let definitions = same_name
            .iter()
            .map(|(_, set)| Definition { file: shorten(set.path), is_built_in: set.is_built_in() });
        check_no_clash(&same_name[0].0, definitions.collect())?;
        if let [_, (built_in_name, _)] = same_name {
            built_in_name.insert_str(0, QUALIFIER);
        }
    }
    sets.sort_by(|a, b| a.0.cmp(&b.0));
    Ok(sets)
}

/// Where a rule or a set is defined.
struct Definition {
    file: &'static str,
    is_built_in: bool,
}

/// A name may have one built-in definition and one other, and no more. The built-in ones must come
/// last in `definitions`.
fn check_no_clash(name: &str, definitions: Vec<Definition>) -> Result<(), Error> {
    for pair in definitions.windows(2) {
        if pair[0].is_built_in == pair[1].is_built_in {
            let reason = format!("defined twice, in {} and in {}", pair[0].file, pair[1].file);
            return Err(Error::Duplicate { name: name.into(), reason });
        }
    }
    Ok(())
}
