//! Checking the rules. [`checker`] is what cases and the conformance check ask, and [`audit`] holds
//! the tables to the plain path.

mod audit;
pub(crate) mod checker;
