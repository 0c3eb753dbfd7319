//! A game in progress: what a board alone does not tell.
//!
//! | file | holds |
//! | --- | --- |
//! | [`game`] | [`State`](crate::State), its moves and its outcome |
//! | [`repetitions`] | how often each position has arisen |
//! | [`harrying`] | perpetual checks and chases |
//! | [`claims`] | resignations, and the claim of a draw |

pub(crate) mod claims;
pub(crate) mod game;
mod harrying;
mod repetitions;
