//! Making a rule set and changing it: adding rules, removing them, and setting their parameters.

use std::sync::Arc;

use super::rule_set::{AskedRoles, Member, RuleRef};
use crate::registry::rule_entry::QUALIFIER;
use crate::scripts::{self, Sources};
use crate::{
    About, Error, Monitor, Parameter, Registry, RuleEntry, RuleSet, Settings, Value, limits, text,
};

impl RuleSet {
    /// An empty set for `game`.
    pub fn empty(game: &str) -> Result<Self, Error> {
        let game = Registry::get()?.game(game)?.name;
        Ok(Self {
            name: game.into(),
            extends: None,
            description: String::new(),
            usual_rank: None,
            notes: Arc::default(),
            gained: Vec::new(),
            lost: Vec::new(),
            game,
            asked: AskedRoles::default(),
            monitor: Monitor::default(),
            effort: None,
            members: Vec::new(),
        })
    }

    /// The usual set of `game`: the one whose file says `usual = true`, or else the first by name.
    pub fn usual(game: &str) -> Result<Self, Error> {
        let empty = Self::empty(game)?;
        if let Some(usual) = Registry::get()?.marked_as_usual(empty.game())? {
            return Ok(usual);
        }
        let mut sets = Registry::get()?.sets()?.into_iter();
        Ok(sets.find(|set| set.game() == empty.game()).unwrap_or(empty))
    }

    /// Gives the set another name.
    pub fn named(self, name: &str) -> Result<Self, Error> {
        limits::check("characters in a name", name.chars().count(), limits::NAME_CHARS)?;
        Ok(Self { name: name.trim().replace('\n', " "), ..self })
    }

    /// Gives the set a description.
    pub fn described(self, description: &str) -> Self {
        Self { description: description.into(), ..self }
    }

    /// Gives the set a [note](Self::note).
    pub(super) fn noted(mut self, topic: &str, value: impl Into<toml::Value>) -> Self {
        Arc::make_mut(&mut self.notes).insert(topic.into(), value.into());
        self
    }

    /// Adds a rule at the end. If a removed rule had the same place, the new one takes its
    /// position.
    ///
    /// It is an error if the set already has a rule with the same id or the same
    /// [place](RuleEntry::fills).
    ///
    /// `"ID as NAME"` adds a copy of the rule under another name, with parameters of its own. An id
    /// that ends in `.rhai` is the path of a script, which is read now.
    pub fn with(self, id: &str) -> Result<Self, Error> {
        self.with_from(id, Sources::files())
    }

    /// Adds a script from its `text`. `file` gives the script its id and appears in errors, but is
    /// not read.
    pub fn with_script(self, file: &str, text: &str) -> Result<Self, Error> {
        self.add(RuleRef::Owned(scripts::compile(file, text)?.into()))
    }

    /// [`with`](Self::with), looking for a script in `sources`.
    #[doc(hidden)]
    pub fn with_from(self, id: &str, sources: Sources) -> Result<Self, Error> {
        let rule = self.entry(id, sources)?;
        self.add(rule)
    }

    fn add(mut self, rule: RuleRef) -> Result<Self, Error> {
        if rule.game != self.game() {
            let reason = format!("this is a rule of {}, not of {}", rule.game, self.game());
            return Err(Error::Input(reason).at(rule.file));
        }
        // A built-in set may have gained a rule with this id after another crate wrote its own. The
        // other crate's rule replaces it.
        self.remove_all(|other| {
            other.about.id.strip_prefix(QUALIFIER) == Some(rule.about.id)
                && other.shared_place(&rule).is_some()
        });
        self.check_no_conflict(&rule)?;

        let vacancy = self.members.iter().position(|old| old.rule.shared_place(&rule).is_some());
        let settings = Settings::defaults(&rule.about.parameters)?;
        let member = Member { rule, settings, removed: false };
        match vacancy {
            Some(index) => self.members[index] = member,
            None => self.members.push(member),
        }
        limits::check("rules in a set", self.members.len(), limits::RULES)?;
        Ok(self)
    }

    fn check_no_conflict(&self, rule: &RuleEntry) -> Result<(), Error> {
        for (other, _) in self.entries() {
            if other.about.id == rule.about.id {
                let advice = if other.is(rule) { "" } else { "; remove that one first" };
                let reason = format!("already in `{}`{advice}", self.name);
                return Err(Error::Duplicate { name: rule.about.id.into(), reason });
            }
            if let Some(place) = other.shared_place(rule) {
                return Err(Error::conflict(other.about.id, rule.about.id, format!("`{place}`")));
            }
            if other.script() != rule.script() && other.origin() == rule.origin() {
                let reason = "the name of two different scripts; rename one".into();
                return Err(Error::Duplicate { name: rule.origin(), reason });
            }
        }
        Ok(())
    }

    /// Adds a rule, first removing any rule that it would conflict with.
    pub fn swap_in(self, id: &str) -> Result<Self, Error> {
        self.swap_in_from(id, Sources::files())
    }

    /// [`swap_in`](Self::swap_in), looking for a script in `sources`.
    #[doc(hidden)]
    pub fn swap_in_from(self, id: &str, sources: Sources) -> Result<Self, Error> {
        let rule = self.entry(id, sources)?;
        self.swap(rule)
    }

