//! A study asks one [question](crate::question) for each value of some parameters.
//!
//! | file | job |
//! | --- | --- |
//! | `axis.rs` | A parameter, and the values to try. |
//! | `aim.rs` | What the figure should come to, and the search for a value that gives it. |
//! | `figure.rs` | Finds a figure by its name. |
//! | `run.rs` | Asks the question, and shares out the time. |
//! | `cell.rs`, `survey.rs` | What was found for one combination of values, and for all. |
//! | `tables.rs` | That, as tables and plots. |

mod aim;
mod axis;
mod cell;
mod figure;
mod run;
mod survey;
mod tables;

pub use self::aim::Aim;
pub use self::axis::Axis;
pub use self::run::Study;
pub use self::survey::Survey;
