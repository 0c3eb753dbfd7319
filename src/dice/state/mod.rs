//! A game in progress.

pub(crate) mod card;
pub(crate) mod memory_rule;
pub(crate) mod paper;
pub(crate) mod scoring;
mod written;
