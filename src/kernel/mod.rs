//! What every game shares. Nothing here knows a game, a rule or a rule set.

pub mod analysis;
pub mod cases;
pub mod clock;
pub mod conformance;
pub mod drawing;
pub mod effort;
mod erased;
pub mod error;
pub mod evaluator;
pub mod factory;
pub mod game;
pub mod limits;
pub mod lines;
mod macros;
pub mod memory;
pub mod numbering;
pub mod parameter;
pub mod random;
pub mod record;
pub mod registry;
pub mod report;
pub mod rule;
pub mod rule_set;
mod rule_set_file;
pub mod save;
pub mod session;
pub mod text;