    pub(crate) fn swap(mut self, rule: RuleRef) -> Result<Self, Error> {
        if self.entries().any(|(other, _)| other.is(&rule)) {
            return Ok(self);
        }
        self.remove_all(|other| {
            other.about.id == rule.about.id || other.shared_place(&rule).is_some()
        });
        self.add(rule)
    }

    /// The rule that `ID` or `ID as NAME` refers to.
    fn entry(&self, typed: &str, sources: Sources) -> Result<RuleRef, Error> {
        let find = |id: &str| {
            if scripts::is_script(id) {
                Ok(RuleRef::Owned(sources.load(id)?.into()))
            } else {
                Registry::get()?.rule(self.game(), id).map(RuleRef::Registered)
            }
        };
        // A rule's own id may hold the word `as`, so the whole text is tried first.
        let is_an_id = Registry::get()?.named(typed).any(|rule| rule.game == self.game());
        match split_copy(typed).filter(|_| !is_an_id) {
            Some((id, name)) => Ok(RuleRef::Owned(find(id)?.copy_as(&name)?.into())),
            None => find(typed),
        }
    }

    /// Removes a rule, named by its id or by the place that it fills.
    pub fn without(mut self, name: &str) -> Result<Self, Error> {
        let member = self.member(name)?;
        self.members[member].removed = true;
        Ok(self)
    }

    /// Sets a parameter, which is named as `rule.parameter`.
    pub fn set(mut self, parameter: &str, value: impl ToString) -> Result<Self, Error> {
        let (member, index) = self.find_parameter(parameter)?;
        let Member { rule, settings, .. } = &mut self.members[member];
        let read = rule.about.parameters[index].read(&value.to_string());
        settings.values[index].1 = read.map_err(|reason| bad_parameter(parameter, reason))?;
        Ok(self)
    }

    /// The parameter that is named as `rule.parameter`: its full name, its declaration and its value.
    pub(crate) fn parameter(&self, typed: &str) -> Result<(String, &Parameter, &Value), Error> {
        let (member, index) = self.find_parameter(typed)?;
        let Member { rule, settings, .. } = &self.members[member];
        let (name, value) = &settings.values[index];
        Ok((format!("{}.{name}", rule.about.id), &rule.about.parameters[index], value))
    }

    /// The index of a parameter's rule, and its own among that rule's.
    fn find_parameter(&self, typed: &str) -> Result<(usize, usize), Error> {
        let (rule, name) = typed
            .split_once('.')
            .ok_or_else(|| bad_parameter(typed, "must be written RULE.PARAMETER".into()))?;
        let member = self.member(rule)?;
        let About { id, parameters, .. } = &self.members[member].rule.about;
        let Some(index) = parameters.iter().position(|p| p.name == text::slug(name)) else {
            let names = || parameters.iter().map(|p| p.name.as_str());
            let has =
                if parameters.is_empty() { "none".into() } else { text::joined(names(), ", ") };
            let hint = format!(" (`{id}` has {has}){}", text::suggestion(name, names()));
            return Err(Error::Unknown { kind: "parameter", name: text::excerpt(typed), hint });
        };
        Ok((member, index))
    }

    /// The index of the rule that `name` refers to: by its id, or else by a place that it fills.
    fn member(&self, name: &str) -> Result<usize, Error> {
        let wanted = scripts::id_of(name);
        let registered = Registry::get()?.named(name).find(|rule| rule.game == self.game());
        let find = |is_meant: &dyn Fn(&RuleEntry) -> bool| {
            self.members.iter().position(|member| !member.removed && is_meant(&member.rule))
        };
        let found = find(&|rule| rule.about.id == wanted)
            .or_else(|| find(&|rule| registered.is_some_and(|meant| meant.is(rule))))
            .or_else(|| find(&|rule| rule.plain_id() == wanted))
            .or_else(|| find(&|rule| rule.places().any(|place| place == wanted)));
        match found {
            Some(index) => Ok(index),
            None => {
                let names = self.entries().flat_map(|(rule, _)| [rule.about.id, rule.fills]);
                let hint = match registered {
                    Some(_) => "; the game has it, but this set does not".into(),
                    None => text::suggestion(name, names),
                };
                let hint = format!(" in `{}`{hint}", self.name);
                Err(Error::Unknown { kind: "rule", name: text::excerpt(name), hint })
            }
        }
    }
}

fn bad_parameter(typed: &str, reason: String) -> Error {
    Error::BadParameter { parameter: text::excerpt(typed.trim()), reason }
}

/// Splits `ID as NAME` at the last `as`. The id is returned as typed, since it may be a path.
pub(super) fn split_copy(typed: &str) -> Option<(&str, String)> {
    if scripts::is_script(typed) {
        return None;
    }
    let spaces = Vec::from_iter(typed.match_indices(char::is_whitespace).map(|(index, _)| index));
    let around = spaces.windows(2).rfind(|pair| text::slug(&typed[pair[0]..pair[1]]) == "as")?;
    Some((&typed[..around[0]], text::slug(&typed[around[1]..])))
}
