//! A choice of rules, in order, with values for their parameters.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::de::DeserializeOwned;

use super::factory::AskedRoles;
use crate::registry::registration::GameEntry;
use crate::registry::rule_entry::QUALIFIER;
use crate::registry::rule_ref::Held;
use crate::scripts::{self, Sources};
use crate::{Error, Monitor, Registry, RuleEntry, Settings, limits, text};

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
    pub(crate) usual_rank: Option<i64>,
    pub(super) notes: Arc<toml::Table>,
    /// The rules that this set, or one that it extends, did not have when it was first released.
    pub(super) gained: Vec<String>,
    pub(super) game: GameEntry,
    pub(crate) asked: AskedRoles,
    pub(crate) monitor: Monitor,
    places: Vec<Place>,
}

/// A removed rule leaves its place behind, for its replacement to take.
#[derive(Clone, Debug)]
struct Place {
    rule: Held,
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
            monitor: Monitor::default(),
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

    /// Each rule, in order, with the values of its parameters. A script that is listed here stays in
    /// memory until the program ends; [`entries`](Self::entries) only lends it.
    pub fn rules(&self) -> impl Iterator<Item = (&'static RuleEntry, &Settings)> {
        let present = self.places.iter().filter(|place| !place.removed);
        present.map(|place| (place.rule.lasting(), &place.settings))
    }

    /// [`rules`](Self::rules), for as long as the set lasts. A script's examples are left out.
    pub fn entries(&self) -> impl Iterator<Item = (&RuleEntry, &Settings)> {
        let present = self.places.iter().filter(|place| !place.removed);
        present.map(|place| (&*place.rule, &place.settings))
    }

    pub(super) fn removed_rules(&self) -> impl Iterator<Item = (&RuleEntry, &Settings)> {
        self.places
            .iter()
            .filter(|place| place.removed)
            .map(|place| (&*place.rule, &place.settings))
    }

    pub(crate) fn has_a_script(&self) -> bool {
        self.entries().any(|(rule, _)| rule.script().is_some())
    }

