//! Mutation testing: a case file is as good as the wrong programs that it would catch.
//!
//! A *mutant* is one wrong version of a rule set. A case *catches* it if the mutant would fail that
//! case. Some mutants are no different from the right set, so random games are played first, and only
//! the mutants that those catch are counted.
//!
//! | file | job |
//! | --- | --- |
//! | `wrong_sets.rs` | The set with a rule missing, swapped or mistaken, or a parameter off by one. |
//! | `flaw.rs` | What is wrong with a mutant: its rules, or how it refuses a move. |
//! | `walks.rs` | Plays random games on all the mutants at once. |
//! | `selection.rs` | Picks the cases that catch the most. |
//! | `mutants.rs` | Puts those together. |

mod flaw;
mod mutants;
mod selection;
mod walks;
mod wrong_sets;

pub use self::mutants::{Grade, Mutant, Mutants};
