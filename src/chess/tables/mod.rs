//! What is compiled from the rules in advance.
//!
//! A set of squares is a *bitboard*, with one bit for each square. All that is here must
//! give the same answers as `engine/plain.rs`, so read that first.
//!
//! | file | holds |
//! | --- | --- |
//! | [`path`] | a rule's lines, laid out on the board |
//! | [`reach`] | where paths reach, for any blockers: by [`magic`] on a small board, or by [`rays`] |
//! | [`routes`] | the squares that an attack passes over |
//! | [`shifts`] | counting the moves of many pawns at once |
//! | [`move_tables`] | all the tables of one piece |
//! | [`pieces`] | all the pieces of a set, with their promotions |
//! | [`king_safety`] | the checks and pins that those pieces make |
//! | [`protection`] | the rules that protect each piece |
//! | [`features`] | which work the set's rules need |
//! | [`bulk_counter`] | the tables again, laid out for perft |
//! | [`square_names`] | what the squares are called |

pub(crate) mod bulk_counter;
pub(crate) mod features;
pub(crate) mod king_safety;
mod magic;
pub(crate) mod move_tables;
pub(crate) mod path;
pub(crate) mod pieces;
pub(crate) mod protection;
mod rays;
mod reach;
mod routes;
mod shifts;
pub(crate) mod square_names;
