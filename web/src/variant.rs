//! House rules as the page holds them: a built-in set, and how they differ from it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::games;
use kernel::scripts::{self, Sources};
use kernel::{Effort, Error, Game, Registry, RuleEntry, RuleSet, Value, text};

/// A built-in set and the changes to it. A shared link holds this.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Variant {
    /// The built-in set. It is never taken for a path.
    pub set: String,
    /// Empty, unless the house rules were given a name.
    pub name: String,
    pub without: Vec<String>,
    pub with: Vec<String>,
    /// By `rule.parameter`.
    pub values: BTreeMap<String, String>,
    /// The text of each script, by its file's name. One that is not in `with` is switched off.
    pub scripts: BTreeMap<String, String>,
    /// For each switch, the rules that it replaced. They come back when it is switched off. A link
    /// does not hold this.
    pub displaced: BTreeMap<String, Vec<Displaced>>,
}

/// A replaced rule, with the values that its parameters had.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Displaced {
    added: String,
    values: BTreeMap<String, String>,
}

impl Displaced {
    fn of(rule: &RuleEntry, set: &RuleSet) -> Self {
        let own = values(set).filter(|setting| setting.rule == rule.about.id);
        let values = own.map(|setting| (setting.parameter, setting.value.to_string())).collect();
        Self { added: rule.as_added(), values }
    }

    /// What a `switch` has pushed out of a set, if anything.
    fn between(switch: &str, before: &RuleSet, after: &RuleSet) -> Option<(String, Vec<Self>)> {
        let gone = Vec::from_iter(only_in(before, after).iter().map(|it| Self::of(it, before)));
        (!gone.is_empty()).then(|| (switch.into(), gone))
    }

    fn set_values(&self, set: RuleSet) -> Result<RuleSet, Error> {
        self.values.iter().try_fold(set, |set, (name, value)| set.set(name, value))
    }
}

/// One change that a user makes on the page.
#[derive(Deserialize)]
#[serde(untagged)]
pub enum Change {
    Switch {
        rule: String,
        on: bool,
    },
    Value {
        parameter: String,
        value: String,
    },
    /// A script is written and switched on, perhaps in place of one that was being edited.
    Script {
        file: String,
        text: String,
        replaces: Option<String>,
    },
}

impl Variant {
    /// The variant that comes nearest to a saved game's rules.
    pub fn of(set: &RuleSet) -> Result<Self, Error> {
        let mut sets = Registry::get()?.sets()?;
        sets.retain(|it| it.game() == set.game());
        sets.sort_by_cached_key(|it| (it.name() != set.name(), it.differences(set).len()));
        // Changes cannot reorder a set's rules, so the very nearest may not do.
        let gives_it = |original: &&RuleSet| {
            let variant = Self { scripts: set.scripts(), ..Self::between(original, set) };
            variant.rules().is_ok_and(|rules| rules.differences(set).is_empty())
        };
        let nearest = sets.iter().find(gives_it).or(sets.first());
        let original = nearest.ok_or_else(|| Error::unknown("rule set", set.name(), []))?;
        let name = if original.name() == set.name() { "" } else { set.name() };
        Ok(Self { name: name.into(), scripts: set.scripts(), ..Self::between(original, set) })
    }

    pub fn original(&self) -> Result<RuleSet, Error> {
        RuleSet::built_in(&self.set)
    }

    pub fn rules(&self) -> Result<RuleSet, Error> {
        self.original()?.with_stored_change(|set| self.applied_to(set))
    }

    fn applied_to(&self, original: RuleSet) -> Result<RuleSet, Error> {
        let set = self.without.iter().try_fold(original, |set, rule| set.without(rule))?;
        let set =
            self.with.iter().try_fold(set, |set, rule| set.with_from(rule, self.sources()))?;
        let set = self.values.iter().try_fold(set, |set, (name, value)| set.set(name, value))?;
        if self.name.trim().is_empty() { Ok(set) } else { set.named(&self.name) }
    }

