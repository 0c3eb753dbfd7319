//! What the kernel knows about a role.
//!
//! A role is an ordinary trait, such as `Capture`. The macro `roles!` implements [`Role`] for the
//! type `dyn Capture`, so that generic code can take a role as a type parameter: `set.all::<dyn
//! Capture>()`.

use std::marker::PhantomData;

use crate::{Arity, Evaluator, GameEntry};

/// A role: one question that a game asks its rules.
///
/// [`roles!`](crate::roles!) implements this for `dyn Trait`, where `Trait` is the role's trait.
#[diagnostic::on_unimplemented(message = "`{Self}` is not a role of any game")]
pub trait Role: Send + Sync + 'static {
    /// The game that the role belongs to.
    type Game: Evaluator;
    /// The role's name.
    const NAME: &'static str;
    /// How many rules of this role one set may hold.
    const ARITY: Arity;

    /// The game, with its type erased.
    ///
    /// `role!` overrides this with the same body. Generic code is compiled in the crate that uses
    /// it, so that copy keeps the game from being compiled again with every new rule.
    #[doc(hidden)]
    fn game() -> GameEntry {
        GameEntry::of::<Self::Game>()
    }
}

/// Turns a rule into its role's trait object.
#[doc(hidden)]
#[diagnostic::on_unimplemented(
    message = "the rule `{T}` does not implement its role, `{Self}`",
    note = "add an `impl` of that trait for `{T}`"
)]
/// Says that the rule `T` implements this role, and boxes it as the role's trait object.
pub trait PlayedBy<T>: Role {
    fn boxed(rule: T) -> Box<Self>;
}

/// Implemented for a game when the rule `T` implements that game's role number `N`.
pub trait HasRole<T, const N: usize> {
    /// That role's name.
    const ROLE: &'static str;
}

/// Tests at compile time whether the rule `T` implements role number `N` of the game `G`.
///
/// `Probe::<G, T, N>::ROLE` names two constants. The compiler prefers the inherent one,
/// `Some(name)`, which exists only if the rule implements the role. Otherwise it uses the `None` of
/// [`NotPlayed`].
pub struct Probe<G, T, const N: usize>(PhantomData<(G, T)>);

impl<G: HasRole<T, N>, T, const N: usize> Probe<G, T, N> {
    /// The name of the role.
    pub const ROLE: Option<&'static str> = Some(G::ROLE);
}

/// The answer of [`Probe`] for a role that the rule does not implement.
pub trait NotPlayed {
    /// No role.
    const ROLE: Option<&'static str> = None;
}

impl<G, T, const N: usize> NotPlayed for Probe<G, T, N> {}
