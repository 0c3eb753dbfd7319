//! The endgame database: the exact value of every position with few stones in play.
//!
//! It is built by retrograde analysis, which values a position after all those that it leads to.
//! Every move stores a stone, or brings stones nearer to a store. So positions are valued in order of
//! their stones in play, and then of how far those stones are from a store. A value takes one byte,
//! and must equal what the search finds without a database.
//!
//! - `rows.rs` numbers the ways that stones can lie in one row. A position is a pair of rows.
//! - `moves.rs` asks the rules about each row's moves. One answer serves for every opposing row.
//! - `database.rs` holds the values, and `builder.rs` fills them in.
//!
//! This is sound if no rule reads a store or asks who is moving, and if:
//!
//! 1. the set is simple, has no restriction, and its sowing can neither cycle nor reach the other
//!    row without passing a store;
//! 2. captures and extra turns depend on at most one pit of the opponent's row;
//! 3. endings depend only on how many stones each row holds.

mod builder;
mod database;
mod moves;
mod rows;

pub use self::builder::build;
pub use self::database::{EndgameDatabase, MAX_STONES};
