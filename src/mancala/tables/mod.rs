//! What is worked out from the rules in advance. `engine/fast_move.rs` fills it in and reads it.
//!
//! All of it must give the same results as the plain path, `play_plainly` in `engine/play.rs`.
//!
//! - `sowings.rs` holds what each handful from each pit adds to the board.
//! - `quiet_moves.rs` caches which moves capture nothing.

mod quiet_moves;
pub(crate) mod sowings;

pub(crate) use self::quiet_moves::QuietMoves;
pub(crate) use self::sowings::SowingTable;
