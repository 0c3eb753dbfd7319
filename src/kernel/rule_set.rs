//! A choice of rules, in order, with values for their parameters.

use std::sync::Arc;

use serde::de::DeserializeOwned;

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
    game: &'static str,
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
        let games = Registry::get()?.games();
        let found = games.iter().find(|known| **known == text::slug(game));
        let game = *found.ok_or_else(|| Error::Unknown {
            kind: "game",
            name: text::excerpt(game),
            hint: format!("; the games are {}", games.join(", ")),
        })?;
        Ok(Self {
            name: game.into(),
            description: String::new(),
            usual_rank: None,
            notes: Arc::default(),
            game,
            places: Vec::new(),
        })
    }

    /// The set that `game` is usually played under: the one that says so, or else its first.
    pub fn usual(game: &str) -> Result<Self, Error> {
        let empty = Self::empty(game)?;
        let mut sets = Registry::get()?.sets()?.into_iter();
        Ok(sets.find(|set| set.game == empty.game).unwrap_or(empty))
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
        self.game
    }

    /// Each rule, in order, with the values of its parameters.
    pub fn rules(&self) -> impl Iterator<Item = (&'static RuleEntry, &Settings)> {
        self.places.iter().filter(|place| !place.removed).map(|place| (place.rule, &place.settings))
    }

    /// Gives the set another name.
    pub fn named(self, name: &str) -> Result<Self, Error> {
        limits::check("characters in a name", name.chars().count(), limits::NAME_CHARS)?;
        Ok(Self { name: name.trim().into(), ..self })
    }

    /// Adds a rule: in the place of a removed one that filled the same place, or else last.
    pub fn with(mut self, id: &str) -> Result<Self, Error> {
        let rule = Registry::get()?.rule(self.game, id)?;
        let defaults = rule.about.parameters.iter().map(|p| (p.name.as_str(), p.default.clone()));
        let added = Place { rule, settings: Settings(defaults.collect()), removed: false };
        match self.places.iter_mut().find(|place| place.rule.fills == rule.fills) {
            None => self.places.push(added),
            Some(place) if place.removed => *place = added,
            Some(place) if place.rule.about.id == rule.about.id => {
                let reason = format!("already in `{}`", self.name);
                return Err(Error::Duplicate { name: rule.about.id.into(), reason });
            }
            Some(place) => {
                let (first, second) = (place.rule.about.id, rule.about.id);
                return Err(Error::Conflict {
                    first,
                    second,
                    question: format!("`{}`", rule.fills),
                });
            }
        }
        Ok(self)
    }

    /// Adds a rule, in place of any that it would conflict with.
    pub fn swap_in(mut self, id: &str) -> Result<Self, Error> {
        let rule = Registry::get()?.rule(self.game, id)?;
        match self.places.iter_mut().find(|place| !place.removed && place.rule.fills == rule.fills)
        {
            Some(place) if place.rule.about.id == rule.about.id => return Ok(self),
            Some(place) => place.removed = true,
            None => {}
        }
        self.with(id)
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

    /// How `other` differs from this set, a line each: `- chance`, `+ two-pairs`,
    /// `full-house.points: 25 → 30`.
    pub fn differences(&self, other: &Self) -> Vec<String> {
        let find =
            |set: &Self, id| set.rules().find(|(r, _)| r.about.id == id).map(|(_, s)| s.clone());
        let mut lines = Vec::new();
        for (rule, _) in self.rules().filter(|(rule, _)| find(other, rule.about.id).is_none()) {
            lines.push(format!("- {}", rule.about.id));
        }
        for (rule, settings) in other.rules() {
            let id = rule.about.id;
            let before = find(self, id);
            lines.extend(before.is_none().then(|| format!("+ {id}")));
            for (index, (name, new)) in settings.iter().enumerate() {
                let default = &rule.about.parameters[index].default;
                let old = before.as_ref().map_or(default, |before| &before.0[index].1);
                lines.extend((old != new).then(|| format!("{id}.{name}: {old} → {new}")));
            }
        }
        lines
    }

    fn place(&mut self, name: &str) -> Result<&mut Place, Error> {
        let wanted = text::slug(name);
        let find = |key: fn(&RuleEntry) -> &str| {
            self.places.iter().position(|place| !place.removed && key(place.rule) == wanted)
        };
        match find(|rule| rule.about.id).or_else(|| find(|rule| rule.fills)) {
            Some(index) => Ok(&mut self.places[index]),
            None => {
                let names = self.rules().flat_map(|(rule, _)| [rule.about.id, rule.fills]);
                let hint = match Registry::get()?.rule(self.game, name) {
                    Ok(_) => "; the game has it, but this set does not".into(),
                    Err(_) => text::suggestion(name, names),
                };
                let hint = format!(" in `{}`{hint}", self.name);
                Err(Error::Unknown { kind: "rule", name: text::excerpt(name), hint })
            }
        }
    }
}
