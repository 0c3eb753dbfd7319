//! House rules as the page holds them: a built-in set, and how they differ from it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::games;
use kernel::scripts::{self, Sources};
use kernel::{Effort, Error, Game, RuleEntry, RuleSet, Value};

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
    /// The text of each script, by its file's name. One that is not in `with` is switched off.
    pub scripts: BTreeMap<String, String>,
}

/// One touch of a control.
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
    pub fn original(&self) -> Result<RuleSet, Error> {
        RuleSet::built_in(&self.set)
    }

    pub fn rules(&self) -> Result<RuleSet, Error> {
        let set = self.without.iter().try_fold(self.original()?, |set, rule| set.without(rule))?;
        let set =
            self.with.iter().try_fold(set, |set, rule| set.with_from(rule, self.sources()))?;
        let set = self.values.iter().try_fold(set, |set, (name, value)| set.set(name, value))?;
        if self.name.trim().is_empty() { Ok(set) } else { set.named(&self.name) }
    }

    /// The page may name any file, so none is ever read.
    pub fn sources(&self) -> Sources<'_> {
        Sources { texts: &self.scripts, folder: None }
    }

    pub fn game(&self, effort: &Effort) -> Result<Game, Error> {
        games::build(&self.rules()?, effort)
    }

    /// The shortest variant that gives these rules with `change` made.
    pub fn after(&self, change: &Change) -> Result<Self, Error> {
        let (original, set) = (self.original()?, self.rules()?);
        let mut texts = self.scripts.clone();
        let changed = match change {
            Change::Script { file, text, replaces } => {
                let rule = scripts::compile(file, text)?;
                let old = replaces.clone().unwrap_or_else(|| rule.origin());
                texts.remove(&old);
                texts.insert(rule.origin(), rule.script().unwrap_or_default().into());
                let sources = Sources { texts: &texts, folder: None };
                without_script(&set, &original, &old)?.swap_in_from(&rule.origin(), sources)?
            }
            Change::Value { parameter, value } => set.set(parameter, value)?,
            Change::Switch { rule, on: false } => set.without(rule)?,
            // A rule comes back as the original had it, not with its own defaults.
            Change::Switch { rule, on: true } => {
                let known = original.entries().find(|(known, _)| known.about.id == rule);
                let added = known.map_or(rule.clone(), |(known, _)| known.as_added());
                let set = set.swap_in_from(&added, self.sources())?;
                values(&original)
                    .filter(|setting| setting.rule == rule)
                    .try_fold(set, |set, was| set.set(&was.parameter, was.value))?
            }
        };
        Ok(Self { name: self.name.clone(), scripts: texts, ..Self::between(&original, &changed) })
    }

    fn between(original: &RuleSet, changed: &RuleSet) -> Self {
        let is_changed = |now: &Setting| {
            let is_it = |before: &Setting| before.parameter == now.parameter && !now.is_of_a_script;
            let before = values(original).find(is_it);
            now.value != before.map_or(now.default, |before| before.value)
        };
        let values = values(changed).filter(is_changed);
        Self {
            set: original.name().into(),
            name: String::new(),
            scripts: BTreeMap::new(),
            without: only_in(original, changed).iter().map(|rule| rule.about.id.into()).collect(),
            with: only_in(changed, original).iter().map(|rule| rule.as_added()).collect(),
            values: values.map(|now| (now.parameter, now.value.to_string())).collect(),
        }
    }
}

fn only_in<'a>(set: &'a RuleSet, other: &RuleSet) -> Vec<&'a RuleEntry> {
    let is_new = |rule: &&RuleEntry| other.entries().all(|(known, _)| !known.is(rule));
    set.entries().map(|(rule, _)| rule).filter(is_new).collect()
}

/// `set` without the script of this file, and with any rule of `original` that it had pushed out.
fn without_script(set: &RuleSet, original: &RuleSet, file: &str) -> Result<RuleSet, Error> {
    if set.entries().all(|(rule, _)| rule.as_added() != file) {
        return Ok(set.clone());
    }
    let mut rest = set.clone().without(file)?;
    for rule in only_in(original, set) {
        let id = rule.as_added();
        if set.clone().with(&id).is_err()
            && let Ok(restored) = rest.clone().with(&id)
        {
            let mut settings = values(original).filter(|setting| setting.rule == rule.about.id);
            rest = settings.try_fold(restored, |set, was| set.set(&was.parameter, was.value))?;
        }
    }
    Ok(rest)
}

pub struct Setting<'a> {
    is_of_a_script: bool,
    rule: &'static str,
    pub parameter: String,
    pub value: &'a Value,
    pub default: &'a Value,
}

pub fn values(set: &RuleSet) -> impl Iterator<Item = Setting<'_>> {
    set.entries().flat_map(|(rule, settings)| {
        settings.iter().zip(&rule.about.parameters).map(|((name, value), declared)| Setting {
            is_of_a_script: rule.script().is_some(),
            rule: rule.about.id,
            parameter: format!("{}.{name}", rule.about.id),
            value,
            default: &declared.default,
        })
    })
}
