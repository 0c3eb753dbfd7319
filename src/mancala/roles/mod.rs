//! The questions that Mancala asks its rules, and the types that a rule is handed.
//!
//! - `traits.rs` has one trait for each role.
//! - `bin.rs` names the pits and stores.
//! - `board.rs` shows a rule the stones.
//! - `scripts.rs` converts the types that a script writes in a form of their own.

mod bin;
mod board;
#[cfg(feature = "scripts")]
mod scripts;
mod traits;

pub use bin::{Bin, Pits, Side};
pub(crate) use board::ROW_TOTALS;
pub use board::{Board, Hand, Sown};
pub use traits::*;
