//! The questions that bowling asks its rules, and what a rule is handed with each question.
//!
//! - `traits`: one trait for each role.
//! - `frame`: one frame, for the rules that end it and score it.
//! - `view`: one bowler's game before a ball, and the scoreboard of all the bowlers.
//! - `sheet`: one bowler's score sheet, as the scoreboard holds it.

#[cfg(feature = "scripts")]
mod former;
mod frame;
mod sheet;
pub(crate) mod traits;
mod view;

pub use frame::Frame;
pub(crate) use frame::WORDS_WERE_READ;
pub use sheet::{Sheet, SheetFrame};
pub use view::{Scoreboard, View};

/// The most balls that a frame can have.
pub(crate) const MAX_FRAME_BALLS: usize = 6;
/// The most balls after a frame that a bonus can wait for, and so the most extra balls too.
pub const MAX_LOOK_AHEAD: usize = 3;
