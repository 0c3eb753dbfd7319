//! A parameter's curve, and a forecast as a report. The command draws both with the same code.

use std::time::Duration;

use kernel::comparison::{Comparing, Credit, Exact, Plan};
use kernel::question::{Answer, Question};
use kernel::solving::{Play, Solving};
use kernel::study::{Axis, Study};
use kernel::{Effort, Error, Game, Playtest, RuleSet, text};
use serde_json::{Value, json};

use super::games;
use super::solving::quick;
use super::variant::Variant;

/// How long a curve or a report may take, and a look at whether a game can be solved.
const TIME: Duration = Duration::from_secs(20);
const GLANCE: Duration = Duration::from_secs(4);

/// How the game changes with one parameter: exactly if it can be solved, and otherwise by playtests.
pub fn curve(variant: &Variant, parameter: &str, effort: &Effort) -> Result<Value, Error> {
    let (set, game) = (variant.rules()?, variant.game(effort)?);
    let study = Study { axes: vec![Axis::read(parameter, &set)?], figure: None, aim: None };
    let effort = quick(effort).time(TIME).value_only().proof_only();
    let survey = match way_to_solve(&game, &effort) {
        Some(mut solving) => study.run(&set, &set, &mut solving, &effort),
        None => study.run(&set, &set, &mut Playtest::default(), &effort),
    }?;
    Ok(
        json!({ "sentences": survey.writeup().sentences, "plot": survey.plot().map(|plot| plot.html()) }),
    )
}

/// A question that has an exact answer soon, and that takes all of the game's rules into account.
fn way_to_solve(game: &Game, effort: &Effort) -> Option<Solving> {
    let ways = [Play::Average(None), Play::Perfect].map(|play| Solving { position: None, play });
    ways.into_iter().find(|way| {
        let solution = way.clone().ask(game, &effort.clone().time(GLANCE));
        solution.ok().and_then(|it| Exact::of(&it, None, game)).is_some_and(|exact| exact.is_whole)
    })
}

/// How much of a change any such rule would have made, in a sentence.
pub fn credit(
    variant: &Variant,
    values: [&Exact; 2],
    effort: &Effort,
) -> Result<Option<String>, Error> {
    let credit =
        Credit::of([&variant.original()?, &variant.rules()?], values, &quick(effort).time(TIME))?;
    Ok(credit.map(|credit| credit.sentence))
}

/// The page that `compare --report` would write for these house rules.
pub fn report(variant: &Variant, effort: &Effort) -> Result<String, Error> {
    let (original, game) = (games::build(&variant.original()?, effort)?, variant.game(effort)?);
    let arguments = arguments(variant, original.set());
    let comparison =
        Comparing::new(original, Plan::default()).ask(&game, &quick(effort).time(TIME))?;
    let title = format!("{}: a change of rules", text::title(game.set().name()));
    Ok(comparison.writeup().html(&title, &arguments))
}

fn arguments(variant: &Variant, original: &RuleSet) -> Vec<String> {
    let without = variant.without.iter().map(|rule| ["--without".into(), rule.clone()]);
    let with = variant.with.iter().map(|rule| ["--with".into(), rule.clone()]);
    let values =
        variant.values.iter().map(|(name, value)| ["--set".into(), format!("{name}={value}")]);
    [["compare".into(), original.name().into()]]
        .into_iter()
        .chain(without)
        .chain(with)
        .chain(values)
        .flatten()
        .collect()
}
