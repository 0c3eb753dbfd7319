//! The bowling engine. Use the crate `houserules`, whose module `bowling` exports it and introduces it.

// `scriptable` looks for `houserules::script`, here as in any other crate.
extern crate self as houserules;
#[cfg(feature = "scripts")]
use ::script;

mod checker;
mod engine;
mod evaluator;
mod notation;
mod objections;
mod plain;
mod roles;
mod search;
mod tables;

pub use engine::{Bowling, State};
#[doc(inline)]
pub use notation::for_sheets as marks;
pub use roles::traits::*;
pub use roles::{Frame, MAX_LOOK_AHEAD, Scoreboard, Sheet, SheetFrame, View};

/// Everything that a bowling rule needs.
pub mod prelude {
    pub use kernel::{Best, ByPlayer, Outcome, rule};

    pub use super::roles::traits::*;
    pub use super::{Frame, Scoreboard, View};
}

// The codes with which a ball or a line is refused.
const BAD_PINS: &str = "BAD_PINS";
const INCOMPLETE: &str = "INCOMPLETE";
const NOT_OFFERED: &str = "NOT_OFFERED";
