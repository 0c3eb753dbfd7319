//! Playing any game without knowing which game it is.
//!
//! An [`Evaluator`](crate::Evaluator) has its own types for states and moves. The types here use
//! text for both, so the command and the page are written once for all games.
//!
//! | file | job |
//! | --- | --- |
//! | `erased.rs` | Hides an evaluator's types behind two trait objects. |
//! | `game.rs`, `position.rs` | The public wrappers of those two. |
//! | `game_entry.rs` | A game before it is built. |
//! | `session.rs` | A game in progress, with players, dice and a history. |
//! | `corrections.rs`, `conclusion.rs` | What else a history holds: corrections, and an end away from the board. |
//! | `computer.rs` | A computer player's level and limits. |
//! | `review.rs` | Finds the moves in a session that lost points. |
//! | `save.rs` | A session as a saved game. |
//! | `formats.rs`, `records.rs` | A game's own files, such as PGN. |
//! | `report.rs`, `drawing.rs` | What a game returns for `score`, and for the page's board. |

pub(crate) mod computer;
pub(crate) mod conclusion;
mod corrections;
pub(crate) mod drawing;
pub(crate) mod erased;
pub(crate) mod formats;
pub(crate) mod game;
pub(crate) mod game_entry;
pub(crate) mod position;
pub(crate) mod protocol;
pub(crate) mod records;
pub(crate) mod report;
pub(crate) mod review;
pub mod save;
pub(crate) mod session;
