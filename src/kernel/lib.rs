//! What every game shares. Nothing here knows a game, a rule or a rule set.
//!
//! Use the crate `houserules`, which exports what is in [`public`]. The other modules are for the
//! engines and the front ends, and may change in any release.

mod analysis;
pub mod case_file;
mod cases;
pub mod clock;
pub mod comparison;
mod computer;
mod conformance;
mod differences;
mod drawing;
mod effort;
mod erased;
mod error;
pub mod evaluator;
mod factory;
mod game;
pub mod goals;
pub mod guides;
mod held;
pub mod limits;
pub mod lines;
mod macros;
pub mod memories;
pub mod memory;
mod monitor;
pub mod names;
pub mod numbering;
mod parameter;
mod perft;
pub mod playtest;
mod position;
pub mod progress;
mod random;
mod record;
mod registration;
mod registry;
mod report;
pub mod role_types;
mod rule;
mod rule_entry;
mod rule_set;
mod rule_set_file;
pub mod save;
pub mod script_check;
pub mod scripts;
mod session;
pub mod text;
pub mod threads;
mod tree_search;
pub mod watched;

pub use self::public::*;

/// The kernel's part of the public API.
pub mod public {
    pub use inventory;

    pub use crate::analysis::{Advice, Choice, Distribution, Figure, Frequency, Solution, Table};
    pub use crate::cases::{Case, Unexercised, Verdict};
    pub use crate::clock::Deadline;
    pub use crate::computer::Computer;
    pub use crate::conformance::{assert_case, assert_conformance, assert_rule, conformance};
    pub use crate::drawing::Drawing;
    pub use crate::effort::Effort;
    pub use crate::error::{Error, Refusal};
    pub use crate::evaluator::{Evaluator, Event, Outcome, Turn};
    pub use crate::factory::Installed;
    pub use crate::game::Game;
    pub use crate::goals::Best;
    pub use crate::guides::Guide;
    pub use crate::monitor::Monitor;
    pub use crate::parameter::{Parameter, ParameterType, Settings, Value};
    pub use crate::playtest::{Estimate, Findings, Playtest};
    pub use crate::position::{Played, Position};
    pub use crate::random::Random;
    pub use crate::record::{RecordFormat, Recorded, Records};
    pub use crate::registration::{GameEntry, Registration, SetFile};
    pub use crate::registry::Registry;
    pub use crate::report::{Remark, Report};
    pub use crate::role_types::{Arity, PlayedBy, Role};
    pub use crate::rule::{About, Example, Rule};
    pub use crate::rule_entry::RuleEntry;
    pub use crate::rule_set::RuleSet;
    pub use crate::session::{Entry, Player, Session, Slip};
    pub use crate::tree_search::tree_search;
    pub use crate::{guide, role, roles, rule, rule_set};
}

/// The files that declare what a rule can use. Script authors are shown their doc comments.
#[doc(hidden)]
pub const SOURCES: &[&str] =
    &[include_str!("error.rs"), include_str!("evaluator.rs"), include_str!("goals.rs")];
