//! What every game shares. Nothing here knows a game, a rule or a rule set.

pub mod analysis;
pub mod cases;
pub mod conformance;
pub mod effort;
pub mod error;
pub mod evaluator;
pub mod factory;
pub mod game;
pub mod limits;
pub mod lines;
mod macros;
pub mod numbering;
pub mod parameter;
pub mod random;
pub mod registry;
pub mod rule;
pub mod rule_set;
mod rule_set_file;
pub mod save;
pub mod session;
pub mod text;
