//! Where a rule that fails says so.
//!
//! A role's methods return plain values, so a script that fails cannot return an error. It reports
//! here and gives a stand-in answer. Whoever asked looks here before trusting any result.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, OnceLock};

use crate::{Error, Refusal};

/// The first failure of any script in one build of a rule set. Cloning it is cheap.
///
/// [`Game`](crate::Game) looks at it after every call. A solver needs it only to stop early, and
/// gets it from [`RuleSet::monitor`](crate::RuleSet::monitor) as its game is built.
#[derive(Clone, Debug, Default)]
pub struct Monitor(Arc<Shared>);

#[derive(Debug, Default)]
struct Shared {
    failure: OnceLock<Error>,
    has_a_script: bool,
    is_built: AtomicBool,
    build_operations: AtomicU64,
}

impl Monitor {
    pub(crate) fn new(has_a_script: bool) -> Self {
        Self(Arc::new(Shared { has_a_script, ..Shared::default() }))
    }

    /// How many positions a search may visit between looks at this and at the clock. It is a power
    /// of two, and small if a script may make each position slow.
    #[doc(hidden)]
    pub fn positions_between_checks(&self) -> u64 {
        if self.0.has_a_script { 16 } else { 1024 }
    }

    /// Whether a script has failed. No answer of this build can be trusted after that.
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
    pub fn allows_a_move(&self) -> Result<(), Refusal> {
        let refusal = |error: Error| Refusal::new(Refusal::SCRIPT_FAILED, error.to_string());
        self.checked(Ok(())).map_err(refusal)
    }

    #[doc(hidden)]
    pub fn fail(&self, error: Error) {
        let _ = self.0.failure.set(error);
    }

    /// Counts a script's work. Returns all that the build has taken, or 0 once the build is over.
    #[doc(hidden)]
    pub fn spend_on_build(&self, operations: u64) -> u64 {
        if self.0.is_built.load(Relaxed) {
            return 0;
        }
        self.0.build_operations.fetch_add(operations, Relaxed) + operations
    }

    pub(crate) fn end_build(&self) {
        self.0.is_built.store(true, Relaxed);
    }
}