    /// Each of its scripts' names, with the script's text.
    #[doc(hidden)]
    pub fn scripts(&self) -> BTreeMap<String, String> {
        self.entries()
            .filter_map(|(rule, _)| Some((rule.origin(), rule.script()?.into())))
            .collect()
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
    /// `"ID as NAME"` adds a copy of the rule under another name, with parameters of its own. An id
    /// that ends in `.rhai` is the path of a script, which is read now.
    pub fn with(self, id: &str) -> Result<Self, Error> {
        self.with_from(id, Sources::files())
    }

    /// Adds a script from its `text`, as if that were in `file`. It reads no file.
    pub fn with_script(self, file: &str, text: &str) -> Result<Self, Error> {
        self.add(Held::Made(scripts::compile(file, text)?.into()))
    }

    /// [`with`](Self::with), looking for a script in `sources`.
    #[doc(hidden)]
    pub fn with_from(self, id: &str, sources: Sources) -> Result<Self, Error> {
        let rule = self.entry(id, sources)?;
        self.add(rule)
    }

    fn add(mut self, rule: Held) -> Result<Self, Error> {
        if rule.game != self.game() {
            let reason = format!("this is a rule of {}, not of {}", rule.game, self.game());
            return Err(Error::Input(reason).at(rule.file));
        }
        // A built-in set may have gained a rule of this name since another crate's was written.
        self.remove_all(|other| {
            other.about.id.strip_prefix(QUALIFIER) == Some(rule.about.id)
                && other.shared_place(&rule).is_some()
        });
        for (other, _) in self.entries() {
            if other.about.id == rule.about.id {
                let advice = if other.is(&rule) { "" } else { "; remove that one first" };
                let reason = format!("already in `{}`{advice}", self.name);
                return Err(Error::Duplicate { name: rule.about.id.into(), reason });
            } else if let Some(place) = other.shared_place(&rule) {
                return Err(Error::conflict(other.about.id, rule.about.id, format!("`{place}`")));
            } else if other.script() != rule.script() && other.origin() == rule.origin() {
                let reason = "the name of two different scripts; rename one".into();
                return Err(Error::Duplicate { name: rule.origin(), reason });
            }
        }
        let vacant = self.places.iter().position(|place| place.rule.shared_place(&rule).is_some());
        let settings = Settings::defaults(&rule.about.parameters)?;
        let added = Place { rule, settings, removed: false };
        match vacant {
            Some(index) => self.places[index] = added,
            None => self.places.push(added),
        }
        limits::check("rules in a set", self.places.len(), limits::RULES)?;
        Ok(self)
    }

    /// Adds a rule, in place of any that it would conflict with.
    pub fn swap_in(self, id: &str) -> Result<Self, Error> {
        self.swap_in_from(id, Sources::files())
    }

    /// [`swap_in`](Self::swap_in), looking for a script in `sources`.
    #[doc(hidden)]
    pub fn swap_in_from(self, id: &str, sources: Sources) -> Result<Self, Error> {
        let rule = self.entry(id, sources)?;
        self.swap(rule)
    }

    pub(crate) fn swap(mut self, rule: Held) -> Result<Self, Error> {
        if self.entries().any(|(other, _)| other.is(&rule)) {
            return Ok(self);
        }
        self.remove_all(|other| {
            other.about.id == rule.about.id || other.shared_place(&rule).is_some()
        });
        self.add(rule)
    }

    /// The rule that `ID` or `ID as NAME` stands for.
    fn entry(&self, typed: &str, sources: Sources) -> Result<Held, Error> {
        let find = |id: &str| match scripts::is_script(id) {
            true => Ok(Held::Made(sources.load(id)?.into())),
            false => Registry::get()?.rule(self.game(), id).map(Held::Registered),
        };
        match split_copy(typed) {
            Some((id, name)) => {
                find(typed).or_else(|_| Ok(Held::Made(find(id)?.copy_as(&name)?.into())))
            }
            None => find(typed),
        }
    }

    fn remove_all(&mut self, is_unwanted: impl Fn(&RuleEntry) -> bool) {
        for place in &mut self.places {
            place.removed |= is_unwanted(&place.rule);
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
        place.settings.values[index].1 = parameters[index].read(&value.to_string()).map_err(bad)?;
        Ok(self)
    }

    /// The rule that `name` means in this set: by its id, or else by a place that it takes.
    fn place(&mut self, name: &str) -> Result<&mut Place, Error> {
        let wanted = scripts::id_of(name);
        let registered = Registry::get()?.rule(self.game(), name);
        let find = |is_meant: &dyn Fn(&RuleEntry) -> bool| {
            self.places.iter().position(|place| !place.removed && is_meant(&place.rule))
        };
        let found = find(&|rule| rule.about.id == wanted)
            .or_else(|| find(&|rule| registered.as_ref().is_ok_and(|meant| meant.is(rule))))
            .or_else(|| find(&|rule| rule.plain_id() == wanted))
            .or_else(|| find(&|rule| rule.places().any(|place| place == wanted)));
        match found {
            Some(index) => Ok(&mut self.places[index]),
            None => {
                let names = self.entries().flat_map(|(rule, _)| [rule.about.id, rule.fills]);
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

/// The two halves of `ID as NAME`. A path keeps its spelling.
pub(super) fn split_copy(typed: &str) -> Option<(&str, String)> {
    let spaces = Vec::from_iter(typed.match_indices(char::is_whitespace).map(|(index, _)| index));
    let word = spaces.windows(2).rfind(|word| text::slug(&typed[word[0]..word[1]]) == "as")?;
    (!scripts::is_script(typed)).then(|| (&typed[..word[0]], text::slug(&typed[word[1]..])))
}
