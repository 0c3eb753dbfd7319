//! House rules as the page holds them: a built-in set, and how they differ from it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::games;
use kernel::{Error, Game, RuleEntry, RuleSet, Value};

/// What a shared link says.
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
}

/// One touch of a control.
#[derive(Deserialize)]
#[serde(untagged)]
pub enum Change {
    Switch { rule: String, on: bool },
    Value { parameter: String, value: String },
}

impl Variant {
    pub fn original(&self) -> Result<RuleSet, Error> {
        RuleSet::built_in(&self.set)
    }

    pub fn rules(&self) -> Result<RuleSet, Error> {
        let set = self.without.iter().try_fold(self.original()?, |set, rule| set.without(rule))?;
        let set = self.with.iter().try_fold(set, |set, rule| set.with(rule))?;
        let set = self.values.iter().try_fold(set, |set, (name, value)| set.set(name, value))?;
        if self.name.trim().is_empty() { Ok(set) } else { set.named(&self.name) }
    }

    pub fn game(&self) -> Result<Game, Error> {
        games::build(&self.rules()?)
    }

    /// The shortest variant that gives these rules with `change` made.
    pub fn after(&self, change: &Change) -> Result<Self, Error> {
        let (original, set) = (self.original()?, self.rules()?);
        let changed = match change {
            Change::Value { parameter, value } => set.set(parameter, value)?,
            Change::Switch { rule, on: false } => set.without(rule)?,
            // A rule comes back as the original had it, not with its own defaults.
            Change::Switch { rule, on: true } => {
                let known = original.rules().find(|(known, _)| known.about.id == rule);
                let added = known.map_or(rule.clone(), |(known, _)| known.as_added());
                values(&original)
                    .filter(|setting| setting.rule == rule)
                    .try_fold(set.swap_in(&added)?, |set, was| set.set(&was.parameter, was.value))?
            }
        };
        Ok(Self { name: self.name.clone(), ..Self::between(&original, &changed) })
    }

    fn between(original: &RuleSet, changed: &RuleSet) -> Self {
        let only_in = |set: &RuleSet, other: &RuleSet| -> Vec<&RuleEntry> {
            let is_new =
                |rule: &&RuleEntry| other.rules().all(|(known, _)| !std::ptr::eq(known, *rule));
            set.rules().map(|(rule, _)| rule).filter(is_new).collect()
        };
        let is_changed = |now: &Setting| {
            let before = values(original).find(|before| before.parameter == now.parameter);
            now.value != before.map_or(now.default, |before| before.value)
        };
        let values = values(changed).filter(is_changed);
        Self {
            set: original.name().into(),
            name: String::new(),
            without: only_in(original, changed).iter().map(|rule| rule.about.id.into()).collect(),
            with: only_in(changed, original).iter().map(|rule| rule.as_added()).collect(),
            values: values.map(|now| (now.parameter, now.value.to_string())).collect(),
        }
    }
}

/// The same text for the same game, whatever the set is called. The page files games and high scores
/// under it.
pub fn key(set: &RuleSet) -> String {
    let orders = set.sequences().into_iter().map(|ids| format!("; {}", ids.join(" then ")));
    unordered_key(set) + &String::from_iter(orders)
}

/// The part of [`key`] that ignores order, which is all that older entries are filed under. It
/// leaves defaults out: a rule may gain a parameter.
pub fn unordered_key(set: &RuleSet) -> String {
    let values = values(set).filter(|setting| setting.value != setting.default);
    let values = values.map(|setting| format!("{}={}", setting.parameter, setting.value));
    let mut words: Vec<_> = set.rules().map(|(rule, _)| rule.as_added()).chain(values).collect();
    words.sort();
    format!("{}: {}", set.game(), words.join(" "))
}

struct Setting<'a> {
    rule: &'static str,
    parameter: String,
    value: &'a Value,
    default: &'a Value,
}

fn values(set: &RuleSet) -> impl Iterator<Item = Setting<'_>> {
    set.rules().flat_map(|(rule, settings)| {
        settings.iter().zip(&rule.about.parameters).map(|((name, value), declared)| Setting {
            rule: rule.about.id,
            parameter: format!("{}.{name}", rule.about.id),
            value,
            default: &declared.default,
        })
    })
}
