//! Tabletop games in which every rule is one file.

// Rules are written against `houserules::`, here as in any other crate.
extern crate self as houserules;

pub mod bowling;
pub mod chess;
#[cfg(all(feature = "cli", not(target_family = "wasm")))]
pub mod cli;
#[cfg(all(feature = "web", target_family = "wasm"))]
#[path = "web/wasm.rs"]
pub mod cli;
pub mod dice;
mod kernel;
pub mod mancala;
#[cfg(feature = "web")]
mod web;

include!(concat!(env!("OUT_DIR"), "/rules.rs"));

pub use inventory;
pub use kernel::analysis::{Advice, Choice, Distribution, Figure, Frequency, Solution, Table};
pub use kernel::cases::{Case, Unexercised, Verdict};
pub use kernel::conformance::{assert_case, assert_conformance, conformance};
pub use kernel::effort::Effort;
pub use kernel::error::{Error, Refusal};
pub use kernel::evaluator::{Evaluator, Event, Outcome, Turn};
pub use kernel::factory::Installed;
pub use kernel::game::{Game, Played, Position};
pub use kernel::parameter::{Parameter, ParameterType, Settings, Value};
pub use kernel::random::Random;
pub use kernel::registry::{Registration, Registry, RuleEntry, SetFile};
pub use kernel::rule::{About, Arity, Example, PlayedBy, Role, Rule};
pub use kernel::rule_set::RuleSet;
pub use kernel::session::{Entry, Player, Session, Slip};
