//! A choice of rules, in order, with values for their parameters.

use std::sync::Arc;

use serde::de::DeserializeOwned;

use super::factory::AskedRoles;
use super::registration::GameEntry;
use super::rule_entry::QUALIFIER;
use super::{limits, text};
use crate::{Error, Registry, RuleEntry, Settings};

/// The rules of one game, in order, and the values of their parameters.
///
/// ```
/// use houserules::RuleSet;
///
/// let set = RuleSet::built_in("yahtzee")?.without("chance")?.with("two-pairs")?;
/// let game = set.set("full-house.points", 30)?.build()?;
/// let mut position = game.start()?;
/// position.play("full-house:22555")?;
/// assert_eq!(position.scores(), [30]);
/// # Ok::<(), houserules::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct RuleSet {
    pub(super) name: String,
    pub(super) description: String,
    /// Where the set stands among the usual ones, if it is its game's usual one.
    pub(super) usual_rank: Option<i64>,
    pub(super) notes: Arc<toml::Table>,
    /// The rules that this set, or one that it extends, did not have when it was first released.
    pub(super) gained: Vec<String>,
    pub(super) game: GameEntry,
    pub(super) asked: AskedRoles,
    places: Vec<Place>,
}

/// A removed rule leaves its place behind, for its replacement to take.
#[derive(Clone, Debug)]
struct Place {
    rule: &'static RuleEntry,
    settings: Settings,
    removed: bool,
}

impl RuleSet {
    /// A set of no rules for `game`.
    pub fn empty(game: &str) -> Result<Self, Error> {
        let game = Registry::get()?.game(game)?;
        Ok(Self {
            name: game.name.into(),
            description: String::new(),
            usual_rank: None,
            notes: Arc::default(),
            gained: Vec::new(),
            game,
            asked: AskedRoles::default(),
            places: Vec::new(),
        })
    }

    /// The set that `game` is usually played under: the one that says so, or else its first.
    pub fn usual(game: &str) -> Result<Self, Error> {
        let empty = Self::empty(game)?;
        let mut sets = Registry::get()?.sets()?.into_iter();
        Ok(sets.find(|set| set.game() == empty.game()).unwrap_or(empty))
    }

    /// The set's name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// What the set says of itself, which may be nothing.
    pub fn description(&self) -> &str {
        &self.description
    }

    /// What the set's file says under `[notes]` of this topic, if it says something of this type.
    pub fn note<T: DeserializeOwned>(&self, topic: &str) -> Option<T> {
        self.notes.get(topic)?.clone().try_into().ok()
    }

