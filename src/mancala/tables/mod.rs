//! What is worked out from the rules in advance, and the tuned code that reads it.
//!
//! All of it must give the same results as the plain path, `play_plainly` in `state/play.rs`.
//!
//! - `sowings.rs` holds what each handful from each pit adds to the board.
//! - `quiet_moves.rs` caches which moves capture nothing.
//! - `fast_move.rs` makes a move with both of them.

mod fast_move;
mod quiet_moves;
mod sowings;

pub(crate) use self::quiet_moves::QuietMoves;
pub(crate) use self::sowings::SowingTable;
