//! Turns a script's text into a rule. Start at `compile.rs`.

mod about;
mod compile;
mod mistakes;
mod outline;
mod shadowing;

pub use compile::compile;
