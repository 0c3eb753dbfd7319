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
pub use board::{Board, Hand, Sown};
pub(crate) use board::{HAND_READ_BOARD, PITS_READ, ROW_TOTALS};
pub use traits::*;
