//! Testing rules. These checks find the rules in the registry, so a new rule is tested at once.
//!
//! | file | job |
//! | --- | --- |
//! | `cases.rs` | Plays a list of moves and compares the result with the expected one. |
//! | `case_file.rs` | Reads such cases from a file. |
//! | `mutation/` | Tries cases on wrong versions of a set, and writes the cases that catch the most. |
//! | `conformance.rs` | The checks that every rule and every rule set must pass. |
//! | `rule_check.rs` | The same checks for one rule, with a result for each example. |

pub mod case_file;
pub(crate) mod cases;
pub(crate) mod conformance;
pub mod mutation;
pub mod rule_check;
