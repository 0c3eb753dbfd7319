//! All that can be checked of one script: each of its examples, and then its conformance.

use serde::Serialize;

use super::held::Held;
use crate::{Error, Registry, RuleEntry, Verdict};

/// What came of checking a script.
pub struct ScriptCheck {
    /// The name of the set that the examples ran in.
    pub within: String,
    /// Each example, unless that set could not be built.
    pub examples: Vec<Tried>,
    /// What is wrong, apart from an example that gives another answer.
    pub fault: Option<Error>,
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
        let mut check = Self { within: String::new(), examples: Vec::new(), fault: None };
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
        if self.examples.iter().all(|example| example.passed) { rule.check(&sets) } else { Ok(()) }
    }
}
