//! The questions that Mancala asks its rules, and the types that a rule is handed.
//!
//! - `traits.rs` has one trait for each role.
//! - `bin.rs` names the pits and stores.
//! - `stones.rs` is one position, and `board.rs` shows it to a rule.
//! - `scripts.rs` converts the types that a script writes in a form of their own.

mod bin;
mod board;
#[cfg(feature = "scripts")]
mod scripts;
mod stones;
pub(crate) mod traits;

pub use bin::{Bin, Pits, Side};
pub use board::{Board, Hand, Sown};
pub(crate) use board::{Common, HAND_READ_BOARD, PITS_READ, ROW_TOTALS, SownMove};
pub(crate) use stones::Stones;
pub use traits::*;
