//! The sets that differ from a given one by a single slip.

use rayon::prelude::*;

use crate::rule::Purpose;
use crate::{Effort, Error, Game, Registry, RuleEntry, RuleSet, Settings, Value};

/// A mistake is tried with at most so many values of a parameter.
const MOST_VALUES: usize = 4;

pub(super) struct WrongSet {
    /// The rule that it gets wrong.
    pub rule: &'static str,
    /// What is wrong with it, for a player.
    pub text: String,
    pub game: Game,
}

type Slip = (String, Result<RuleSet, Error>);

/// Every such set that can be played at all.
pub(super) fn of(set: &RuleSet, effort: &Effort) -> Result<Vec<WrongSet>, Error> {
    let others =
        Vec::from_iter(Registry::get()?.all_rules().iter().filter(|it| it.game == set.game()));
    let mut slips = Vec::new();
    for (rule, settings) in set.entries() {
        let id = rule.about.id;
        let missing =
            (format!("It lacks `{id}`: {}", rule.about.summary()), set.clone().without(id));
        let swaps = others.iter().flat_map(|other| in_place_of(set, rule, other));
        let all = [missing].into_iter().chain(swaps).chain(off_by_one(set, rule, settings));
        slips.extend(all.map(|slip| (id, slip)));
    }
    let playable = slips.into_par_iter().filter_map(|(rule, (text, set))| {
        let game = set.ok()?.build_within(effort).ok()?;
        game.start().is_ok().then_some(WrongSet { rule, text, game })
    });
    Ok(playable.collect())
}

/// The set with `other`, if that has the same place as `rule`, or is a mistake in it.
fn in_place_of(set: &RuleSet, rule: &RuleEntry, other: &RuleEntry) -> Vec<Slip> {
    let (swapped, summary) = (|| set.clone().swap_in(other.about.id), other.about.summary());
    match other.about.purpose {
        Purpose::Play if other.shared_place(rule).is_some() && !other.is(rule) => {
            vec![(
                format!("It has `{}` in place of `{}`: {summary}", other.about.id, rule.about.id),
                swapped(),
            )]
        }
        Purpose::Mistake { of } if of == rule.plain_id() => match other.about.parameters.first() {
            None => vec![(summary.into(), swapped())],
            Some(parameter) => {
                let name = format!("{}.{}", other.about.id, parameter.name);
                let values = parameter.range.clone().into_iter().flatten().take(MOST_VALUES);
                let text = |value| {
                    format!("{} ({} {value}).", summary.trim_end_matches('.'), parameter.name)
                };
                values
                    .map(|value| (text(value), swapped().and_then(|set| set.set(&name, value))))
                    .collect()
            }
        },
        _ => Vec::new(),
    }
}

fn off_by_one(set: &RuleSet, rule: &RuleEntry, settings: &Settings) -> Vec<Slip> {
    let mut slips = Vec::new();
    for ((name, right), parameter) in settings.iter().zip(&rule.about.parameters) {
        let name = format!("{}.{name}", rule.about.id);
        let wrong = match *right {
            Value::Number(number) => vec![Value::Number(number - 1), Value::Number(number + 1)],
            Value::Flag(flag) => vec![Value::Flag(!flag)],
            Value::Text(_) => Vec::new(),
        };
        slips.extend(wrong.iter().map(|wrong| {
            let meaning = parameter.text.lines().next().unwrap_or_default();
            (
                format!("`{name}` is {wrong}, and not {right}: {meaning}"),
                set.clone().set(&name, wrong),
            )
        }));
    }
    slips
}
