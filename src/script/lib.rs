//! Rules as [Rhai](https://rhai.rs) scripts, which need no compiler.
//!
//! A script goes wherever a rule's id does. It is one more type of rule that the factory builds:
//!
//! ```
//! use houserules::RuleSet;
//!
//! let script = r#"
//!     //! Every die is even.
//!     fn about() { #{ game: "dice", role: "box", parameters: #{ points: 20 } } }
//!     fn score(roll) { if roll.dice().all(|die| die % 2 == 0) { points } else { 0 } }
//! "#;
//! // `with("all_even.rhai")` would read the file.
//! let set = RuleSet::built_in("yahtzee")?.with_script("all_even.rhai", script)?;
//! let mut position = set.set("all-even.points", 30)?.build()?.start()?;
//! position.play("all-even:22446")?;
//! assert_eq!(position.scores(), [30]);
//! # Ok::<(), houserules::Error>(())
//! ```
//!
//! A game opens its roles to scripts with [`roles!`]. If their methods take or give more than
//! numbers, text and lists, it binds those types with [`object!`], [`view!`] and [`words!`].

mod about;
#[allow(missing_docs, reason = "public only for the macros")]
mod binding;
mod bypass;
mod call;
mod closures;
mod dispatch;
mod failure;
mod games;
#[allow(missing_docs, reason = "public only for the macros")]
mod lending;
mod memo;
mod meter;
mod per_thread;
mod program;
mod reference;
mod replacements;
mod role_macro;
mod rust_docs;
mod sandbox;
mod scripted;
mod std_values;
mod type_macros;
#[allow(missing_docs, reason = "public only for the macros")]
mod values;

inventory::submit!(kernel::scripts::Language {
    compile: program::compile,
    reference: reference::of,
});

/// What the macros expand to, and what the tests of the binding read. It may change in any release.
#[doc(hidden)]
pub mod __private {
    pub use inventory;
    pub use kernel::{Evaluator, Registration, Role};
    pub use rhai::Dynamic;

    pub use crate::binding::{Function, Method, RoleBinding, TypeBinding, WordsBinding};
    pub use crate::dispatch::register_object;
    pub use crate::lending::{Lend, Reply, WHOLE};
    pub use crate::rust_docs::{Declaration, declarations};
    pub use crate::scripted::{Required, Scripted};
    pub use crate::values::{Arguments, FromScript, Mismatch, ToScript, hash, object, word};
}