    /// Its game's name.
    pub fn game(&self) -> &'static str {
        self.game.name
    }

    /// Each rule, in order, with the values of its parameters.
    pub fn rules(&self) -> impl Iterator<Item = (&'static RuleEntry, &Settings)> {
        self.places.iter().filter(|place| !place.removed).map(|place| (place.rule, &place.settings))
    }

    pub(super) fn removed_rules(&self) -> impl Iterator<Item = (&'static RuleEntry, &Settings)> {
        self.places.iter().filter(|place| place.removed).map(|place| (place.rule, &place.settings))
    }

    /// The set without the rules that its file lists as `gained`. Scores and games that were stored
    /// under those rules belong to this set.
    #[doc(hidden)]
    pub fn as_first_released(&self) -> Self {
        let mut earlier = self.clone();
        earlier.remove_all(|rule| self.gained.iter().any(|id| id == rule.plain_id()));
        earlier
    }

    /// Gives the set another name.
    pub fn named(self, name: &str) -> Result<Self, Error> {
        limits::check("characters in a name", name.chars().count(), limits::NAME_CHARS)?;
        Ok(Self { name: name.trim().replace('\n', " "), ..self })
    }

    /// Adds a rule: in the place of a removed one that filled the same place, or else last.
    ///
    /// `"ID as NAME"` adds a copy of the rule under another name, with parameters of its own.
    pub fn with(mut self, id: &str) -> Result<Self, Error> {
        let rule = self.entry(id)?;
        // A built-in set may have gained a rule of this name since another crate's was written.
        self.remove_all(|other| {
            other.about.id.strip_prefix(QUALIFIER) == Some(rule.about.id)
                && other.shared_place(rule).is_some()
        });
        for (other, _) in self.rules() {
            if other.about.id == rule.about.id {
                let reason = format!("already in `{}`", self.name);
                return Err(Error::Duplicate { name: rule.about.id.into(), reason });
            } else if let Some(place) = other.shared_place(rule) {
                return Err(Error::conflict(other.about.id, rule.about.id, format!("`{place}`")));
            }
        }
        let defaults = rule.about.parameters.iter().map(|p| (p.name.as_str(), p.default.clone()));
        let added = Place { rule, settings: Settings(defaults.collect()), removed: false };
        match self.places.iter_mut().find(|place| place.rule.shared_place(rule).is_some()) {
            Some(vacant) => *vacant = added,
            None => self.places.push(added),
        }
        limits::check("rules in a set", self.places.len(), limits::RULES)?;
        Ok(self)
    }

    /// Adds a rule, in place of any that it would conflict with.
    pub fn swap_in(mut self, id: &str) -> Result<Self, Error> {
        let rule = self.entry(id)?;
        if self.rules().any(|(other, _)| std::ptr::eq(other, rule)) {
            return Ok(self);
        }
        self.remove_all(|other| other.shared_place(rule).is_some());
        self.with(id)
    }

    /// The rule that `ID` or `ID as NAME` stands for.
    fn entry(&self, typed: &str) -> Result<&'static RuleEntry, Error> {
        let (registry, game) = (Registry::get()?, self.game());
        match (registry.rule(game, typed), text::bare(typed).to_lowercase().rsplit_once(" as ")) {
            (Err(_), Some((id, name))) => registry.rule(game, id)?.copy_as(&text::slug(name)),
            (found, _) => found,
        }
    }

    fn remove_all(&mut self, is_unwanted: impl Fn(&RuleEntry) -> bool) {
        for place in &mut self.places {
            place.removed |= is_unwanted(place.rule);
        }
    }

    /// Removes a rule, named by its id or by the place that it fills.
    pub fn without(mut self, name: &str) -> Result<Self, Error> {
        self.place(name)?.removed = true;
        Ok(self)
    }

    /// Sets the parameter written `rule.parameter`.
    pub fn set(mut self, parameter: &str, value: impl ToString) -> Result<Self, Error> {
        let bad =
            |reason| Error::BadParameter { parameter: text::excerpt(parameter.trim()), reason };
        let (rule, name) = parameter
            .split_once('.')
            .ok_or_else(|| bad("must be written RULE.PARAMETER".into()))?;
        let place = self.place(rule)?;
        let parameters = &place.rule.about.parameters;
        let Some(index) = parameters.iter().position(|p| p.name == text::slug(name)) else {
            let names = || parameters.iter().map(|p| p.name.as_str());
            let has =
                if parameters.is_empty() { "none".into() } else { text::joined(names(), ", ") };
            let hint = format!(
                " (`{}` has {has}){}",
                place.rule.about.id,
                text::suggestion(name, names())
            );
            return Err(Error::Unknown { kind: "parameter", name: text::excerpt(parameter), hint });
        };
        place.settings.0[index].1 = parameters[index].read(&value.to_string()).map_err(bad)?;
        Ok(self)
    }

    /// The rule that `name` means in this set: by its id, or else by a place that it takes.
    fn place(&mut self, name: &str) -> Result<&mut Place, Error> {
        let wanted = text::slug(name);
        let registered = Registry::get()?.rule(self.game(), name);
        let find = |is_meant: &dyn Fn(&RuleEntry) -> bool| {
            self.places.iter().position(|place| !place.removed && is_meant(place.rule))
        };
        let found = find(&|rule| rule.about.id == wanted)
            .or_else(|| {
                find(&|rule| registered.as_ref().is_ok_and(|meant| std::ptr::eq(*meant, rule)))
            })
            .or_else(|| find(&|rule| rule.plain_id() == wanted))
            .or_else(|| find(&|rule| rule.places().any(|place| place == wanted)));
        match found {
            Some(index) => Ok(&mut self.places[index]),
            None => {
                let names = self.rules().flat_map(|(rule, _)| [rule.about.id, rule.fills]);
                let hint = match registered {
                    Ok(_) => "; the game has it, but this set does not".into(),
                    Err(_) => text::suggestion(name, names),
                };
                let hint = format!(" in `{}`{hint}", self.name);
                Err(Error::Unknown { kind: "rule", name: text::excerpt(name), hint })
            }
        }
    }
}
