//! All that can be checked of one script: each of its examples, and then its conformance.

use std::time::Duration;

use serde::Serialize;

use crate::registry::rule_ref::Held;
use crate::{Deadline, Error, Registry, RuleEntry, Verdict};

/// How long the random games may take, since an author is waiting.
const PATIENCE: Duration = Duration::from_secs(2);

/// What came of checking a script.
pub struct ScriptCheck {
    /// The name of the set that the examples ran in.
    pub within: String,
    /// Each example, unless that set could not be built.
    pub examples: Vec<Tried>,
    /// What is wrong, apart from an example that gives another answer.
    pub fault: Option<Error>,
    /// Whether the rule is so slow that the random games were not finished.
    pub is_cut_short: bool,
}

/// An example, and what it gave.
#[derive(Serialize)]
pub struct Tried {
    /// What the rule is given.
    pub given: String,
    /// What should come of it.
    pub expected: String,
    /// What does.
    pub actual: String,
    /// Whether they agree.
    pub passed: bool,
    /// Which move was refused and why, if one was.
    pub reason: Option<String>,
}

impl ScriptCheck {
    /// Checks `rule`. The random games wait until every example holds.
    pub fn of(rule: &RuleEntry) -> Self {
        let mut check =
            Self { within: String::new(), examples: Vec::new(), fault: None, is_cut_short: false };
        check.fault = check.run(&Held::Made(rule.duplicate().into())).err();
        check
    }

    fn run(&mut self, rule: &Held) -> Result<(), Error> {
        let sets = Registry::get()?.sets()?;
        let home = rule.home(&sets)?;
        self.within = home.name().into();
        let game = home.build()?;
        for (given, expected) in rule.examples() {
            let verdict = rule.try_example(&game, given, expected);
            let Verdict { passed, actual, reason } =
                verdict.map_err(|error| error.at(format!("the example `{given}`")))?;
            let (given, expected) = (given.into(), expected.into());
            self.examples.push(Tried { given, expected, actual, passed, reason });
        }
        if self.examples.iter().all(|example| example.passed) {
            let deadline = Deadline::after(Some(PATIENCE));
            rule.check_until(&sets, deadline)?;
            self.is_cut_short = deadline.has_passed();
        }
        Ok(())
    }
}
