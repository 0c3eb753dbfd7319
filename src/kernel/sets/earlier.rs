//! What lets a file from an earlier release open, when a built-in set or a check has changed since.

use super::rule_set::Member;
use crate::{Error, Monitor, RuleSet};

impl RuleSet {
    /// The set without what its file lists as `gained`, and with what it lists as `lost`. High
    /// scores and links that were stored before those changes still belong to this set.
    #[doc(hidden)]
    pub fn as_first_released(&self) -> Self {
        let mut earlier = self.clone();
        earlier.remove_all(|rule| self.gained.iter().any(|id| id == rule.plain_id()));
        for Member { rule, settings, removed } in &mut earlier.members {
            *removed &= !self.lost.iter().any(|id| id == rule.plain_id());
            for ((_, value), parameter) in settings.values.iter_mut().zip(&rule.about.parameters) {
                if self.gained.contains(&format!("{}.{}", rule.plain_id(), parameter.name)) {
                    *value = parameter.default.clone();
                }
            }
        }
        earlier
    }

    /// Makes a `change` that a user has stored. It may be older than a change to this set, and fit
    /// only the set [as it was](Self::as_first_released).
    #[doc(hidden)]
    pub fn with_stored_change(
        &self,
        change: impl Fn(Self) -> Result<Self, Error>,
    ) -> Result<Self, Error> {
        change(self.clone()).or_else(|error| {
            if self.gained.is_empty() && self.lost.is_empty() {
                return Err(error);
            }
            change(self.as_first_released()).or(Err(error))
        })
    }

    /// The set as it was played when it was stored, if a slip in it would now be an error.
    #[doc(hidden)]
    pub fn leniently(self) -> Self {
        Self { monitor: Monitor::new(self.has_a_script(), true), ..self }
    }
}
