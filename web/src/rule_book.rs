//! What the rules say of themselves, for the picker, the rules panel and the house rules.

use serde_json::{Value, json};

use super::variant::{self, Variant};
use super::{solving, strategy};
use kernel::{Error, Player, Registry, RuleEntry, RuleSet, Settings};

/// Every built-in set. The first is the front page, and a game's first is its usual one.
pub fn sets() -> Result<Value, Error> {
    let sets = Registry::get()?.sets()?;
    Ok(sets.iter().map(|set| json!({ "name": set.name(), "game": set.game() })).collect())
}

/// All that there is to say of a variant, if its rules make a game.
pub fn of(variant: &Variant) -> Result<Value, Error> {
    let (original, set, game) = (variant.original()?, variant.rules()?, variant.game()?);
    let rules = in_a_steady_order(&original, &set)?.into_iter().map(|rule| describe(rule, &set));
    let has_advice = solving::has_advice(&game)?;
    // Exact advice does not look some plies ahead, so there the levels above 0 are all alike.
    let levels = match (has_advice, game.reviews()) {
        (false, _) => vec![0],
        (true, true) => vec![0, Player::TOP_LEVEL],
        (true, false) => (0..=Player::TOP_LEVEL).collect(),
    };
    Ok(json!({
        "variant": variant,
        "key": variant::key(&set),
        "older_key": variant::unordered_key(&set.as_first_released()),
        "best": game.best(),
        "game": set.game(),
        "description": original.description(),
        "differences": original.differences(&set),
        "warnings": Vec::from_iter(game.warnings().iter().map(Error::to_string)),
        "file": set.to_toml(),
        "players": game.players(),
        "levels": levels,
        "hints": has_advice,
        "reviews": game.reviews(),
        "rules": Vec::from_iter(rules),
        "boxes": game.rule_book(),
        "strategy": strategy::of(&set)?,
    }))
}

/// The original's rules and then the game's others, so that no switch moves when it is touched.
fn in_a_steady_order(original: &RuleSet, set: &RuleSet) -> Result<Vec<&'static RuleEntry>, Error> {
    let mut rules: Vec<_> = original.rules().map(|(rule, _)| rule).collect();
    // The set comes last for the sake of its copies, which the registry does not hold.
    for rule in Registry::get()?.rules_of(set.game()).chain(set.rules().map(|(rule, _)| rule)) {
        if rules.iter().all(|listed| listed.about.id != rule.about.id) {
            rules.push(rule);
        }
    }
    Ok(rules)
}

fn describe(rule: &RuleEntry, set: &RuleSet) -> Value {
    let about = &rule.about;
    let settings = set.rules().find(|(other, _)| other.about.id == about.id).map(|(_, s)| s);
    let values = settings.into_iter().flat_map(Settings::iter);
    let parameters = about.parameters.iter().zip(values).map(|(parameter, (name, value))| {
        json!({ "name": name, "text": parameter.text, "range": parameter.range, "value": value })
    });
    json!({
        "id": about.id,
        "role": rule.role,
        "text": Vec::from_iter(about.text.lines()),
        "examples": about.examples,
        "assuming": about.assuming,
        "on": settings.is_some(),
        "parameters": Vec::from_iter(parameters),
    })
}
