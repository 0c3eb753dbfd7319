//! The page's "Write a rule": the samples that an author starts from, and the check of a draft
//! script.

use serde_json::{Value, json};

use kernel::rule_check::RuleCheck;
use kernel::{Effort, Error, guides, scripts};

use super::variant::{Change, Variant};
use super::{games, rule_book, words};

/// Each role that has a sample, in the order of the game's guide.
pub fn guide(game: &str) -> Result<Value, Error> {
    let reference = (scripts::language()?.reference)(game);
    let roles = guides::samples(game, "rhai").into_iter().filter_map(|(name, sample)| {
        let mut role = reference.as_array()?.iter().find(|role| role["name"] == name)?.clone();
        role["sample"] = sample.into();
        Some(role)
    });
    Ok(roles.collect())
}

/// Checks a script. Returns the results of its examples, any error, and the rule book of `variant`
/// with the script added, if the script works and that set can be built.
pub fn try_out(
    variant: &Variant,
    file: String,
    text: String,
    replaces: Option<String>,
    effort: &Effort,
) -> Value {
    let rule = match scripts::compile(&file, &text) {
        Ok(rule) => rule,
        Err(error) => return json!({ "examples": [], "fault": fault(&error), "book": null }),
    };
    let (check, roles) = (RuleCheck::of(&rule), &rule.roles);
    let book = variant.after(&Change::Script { file, text, replaces }, effort).and_then(|added| {
        games::build(&added.rules()?, effort).and_then(|_| rule_book::of(&added, effort))
    });
    let works = check.fault.is_none() && check.examples.iter().all(|example| example.passed);
    json!({
        "roles": roles,
        "within": check.within,
        "examples": check.examples,
        "fault": check.fault.as_ref().or(book.as_ref().err()).map(fault),
        "book": book.ok().filter(|_| works),
    })
}

fn fault(error: &Error) -> Value {
    match error.cause() {
        Error::Script { line, reason, .. } => json!({ "line": line, "message": reason }),
        Error::Contract { reason, .. } => json!({ "line": null, "message": reason }),
        cause => json!({ "line": null, "message": words::of_error(cause) }),
    }
}