    /// The page may name any file, so none is ever read.
    pub fn sources(&self) -> Sources<'_> {
        Sources { texts: &self.scripts, folder: None }
    }

    /// A link, like a save, still opens if its script has a slip that would now be an error.
    pub fn game(&self, effort: &Effort) -> Result<Game, Error> {
        let set = self.rules()?;
        games::build(&set, effort).or_else(|error| match error.cause() {
            Error::Script { .. } => set.leniently().build_within(effort).or(Err(error)),
            _ => Err(error),
        })
    }

    /// The shortest variant that gives these rules with `change` made.
    pub fn after(&self, change: &Change, effort: &Effort) -> Result<Self, Error> {
        let (original, set) = (self.original()?, self.rules()?);
        let (mut texts, mut displaced) = (self.scripts.clone(), self.displaced.clone());
        let changed = match change {
            Change::Script { file, text, replaces } => {
                let rule = scripts::compile(file, text)?;
                let old = replaces.clone().unwrap_or_else(|| rule.origin());
                texts.remove(&old);
                texts.insert(rule.origin(), rule.script().unwrap_or_default().into());
                let sources = Sources { texts: &texts, folder: None };
                let is_on = set.entries().any(|(rule, _)| rule.as_added() == old);
                let rest = if is_on { self.without_rule(&set, &old)? } else { set.clone() };
                displaced.remove(&old);
                let edited = switched_on(&rest, &rule.origin(), sources, effort)?;
                displaced.extend(Displaced::between(&rule.origin(), &rest, &edited));
                with_values_of(&set, &scripts::id_of(&old), edited, rule.about.id)
            }
            Change::Value { parameter, value } => {
                let (known, changed) = (set.stray_values(), set.set(parameter, value)?);
                let stray = changed.stray_values().into_iter().find(|it| !known.contains(it));
                stray.map_or(Ok(changed), Err)?
            }
            Change::Switch { rule, on: false } => {
                displaced.remove(rule);
                self.without_rule(&set, rule)?
            }
            // A rule comes back as the original had it, not with its own defaults.
            Change::Switch { rule, on: true } => {
                let known = original.entries().find(|(known, _)| known.about.id == rule);
                let was = known.map(|(known, _)| Displaced::of(known, &original));
                let added = was.as_ref().map_or(rule, |was| &was.added);
                let changed = switched_on(&set, added, self.sources(), effort)?;
                displaced.extend(Displaced::between(rule, &set, &changed));
                match was {
                    Some(was) => was.set_values(changed)?,
                    None => changed,
                }
            }
        };
        let name = self.name.clone();
        Ok(Self { name, scripts: texts, displaced, ..Self::between(&original, &changed) })
    }

    /// `set` without `rule`, and with the rules that it had replaced. If those were not recorded,
    /// they are the original set's rules that conflict with `set`.
    fn without_rule(&self, set: &RuleSet, rule: &str) -> Result<RuleSet, Error> {
        let original = self.original()?;
        let blocked = only_in(&original, set).into_iter().map(|it| Displaced::of(it, &original));
        let blocked = Vec::from_iter(blocked.filter(|it| set.clone().with(&it.added).is_err()));
        let mut rest = set.clone().without(rule)?;
        for was in self.displaced.get(rule).unwrap_or(&blocked) {
            if let Ok(restored) = rest.clone().with_from(&was.added, self.sources()) {
                rest = was.set_values(restored)?;
            }
        }
        Ok(rest)
    }

    /// How it differs from the original, in a player's words.
    pub fn changes(&self) -> Result<Vec<String>, Error> {
        let (original, set) = (self.original()?, self.rules()?);
        let listed = |word: &str, rules: Vec<&RuleEntry>| {
            Vec::from_iter(
                rules.iter().map(|rule| format!("{word} {}", text::title(rule.about.id))),
            )
        };
        let changed = changed_values(&original, &set).map(|(now, before)| {
            let name = text::title(&now.parameter.replace('.', " "));
            match now.value {
                Value::Flag(is_on) => format!("{name} {}", if *is_on { "on" } else { "off" }),
                _ if now.is_by_player => format!("{name} {}", now.value),
                Value::Number(number) => format!("{name} {number}, not {before}"),
                _ => format!("{name} changed"),
            }
        });
        let (gone, added) = (only_in(&original, &set), only_in(&set, &original));
        Ok([listed("Without", gone), listed("With", added), changed.collect()].concat())
    }

    fn between(original: &RuleSet, changed: &RuleSet) -> Self {
        let values = changed_values(original, changed).map(|(now, _)| now);
        Self {
            set: original.name().into(),
            without: only_in(original, changed).iter().map(|rule| rule.about.id.into()).collect(),
            with: only_in(changed, original).iter().map(|rule| rule.as_added()).collect(),
            values: values.map(|now| (now.parameter, now.value.to_string())).collect(),
            ..Self::default()
        }
    }
}

