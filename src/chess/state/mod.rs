//! A game in progress, and how a move changes it by asking the rules.
//!
//! | file | holds |
//! | --- | --- |
//! | [`game`], [`repetitions`] | [`State`](crate::State), and the count of repetitions |
//! | [`setup`] | the starting position |
//! | [`plain`] | the slow and obvious way to find the legal moves |
//! | [`make_move`] | the steps of one move, and the rules that each step asks |
//! | [`move_pieces`] | the first of those steps, which asks no rule |
//! | [`endings`], [`claims`] | how a game ends |
//! | [`refusal`], [`explain`] | why a move is illegal; what a legal one did |
//! | [`validate`] | refusing a position that no game can reach |
//! | [`audit`] | checking the tables against the plain path |
//! | [`checker`] | what cases and the conformance check ask |

mod audit;
pub(crate) mod checker;
mod claims;
pub(crate) mod endings;
mod explain;
pub(crate) mod game;
mod make_move;
mod move_pieces;
mod plain;
pub(crate) mod refusal;
mod repetitions;
mod setup;
mod validate;
