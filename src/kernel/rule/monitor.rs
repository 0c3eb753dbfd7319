//! Records the first failure of a script.
//!
//! A role's methods return plain values, so a script that fails cannot return an error. It reports
//! the error here and returns a default answer. The caller checks the monitor before it trusts a
//! result.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::sync::{Arc, OnceLock};

use crate::{Error, Refusal};

/// Holds the first failure of any script in one built game. Clones are cheap, and share their
/// state.
///
/// [`Game`](crate::Game) checks it after every call, so a solver needs it only to stop early. A
/// game gets it from [`RuleSet::monitor`](crate::RuleSet::monitor) while it is being built.
#[derive(Clone, Debug, Default)]
pub struct Monitor(Arc<Shared>);

#[derive(Debug, Default)]
struct Shared {
    failure: OnceLock<Error>,
    has_a_script: bool,
    is_lenient: bool,
    is_built: AtomicBool,
    operations: AtomicU64,
}

impl Monitor {
    pub(crate) fn new(has_a_script: bool, is_lenient: bool) -> Self {
        Self(Arc::new(Shared { has_a_script, is_lenient, ..Shared::default() }))
    }

    /// Whether a rule's slips are let pass: a script's comparison of different types is just false,
    /// and points that overflow stay at their most, for example. It is so only in a saved game that
    /// was played with such a slip.
    #[doc(hidden)]
    pub fn is_lenient(&self) -> bool {
        self.0.is_lenient
    }

    /// How many positions a search may visit before it checks the monitor and the clock again. It
    /// is a power of two, and is small if a script may make each position slow.
    #[doc(hidden)]
    pub fn positions_between_checks(&self) -> u64 {
        if self.0.has_a_script { 16 } else { 1024 }
    }

    /// Whether a script has failed. After that, no answer from this game can be trusted.
    #[inline]
    pub fn has_failed(&self) -> bool {
        self.0.failure.get().is_some()
    }

    /// The failure if there has been one, and otherwise `result`.
    pub fn checked<T>(&self, result: Result<T, Error>) -> Result<T, Error> {
        self.0.failure.get().cloned().map_or(result, Err)
    }

    /// The failure as a move's refusal, if there has been one.
    #[doc(hidden)]
    pub fn check_move(&self) -> Result<(), Refusal> {
        let refusal = |error: Error| Refusal::new(Refusal::SCRIPT_FAILED, error.to_string());
        self.checked(Ok(())).map_err(refusal)
    }

    /// Records `error`, unless there was an earlier failure.
    #[doc(hidden)]
    pub fn fail(&self, error: Error) {
        let _ = self.0.failure.set(error);
    }

    /// Counts a script's `operations`. Returns the total for the build so far, or 0 once it is
    /// over.
    #[doc(hidden)]
    pub fn spend(&self, operations: u64) -> u64 {
        let total = self.0.operations.fetch_add(operations, Relaxed) + operations;
        if self.0.is_built.load(Relaxed) { 0 } else { total }
    }

    /// How many operations the scripts have run.
    pub(crate) fn operations(&self) -> u64 {
        self.0.operations.load(Relaxed)
    }

    pub(crate) fn end_build(&self) {
        self.0.is_built.store(true, Relaxed);
    }
}
