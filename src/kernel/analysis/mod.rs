//! Tools that need only a game's moves, and so work for every game.
//!
//! | file | job |
//! | --- | --- |
//! | `results.rs` | The types in which any solver returns advice and solutions. |
//! | `perft.rs` | Counts the sequences of moves. |
//! | `tree_search/` | Monte Carlo tree search, for a game that has no solver of its own. |
//! | `playtest/` | Has computers play many games, and measures the results. |
//! | `comparison.rs` | Says in sentences how the results of two rule sets differ. |

pub mod comparison;
pub(crate) mod perft;
pub mod playtest;
pub(crate) mod results;
pub(crate) mod tree_search;
