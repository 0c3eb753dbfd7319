//! What is compiled from the rules.

pub(crate) mod quiet_moves;
pub(crate) mod sowings;
