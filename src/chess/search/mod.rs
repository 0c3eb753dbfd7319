//! Advice, and the computer's move. Both use iterative deepening: an alpha-beta search of one ply,
//! then of two, and so on until the time or the depth is reached.
//!
//! | file | holds |
//! | --- | --- |
//! | [`advice`], [`computer`] | the two loops that deepen |
//! | [`root`] | the moves that they choose among |
//! | [`alpha_beta`] | the search |
//! | [`quiescence`] | following captures past the search's depth |
//! | [`move_order`] | which move to try first |
//! | [`transposition`] | what is known of positions that were met before |
//! | [`evaluation`], [`game_phase`] | who is ahead, without looking at any move |
//! | [`solver`] | what the commands ask of all this |

mod advice;
mod alpha_beta;
pub(crate) mod analysis;
mod computer;
mod evaluation;
mod game_phase;
mod move_order;
mod quiescence;
mod root;
pub(crate) mod solver;
mod transposition;

pub(crate) use advice::advise;
pub(crate) use computer::{choose, describe};
