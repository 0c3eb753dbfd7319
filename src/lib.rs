//! Tabletop games in which every rule is one file.
//!
//! A [`RuleSet`] chooses rules, and builds a [`Game`] that is driven by text:
//!
//! ```
//! use houserules::RuleSet;
//!
//! let chess = RuleSet::built_in("chess")?.without("castling")?.build()?;
//! let mut position = chess.start()?;
//! position.play("e4")?;
//! assert_eq!(position.play("Ke7").unwrap_err().rule, Some("king"));
//! # Ok::<(), houserules::Error>(())
//! ```
//!
//! It also builds a typed [`Evaluator`], with no strings in between:
//!
//! ```
//! use houserules::{RuleSet, bowling::Bowling};
//!
//! let short: Bowling = RuleSet::built_in("tenpin")?.set("frames.count", 3)?.evaluator()?;
//! assert_eq!(short.total(&[10, 7, 3, 9, 0]), Some(48));
//! # Ok::<(), houserules::Error>(())
//! ```
//!
//! A new rule is a [`rule!`] and an `impl` of its role, in any crate:
//!
//! ```
//! use houserules::bowling::prelude::*;
//!
//! rule! {
//!     /// A frame that fells nothing earns five points.
//!     pub struct Pity: Bonus {}
//!     id = "pity";
//!     examples = ["-- 12" => 8];
//! }
//!
//! impl Bonus for Pity {
//!     fn points(&self, frame: &Frame, _next: &[u8]) -> u16 {
//!         if frame.balls() == [0, 0] { 5 } else { 0 }
//!     }
//! }
//!
//! fn main() {
//!     houserules::assert_rule::<Pity>();
//! }
//! ```
//!
//! The roles are in [`dice`], [`bowling`], [`chess`] and [`mancala`].
//!
//! # Features
//!
//! Both are on by default, and the library needs neither.
//!
//! - `cli`: the command, as `cli::main`.
//! - `web`: its `serve` and `export`, and the page.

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
pub use kernel::clock::Deadline;
pub use kernel::conformance::{assert_case, assert_conformance, assert_rule, conformance};
pub use kernel::drawing::Drawing;
pub use kernel::effort::Effort;
pub use kernel::error::{Error, Refusal};
pub use kernel::evaluator::{Evaluator, Event, Outcome, Turn};
pub use kernel::factory::Installed;
pub use kernel::game::{Game, Played, Position};
pub use kernel::parameter::{Parameter, ParameterType, Settings, Value};
pub use kernel::random::Random;
pub use kernel::record::{RecordFormat, Recorded, Records};
pub use kernel::registry::{Registration, Registry, RuleEntry, SetFile};
pub use kernel::report::{Remark, Report};
pub use kernel::rule::{About, Arity, Example, PlayedBy, Role, Rule};
pub use kernel::rule_set::RuleSet;
pub use kernel::session::{Entry, Player, Session, Slip};

#[test]
fn every_rule_and_set_keeps_its_contract() {
    assert_conformance();
}
