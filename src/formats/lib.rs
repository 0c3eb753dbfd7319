//! The files that people bring and take away. Each format uses only what its game makes public, and
//! registers itself, so no engine knows of it.
//!
//! Use the crate `houserules`, which exports these beside their games.

mod chess_pgn;
mod league;
mod mancala_pgn;
mod pgn;

pub use chess_pgn::Record;
pub use league::{BadRow, Bowler, Handicap, League};
