//! Turns a script's text into a rule. Start at `compile.rs`.

mod about;
mod compile;
#[allow(missing_docs, reason = "public only for the games")]
mod former_roles;
mod mistakes;
mod outline;
mod shadowing;

pub use compile::compile;
pub use former_roles::FormerRole;
