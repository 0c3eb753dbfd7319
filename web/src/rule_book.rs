//! Describes the rules and the rule sets, for the page's picker, rules panel and house rules.

use serde_json::{Value, json};

use super::variant::Variant;
use super::{games, key, strategy, words};
use kernel::{
    Effort, Error, Player, Registry, RuleEntry, RuleSet, Settings, Turn, guides, scripts,
};

/// Every built-in set. The first is the front page, and a game's first is its usual one.
pub fn sets() -> Result<Value, Error> {
    let sets = Registry::get()?.sets()?;
    let describe = |set: &RuleSet| json!({ "name": set.name(), "game": set.game(), "family": set.family(), "description": set.description() });
    Ok(sets.iter().map(describe).collect())
}

/// Everything that the page shows about a variant. It is an error if its game cannot be built.
pub fn of(variant: &Variant, effort: &Effort) -> Result<Value, Error> {
    let (original, set, game) = (variant.original()?, variant.rules()?, variant.game(effort)?);
    // A script that is switched off and cannot be read has no switch, and holds up no other.
    let scripts = variant.scripts.keys().filter_map(|file| variant.sources().load(file).ok());
    let scripts = Vec::from_iter(scripts);
    let rules = in_stable_order(&original, &set, &scripts)?;
    let rules = rules.into_iter().map(|rule| describe(rule, &set));
    // Exact advice has no depth, so in such a game the levels from the usual one up play alike.
    let is_distinct =
        |level: &u8| !game.reviews() || !(Player::USUAL_LEVEL..Player::TOP_LEVEL).contains(level);
    let levels = Vec::from_iter((0..=Player::TOP_LEVEL).filter(is_distinct));
    let warnings = games::build(&set, effort).err().into_iter().chain(game.warnings());
    let book = json!({
        "variant": variant,
        "key": key::of(&set),
        "key_for_any_players": key::for_any_players(&set),
        "first_key": key::of(&set.as_first_released()),
        "older_key": key::unordered(&set.as_first_released()),
        "best": game.best(),
        "game": set.game(),
        "description": original.description(),
        "differences": original.differences(&set),
        "changes": variant.changes()?,
        "warnings": Vec::from_iter(warnings.map(|it| words::of_error(&it))),
        "file": set.to_toml(),
        "players": game.players(),
        "levels": levels,
        "sides": game.sides(),
        "rolls": game.start()?.turn() == Turn::Chance,
        "records": game.records().map(|format| format.extension()),
        "reviews": game.reviews(),
        "rules": Vec::from_iter(rules),
        "guide": game.rule_book(),
        "strategy": strategy::of(&set)?,
        "scriptable": is_scriptable(set.game()),
    });
    game.fault().map(|()| book)
}

/// Lists the scripts, then the original set's rules, then the game's other rules, so that no switch
/// moves when it is pressed. A rule comes right after those that it would replace.
fn in_stable_order<'a>(
    original: &'a RuleSet,
    set: &'a RuleSet,
    scripts: &'a [RuleEntry],
) -> Result<Vec<&'a RuleEntry>, Error> {
    let entries = |set: &'a RuleSet| set.entries().map(|(rule, _)| rule);
    let mut rules = Vec::from_iter(scripts.iter().filter(|script| script.game == set.game()));
    // The set comes last for the sake of its copies, which the registry does not hold.
    for rule in entries(original).chain(Registry::get()?.rules_of(set.game())).chain(entries(set)) {
        if rules.iter().all(|listed| switch(listed) != switch(rule)) {
            let is_a_rival = |listed: &&RuleEntry| {
                listed.script().is_none() && listed.shared_place(rule).is_some()
            };
            let place = rules.iter().rposition(is_a_rival).map_or(rules.len(), |rival| rival + 1);
            rules.insert(place, rule);
        }
    }
    Ok(rules)
}

/// The name of a rule's switch. A script may have the same id as another rule, so it uses its file
/// name.
fn switch(rule: &RuleEntry) -> String {
    if rule.copy_of.is_some() { rule.about.id.into() } else { rule.origin() }
}

fn describe(rule: &RuleEntry, set: &RuleSet) -> Value {
    let about = &rule.about;
    let settings = set.entries().find(|(other, _)| other.is(rule)).map(|(_, s)| s);
    let values = settings.into_iter().flat_map(Settings::iter);
    let parameters = about.parameters.iter().zip(values).map(|(parameter, (name, value))| {
        json!({
            "name": name,
            "text": parameter.text,
            "range": parameter.range,
            "is_by_player": parameter.is_by_player,
            "value": value,
        })
    });
    json!({
        "id": about.id,
        "switch": switch(rule),
        "original": rule.copy_of.unwrap_or(about.id),
        "role": rule.role,
        "place": rule.fills,
        "text": Vec::from_iter(about.text.lines().map(|line| words::plain(line, &[]))),
        "on": settings.is_some(),
        "parameters": Vec::from_iter(parameters),
    })
}

/// Whether this program runs scripts, and has a sample of one for `game`.
fn is_scriptable(game: &str) -> bool {
    scripts::language().is_ok() && !guides::samples(game, "rhai").is_empty()
}
