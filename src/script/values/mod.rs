//! Passes values between a game and a script.
//!
//! | file | job |
//! | --- | --- |
//! | `convert.rs`, `std_values.rs` | The two conversions, and their forms for Rust's own types. |
//! | `binding.rs` | What `#[scriptable]` registers about a role or a type. |
//! | `query.rs`, `call.rs`, `lending.rs` | Lend a script what the rule only borrows. |
//! | `shown.rs` | Writes a value for an error's message. |

pub mod binding;
pub mod call;
pub mod convert;
pub mod lending;
pub mod query;
pub mod shown;
pub mod std_values;
