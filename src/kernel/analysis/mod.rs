//! Tools that need only a game's moves, and so work for every game.
//!
//! | file | job |
//! | --- | --- |
//! | `results.rs` | The types in which any solver returns advice and solutions. |
//! | `perft.rs` | Counts the sequences of moves. |
//! | `tree_search/` | Monte Carlo tree search, for a game that has no solver of its own. |
//! | `question.rs` | What can be asked of a rule set. The next three are such questions. |
//! | `solving.rs` | What is perfect play worth? |
//! | `playtesting.rs`, `playtest/` | What happens when computers play many games? |
//! | `comparison/` | How does it differ from another set? |
//! | `study/` | Asks a question for each value of some parameters. |
//! | `writeup/` | Any answer as tables, plots and a page of HTML. |

pub mod comparison;
pub(crate) mod perft;
pub mod playtest;
pub mod playtesting;
pub mod question;
pub(crate) mod results;
pub mod solving;
pub mod study;
pub(crate) mod tree_search;
pub mod writeup;
