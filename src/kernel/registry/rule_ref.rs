//! How a rule set refers to a rule.
//!
//! A registered rule lives as long as the program. A script or a copy is made at run time and freed
//! with the last set that has it, so a server does not grow as its users edit their rules.

use std::ops::Deref;
use std::sync::{Arc, Mutex, PoisonError};

use crate::{Example, RuleEntry};

#[derive(Clone, Debug)]
pub(crate) enum RuleRef {
    Registered(&'static RuleEntry),
    Owned(Arc<RuleEntry>),
}

impl Deref for RuleRef {
    type Target = RuleEntry;

    fn deref(&self) -> &RuleEntry {
        match self {
            Self::Registered(rule) => rule,
            Self::Owned(rule) => rule,
        }
    }
}

impl RuleRef {
    /// A `'static` reference to the rule. A rule that was made at run time is leaked for this, but
    /// only once.
    pub fn lasting(&self) -> &'static RuleEntry {
        static STORED: Mutex<Vec<&'static RuleEntry>> = Mutex::new(Vec::new());
        let rule = match self {
            Self::Registered(rule) => return rule,
            Self::Owned(rule) => rule,
        };
        let mut stored = STORED.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(known) = stored.iter().find(|known| known.is(rule) && known.file == rule.file) {
            return known;
        }
        let mut copy = rule.duplicate();
        let keep = |text: &str| &*String::leak(text.into());
        let examples = rule.examples().map(|(given, expected)| (keep(given), keep(expected)));
        copy.about.examples =
            examples.map(|(given, expected)| Example { given, expected }).collect();
        stored.push(Box::leak(Box::new(copy)));
        stored[stored.len() - 1]
    }
}
