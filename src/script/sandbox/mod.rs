//! The Rhai engine that runs scripts.
//!
//! | file | job |
//! | --- | --- |
//! | `engine.rs` | Puts the others together. |
//! | `dispatch.rs`, `objects.rs` | Give it a game's types and functions. |
//! | `meter.rs`, `safe_builtins.rs`, `closures.rs` | Keep a script from harming the program. |
//! | `comparisons.rs`, `predicates.rs`, `switches.rs` | Make errors of the slips that Rhai lets pass. |

pub mod closures;
mod comparisons;
mod dispatch;
mod engine;
pub mod meter;
pub mod objects;
mod predicates;
mod safe_builtins;
pub mod switches;

pub use engine::{engine, parser, run};