/// `set` with a rule in place of any that it conflicts with. Some conflicts show only in the game.
fn switched_on(
    set: &RuleSet,
    rule: &str,
    sources: Sources,
    effort: &Effort,
) -> Result<RuleSet, Error> {
    let (changed, id) = (set.clone().swap_in_from(rule, sources)?, scripts::id_of(rule));
    let error = games::build(&changed, effort).err();
    let rival = match error.as_ref().map(Error::cause) {
        Some(Error::Conflict { first, second, .. }) if *first == id => second,
        Some(Error::Conflict { first, second, .. }) if *second == id => first,
        _ => return Ok(changed),
    };
    let instead = changed.clone().without(rival).ok();
    Ok(instead.filter(|set| games::build(set, effort).is_ok()).unwrap_or(changed))
}

/// Gives the rule `new` of `edited` each value that was chosen for `old`, if it still takes it.
fn with_values_of(set: &RuleSet, old: &str, edited: RuleSet, new: &str) -> RuleSet {
    let chosen =
        values(set).filter(|setting| setting.rule == old && setting.value != setting.default);
    chosen.fold(edited, |edited, Setting { parameter, value, .. }| {
        edited.clone().set(&parameter.replacen(old, new, 1), value).unwrap_or(edited)
    })
}

fn only_in<'a>(set: &'a RuleSet, other: &RuleSet) -> Vec<&'a RuleEntry> {
    let is_new = |rule: &&RuleEntry| other.entries().all(|(known, _)| !known.is(rule));
    set.entries().map(|(rule, _)| rule).filter(is_new).collect()
}

/// Each setting of `changed` that differs, with what it was in `original` or by default.
fn changed_values<'a>(
    original: &'a RuleSet,
    changed: &'a RuleSet,
) -> impl Iterator<Item = (Setting<'a>, &'a Value)> {
    values(changed).filter_map(|now| {
        let is_it = |before: &Setting| before.parameter == now.parameter && !now.is_of_a_script;
        let before = values(original).find(is_it).map_or(now.default, |before| before.value);
        (now.value != before).then_some((now, before))
    })
}

pub struct Setting<'a> {
    is_of_a_script: bool,
    pub is_by_player: bool,
    rule: &'static str,
    pub parameter: String,
    pub value: &'a Value,
    pub default: &'a Value,
}

pub fn values(set: &RuleSet) -> impl Iterator<Item = Setting<'_>> {
    set.entries().flat_map(|(rule, settings)| {
        settings.iter().zip(&rule.about.parameters).map(|((name, value), declared)| Setting {
            is_of_a_script: rule.script().is_some(),
            is_by_player: declared.is_by_player,
            rule: rule.about.id,
            parameter: format!("{}.{name}", rule.about.id),
            value,
            default: &declared.default,
        })
    })
}
