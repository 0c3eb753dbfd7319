//! Checks one rule: each of its examples, and then the conformance check.

use serde::Serialize;

use super::conformance::check_roles_are_asked;
use crate::sets::rule_set::RuleRef;
use crate::{Error, Registry, RuleEntry, Verdict};

/// How much work scripts may do in the random games, since an author is waiting.
const MAX_OPERATIONS: u64 = 10_000_000;

/// The result of checking a rule.
pub struct RuleCheck {
    /// The name of the set that the examples ran in.
    pub within: String,
    /// Each example, unless that set could not be built.
    pub examples: Vec<Tried>,
    /// Any error other than a failed example.
    pub fault: Option<Error>,
    /// Whether the random games were stopped at the limit on work.
    pub is_cut_short: bool,
}

/// An example and its result.
#[derive(Serialize)]
pub struct Tried {
    /// The input.
    pub given: String,
    /// The expected result.
    pub expected: String,
    /// The actual result.
    pub actual: String,
    /// Whether they agree.
    pub passed: bool,
    /// Which move was refused and why, if one was.
    pub reason: Option<String>,
}

impl RuleCheck {
    /// Checks `rule`. The conformance check runs only if every example passes.
    pub fn of(rule: &RuleEntry) -> Self {
        let mut check =
            Self { within: String::new(), examples: Vec::new(), fault: None, is_cut_short: false };
        check.fault = check.run(&RuleRef::Owned(rule.duplicate().into())).err();
        check
    }

    fn run(&mut self, rule: &RuleRef) -> Result<(), Error> {
        let sets = Registry::get()?.sets()?;
        let set = rule.example_set(&sets)?;
        self.within = set.name().into();
        let game = set.build()?;
        for (given, expected) in rule.examples() {
            let verdict = rule.try_example(&game, given, expected);
            let Verdict { passed, actual, reason } =
                verdict.map_err(|error| error.at(format!("the example `{given}`")))?;
            let (given, expected) = (given.into(), expected.into());
            self.examples.push(Tried { given, expected, actual, passed, reason });
        }
        if self.examples.iter().all(|example| example.passed) {
            self.is_cut_short = rule.check_within(&sets, MAX_OPERATIONS)?;
            Ok(())
        } else {
            // A role that was left out, or a misspelt function, is often why an example fails.
            check_roles_are_asked(&game)
        }
    }
}
