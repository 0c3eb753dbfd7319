//! Credits a change to its right cause.
//!
//! Some roles give something by merely having one more rule, as a box gives a turn. So a third set is
//! solved, in which the rules that only one set has are stood in for by a
//! [placebo](crate::About::placebo), as in a medical trial.

use serde::Serialize;

use super::solved::Exact;
use crate::rule::Purpose;
use crate::{Effort, Error, Registry, RuleSet};

/// A change of value, in two parts.
#[derive(Serialize)]
pub struct Credit {
    /// The part that the placebo gives too.
    placebo: f64,
    rest: f64,
    /// The same in words.
    pub sentence: String,
}

impl Credit {
    /// The credit for the change from the first of the `sets` to the second, which have these
    /// `values`. There is none unless one has more rules in the role of some placebo.
    pub fn of(
        sets: [&RuleSet; 2],
        values: [&Exact; 2],
        effort: &Effort,
    ) -> Result<Option<Self>, Error> {
        for rule in Registry::get()?.all_rules().iter().filter(|rule| rule.game == sets[0].game()) {
            let Purpose::Placebo { roles, gives } = rule.about.purpose else { continue };
            let [before, after] = sets.map(|set| {
                set.entries()
                    .filter(|(it, _)| it.roles.iter().any(|role| roles.contains(role)))
                    .count()
            });
            let (smaller, more) = (usize::from(after < before), after.abs_diff(before));
            if more == 0 {
                continue;
            }
            let mut copies = (0..more).map(|copy| format!("{0} as {0}-{copy}", rule.about.id));
            let control = copies.try_fold(sets[smaller].clone(), |set, copy| set.with(&copy))?;
            let solution =
                match control.build_within(effort)?.start()?.solve(&effort.clone().value_only()) {
                    Err(Error::Limit(_) | Error::OutOfTime { .. }) => return Ok(None),
                    solution => solution?,
                };
            let Some(value) = solution.value() else { return Ok(None) };

            let gain = value - values[smaller].value;
            let (placebo, which) = if smaller == 0 { (gain, "extra") } else { (-gain, "lost") };
            let rest = values[1].value - values[0].value - placebo;
            let is_the_only_change = sets[1 - smaller].differences(sets[smaller]).len() == 1;
            let (role, plural) = (rule.role, if more == 1 { "" } else { "s" });
            let cause = if is_the_only_change {
                format!("the {role} itself")
            } else {
                "the rest of the change".into()
            };
            let sentence = format!(
                "Of that, {placebo:+.2} is the {which} {gives}{plural}, which even a worthless {role} gives. \
                 The other {rest:+.2} is {cause}."
            );
            let [placebo, rest] = [placebo, rest].map(|part| (part * 1e4).round() / 1e4);
            return Ok(Some(Self { placebo, rest, sentence }));
        }
        Ok(None)
    }
}
