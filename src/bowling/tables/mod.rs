//! One bowler's whole game, compiled from the rules into a finite-state machine.
//!
//! - `machine`: the table, and the code that reads it. Start here.
//! - `compiler`: fills in the table, by trying every ball on the plain path.

mod compiler;
mod machine;

pub(crate) use machine::{ILLEGAL, Machine, Transition};
