//! Solving, advice and computer players. Each works on one bowler's game in the state machine. So
//! none of them can see a referee, and their results name the referees as left out.
//!
//! - `census`: counts every possible game, by its score.
//! - `advice`: the best total that each ball leaves possible.
//! - `bowler`: a model of a person's skill, which gives each ball a probability.
//! - `forecast`: the probability of each final score for such a bowler.
//! - `computers`: the computer players, who are such bowlers.
//! - `solver`: what the commands ask of all this.

mod advice;
mod bowler;
mod census;
mod computers;
mod forecast;
pub(crate) mod solver;

pub(crate) use advice::advise;
pub(crate) use census::count_games;
pub(crate) use computers::Computers;
pub(crate) use forecast::forecast;
