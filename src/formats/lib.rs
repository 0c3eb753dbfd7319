//! The files that people bring and take away. Each format uses only what its game makes public, and
//! registers itself, so no engine knows of it.
//!
//! Use the crate `houserules`, which exports these beside their games.

mod chess_pgn;
mod league;
mod mancala_pgn;
mod pgn;
#[cfg(not(target_family = "wasm"))]
mod uci;
mod variants_ini;

pub use chess_pgn::Record;
#[doc(hidden)]
pub use kernel::inventory;
pub use league::{BadRow, Bowler, Handicap, League};
#[doc(hidden)]
pub use variants_ini::VariantOption;
pub use variants_ini::{Variant, VariantPiece};
