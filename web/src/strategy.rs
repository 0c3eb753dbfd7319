//! Advice in words, with worked examples, which a set gives in its note `strategy`.

use serde_json::{Map, Value};

use super::key;
use kernel::{Error, Registry, RuleSet};

/// The strategy for the game of `set`, if there is one, and whether it is for these very rules.
pub fn of(set: &RuleSet) -> Result<Option<Map<String, Value>>, Error> {
    let is_exact = |other: &RuleSet| key::of(other) == key::of(set);
    let mut sets = Registry::get()?.sets()?;
    sets.retain(|other| other.game() == set.game());
    sets.sort_by_key(|other| !is_exact(other));
    Ok(sets.iter().find_map(|written_for| {
        let mut strategy: Map<_, _> = written_for.note("strategy")?;
        strategy.insert("set".into(), written_for.name().into());
        strategy.insert("exact".into(), is_exact(written_for).into());
        Some(strategy)
    }))
}
