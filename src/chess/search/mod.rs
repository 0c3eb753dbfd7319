//! Advice, and the computer's move. Both use iterative deepening: an alpha-beta search of one ply,
//! then of two, and so on until the time or the depth is reached. Who is ahead where a search stops
//! is judged by what is in [`learning`](crate::learning).
//!
//! | file | holds |
//! | --- | --- |
//! | [`advice`], [`computer`], [`analysis`] | the loops that deepen: for advice, for play, and for a GUI |
//! | [`root`] | the moves that they choose among |
//! | [`alpha_beta`], [`window`] | the search. Start here. |
//! | [`pruning`] | what it skips, to see further |
//! | [`node`] | one position in it, and the ways that the game may end there |
//! | [`context`] | what the whole search shares, and its evaluation |
//! | [`quiescence`] | following captures past the search's depth |
//! | [`exchange`] | what a capture gains once it is answered |
//! | [`move_order`], [`history`] | which move to try first |
//! | [`transposition`] | what is known of positions that were met before |
//! | [`solver`] | what the commands ask of all this |

mod advice;
mod alpha_beta;
pub(crate) mod analysis;
mod computer;
pub(crate) mod context;
mod exchange;
mod history;
mod move_order;
mod node;
mod pruning;
mod quiescence;
mod root;
pub(crate) mod solver;
mod transposition;
mod window;

pub(crate) use advice::advise;
pub(crate) use computer::{choose, describe};
