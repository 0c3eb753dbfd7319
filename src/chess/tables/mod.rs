//! What is compiled from the rules in advance, and the tuned code that reads it.
//!
//! A set of squares is a *bitboard*: a `u64` with one bit for each square. All that is here must
//! give the same answers as `state/plain.rs`, so read that first, and then [`generate`].
//!
//! | file | holds |
//! | --- | --- |
//! | [`path`] | a rule's lines, laid out on the board |
//! | [`magic`] | where paths reach, for any blockers |
//! | [`shifts`] | counting the moves of many pawns at once |
//! | [`move_tables`] | all the tables of one piece |
//! | [`pieces`] | all the pieces of a set, with their promotions |
//! | [`protection`] | pieces that cannot be captured |
//! | [`features`] | which work the set's rules need |
//! | [`generate`] | the legal moves of a position |
//! | [`king_safety`] | checks, pins and the legality test |
//! | [`special`], [`placing`] | special moves; drops and neutral pieces |
//! | [`perft`], [`bulk_count`] | counting moves many plies deep |

pub(crate) mod bulk_count;
pub(crate) mod features;
mod generate;
mod king_safety;
mod magic;
mod move_tables;
pub(crate) mod path;
pub(crate) mod perft;
pub(crate) mod pieces;
mod placing;
pub(crate) mod protection;
mod shifts;
mod special;
