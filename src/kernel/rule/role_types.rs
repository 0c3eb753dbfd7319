//! The roles that rules play.

use std::marker::PhantomData;

use crate::{Evaluator, GameEntry};

/// How many rules of one role a set holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Arity {
    /// Any number.
    Many,
    /// One at most: a second would answer the same question.
    One,
    /// One at most, which shapes the whole game, as a board does, and no single move.
    Setting,
}

/// A question that a game asks its rules, as `dyn Trait`. [`roles!`](crate::roles!) implements it.
#[diagnostic::on_unimplemented(message = "`{Self}` is not a role of any game")]
pub trait Role: Send + Sync + 'static {
    /// The game that asks.
    type Game: Evaluator;
    /// The role's name.
    const NAME: &'static str;
    /// How many rules may answer.
    const ARITY: Arity;

    /// The game, with its type erased. `role!` repeats this in the game's own crate: generic code
    /// is compiled where it is used, and would otherwise be built again with every new rule.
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
pub trait PlayedBy<T>: Role {
    fn boxed(rule: T) -> Box<Self>;
}

/// Says of a game that the rule `T` implements its role number `N`.
pub trait HasRole<T, const N: usize> {
    /// That role's name.
    const ROLE: &'static str;
}

/// Lets `rule!` find every role that a rule implements, declared or not.
///
/// `Probe::<Game, Rule, N>::ROLE` is the constant just below wherever its bound holds. Elsewhere the
/// compiler falls back on that of [`NotPlayed`].
pub struct Probe<G, T, const N: usize>(PhantomData<(G, T)>);

impl<G: HasRole<T, N>, T, const N: usize> Probe<G, T, N> {
    /// The name of the role.
    pub const ROLE: Option<&'static str> = Some(G::ROLE);
}

/// The other half of [`Probe`].
pub trait NotPlayed {
    /// No role.
    const ROLE: Option<&'static str> = None;
}

impl<G, T, const N: usize> NotPlayed for Probe<G, T, N> {}
