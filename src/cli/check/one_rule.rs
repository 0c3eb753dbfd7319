//! `check RULE` and `check FILE.rhai`: one rule's examples, and then the checks that every rule must pass.

use kernel::rule_check::{RuleCheck, Tried};
use kernel::scripts::Sources;
use kernel::{Error, Registry, RuleEntry, text};
use serde_json::json;

use crate::output::{Output, Status};

pub fn script(file: &str, out: &mut Output) -> Result<(), Error> {
    let rule = match Sources::files().load(file) {
        Ok(rule) => rule,
        Err(error) if out.is_json => {
            out.line(json!({ "file": file, "passed": false, "error": error.to_string() }))?;
            return Err(error);
        }
        Err(error) => return Err(error),
    };
    report(&rule, file, out)
}

/// Checks the registered rule with this id, in each game that has one.
pub fn registered(id: &str, out: &mut Output) -> Result<(), Error> {
    let registry = Registry::get()?;
    let games = registry.games().into_iter();
    let rules = Vec::from_iter(games.filter_map(|game| registry.rule(game, id).ok()));
    if rules.is_empty() {
        return Err(Error::unknown("rule", id, registry.rules().iter().map(|rule| rule.about.id)));
    }
    rules.into_iter().try_for_each(|rule| report(rule, rule.file, out))
}

fn report(rule: &RuleEntry, file: &str, out: &mut Output) -> Result<(), Error> {
    let check = RuleCheck::of(rule);
    let passed = check.fault.is_none() && check.examples.iter().all(|example| example.passed);
    if !passed {
        out.fail(Status::RulesSayNo);
    }
    let value = json!({
        "file": file,
        "passed": passed,
        "error": check.fault.as_ref().map(Error::to_string),
        "id": rule.about.id,
        "within": check.within,
        "examples": check.examples,
        "cut_short": check.is_cut_short,
    });
    out.report(&value, || in_words(rule, &check))
}

fn in_words(rule: &RuleEntry, check: &RuleCheck) -> String {
    let (id, roles, set) = (rule.about.id, rule.roles.join(", "), &check.within);
    let within = if set.is_empty() { String::new() } else { format!(", tried in {set}") };
    let mut lines = vec![format!("{id}, a {} rule ({roles}){within}", rule.game)];
    lines.extend(check.examples.iter().map(describe));
    let failed = check.examples.iter().filter(|example| !example.passed).count();
    lines.push(match &check.fault {
        Some(fault) => format!("  FAILED  {fault}"),
        None if failed > 0 => format!("{} failed.", text::counted(failed, "example")),
        None if check.is_cut_short => {
            "  ok      random games keep to the rules, as far as the limit on work let them go"
                .into()
        }
        None if check.examples.is_empty() => {
            "  ok      random games keep to the rules, but there is no example; add one".into()
        }
        None => "  ok      random games keep to the rules".into(),
    });
    lines.join("\n")
}

fn describe(Tried { given, expected, actual, passed, reason }: &Tried) -> String {
    let reason = reason.as_ref().map(|reason| format!(" ({reason})")).unwrap_or_default();
    let line = if *passed {
        format!("  ok      `{given}` gives `{expected}`")
    } else {
        format!("  FAILED  `{given}` should give `{expected}`, but gives `{actual}`{reason}")
    };
    text::one_line(&line)
}
