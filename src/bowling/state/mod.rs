//! A game in progress, and how a ball changes it.
//!
//! - `rules`: the set's rules, sorted by role.
//! - `ball`: a ball, and the number that stands for it as a move.
//! - `lane`: one bowler's game, worked out by asking the rules. This is the plain path.
//! - `legality`: which balls can be bowled, and why the others cannot.
//! - `game`: all the bowlers' games together.
//! - `turns`: who bowls next, and who has won.
//! - `sheet`: fills in the score sheets.
//! - `explain`: what each rule does with one ball.
//! - `checker`: what cases and the conformance check ask.

mod ball;
pub(crate) mod checker;
mod explain;
mod game;
mod lane;
mod legality;
mod rules;
mod sheet;
mod turns;

pub(crate) use ball::{Ball, Word};
pub use game::State;
pub(crate) use lane::{Lane, ScoredFrame};
pub(crate) use rules::Rules;
