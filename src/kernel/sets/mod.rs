//! Rule sets, and the factory that builds a game from one.
//!
//! | file | job |
//! | --- | --- |
//! | `rule_set.rs` | A list of rules with values for their parameters. |
//! | `changes.rs` | The ways to change it. |
//! | `factory.rs` | Builds the set's game. The game asks for its rules by role, and never by name. |
//! | `file.rs` | Reads and writes a set as TOML, following `extends`. |
//! | `fields.rs` | Parses one TOML file, and finds the line of an error. |
//! | `other_formats.rs` | Files that hold many sets, in another program's format. |
//! | `differences.rs` | Says how two sets differ. |
//! | `earlier.rs` | The set as an earlier release had it. |

mod changes;
mod differences;
mod earlier;
pub(crate) mod factory;
mod fields;
mod file;
pub(crate) mod other_formats;
pub(crate) mod rule_set;
