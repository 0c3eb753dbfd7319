//! Asks a script a role's question. Start at `scripted.rs`.

pub mod checks;
mod memo;
mod per_thread;
pub mod program;
pub mod scripted;
