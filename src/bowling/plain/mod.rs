//! The plain path: one bowler's game, worked out by asking the rules about every ball.
//!
//! - `rules`: the set's rules, sorted by role.
//! - `ball`: a ball, and the number that stands for it as a move.
//! - `lane`: how a game stands, and how a ball changes that. Start here.
//! - `legality`: which balls can be bowled, and why the others cannot.
//! - `marks`: balls as they are written, such as `X 7/ 9-` or `10 7 3 9 0`.
//! - `named_marks`: the further marks that rules add.

mod ball;
mod lane;
mod legality;
pub(crate) mod marks;
mod named_marks;
mod rules;

pub(crate) use ball::{Ball, Word};
pub(crate) use lane::{Lane, ScoredFrame};
pub(crate) use marks::Mark;
pub(crate) use rules::Rules;
