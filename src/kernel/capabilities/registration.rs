//! A capability registers itself as a rule does, so an evaluator need not know of it.

use std::any::{Any, type_name};

use crate::Error;

/// Gives a game a [`Solver`](crate::Solver), a [`Presenter`](crate::Presenter) or a
/// [`Checker`](crate::Checker) of its own: `capability!(NimSolver: Solver<Nim>)`.
///
/// `NimSolver` is a struct with no fields. A game has at most one of each capability.
#[macro_export]
macro_rules! capability {
    ($name:ident: $capability:path) => {
        $crate::inventory::submit!($crate::Capability(&(&$name as &'static dyn $capability)));
    };
}

/// What [`capability!`] submits to `inventory`: a reference such as `&dyn Solver<Nim>`.
#[doc(hidden)]
pub struct Capability(pub &'static (dyn Any + Sync));

inventory::collect!(Capability);

/// Has each capability's defaults, which work for any game.
pub(super) struct General;

/// Whatever is registered as a `C`, such as `dyn Solver<Nim>`.
pub(super) fn registered<C: ?Sized + 'static>() -> impl Iterator<Item = &'static C> {
    inventory::iter::<Capability>().filter_map(|each| (each.0 as &dyn Any).downcast_ref().copied())
}

/// Refuses a second `C`, since the linker's order would choose between them.
pub(crate) fn check_is_single<C: ?Sized + 'static>() -> Result<(), Error> {
    if registered::<C>().count() > 1 {
        let (name, reason) = (type_name::<C>().into(), "registered twice".into());
        return Err(Error::Duplicate { name, reason });
    }
    Ok(())
}
