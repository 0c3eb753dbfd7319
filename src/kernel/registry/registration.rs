//! What the macros submit to `inventory`.
//!
//! Every rule has a type of its own, but `inventory` collects values of one type. So the types are
//! *erased*: a generic constructor, which still knows the rule's type, stores pointers to functions
//! that were compiled for that type. The struct that holds the pointers is not generic.
//!
//! A rule leads to its role, and the role to its game. So a game needs no registration of its own.

use std::any::{TypeId, type_name};
use std::path::Path;
use std::sync::Arc;

use super::rule_entry::{Erased, ErasedRole};
use crate::rule::script::Script;
use crate::{About, Evaluator, GameEntry, PlayedBy, Rule, RuleEntry, text};

/// The module in which the crate `houserules` keeps the files under its `rules/`.
const BUILT_IN: &str = "houserules::built_in::";

/// One rule in one role, as [`rule!`](crate::rule!) submits it to `inventory`.
///
/// The doc comment of [`Rule`] shows how to submit one by hand.
pub struct Registration {
    pub(crate) file: &'static str,
    // A registration is made in a constant, where these cannot be called yet.
    pub(crate) rule_type: fn() -> TypeId,
    pub(crate) rule: fn() -> ErasedRule,
    pub(crate) role: fn() -> ErasedRole,
    pub(crate) game: fn() -> GameEntry,
    /// An item for each role number of the game: the role's name if the rule implements it.
    pub(crate) implements: &'static [Option<&'static str>],
}

impl Registration {
    /// Registers the rule `T`, written in `file`, in the role `R`.
    pub const fn new<T: Rule, R: PlayedBy<T> + ?Sized>(file: &'static str) -> Self {
        Self {
            file,
            rule_type: TypeId::of::<T>,
            rule: ErasedRule::of::<T>,
            role: erased_role::<T, R>,
            game: R::game,
            implements: &[],
        }
    }

    #[doc(hidden)]
    pub const fn implementing(self, implements: &'static [Option<&'static str>]) -> Self {
        Self { implements, ..self }
    }

    /// The names of its game and its role.
    #[doc(hidden)]
    pub fn game_and_role(&self) -> (&'static str, &'static str) {
        let role = (self.role)();
        (role.game, role.name)
    }
}

/// What can be asked of a rule's type.
pub(crate) struct ErasedRule {
    pub about: About,
    pub is_built_in: bool,
}

impl ErasedRule {
    fn of<T: Rule>() -> Self {
        let is_built_in = type_name::<T>().starts_with(BUILT_IN);
        Self { about: T::about(), is_built_in }
    }
}

fn erased_role<T: Rule, R: PlayedBy<T> + ?Sized>() -> ErasedRole {
    ErasedRole {
        id: TypeId::of::<R>(),
        name: R::NAME,
        arity: R::ARITY,
        game: R::Game::NAME,
        make: |settings| Box::new(R::boxed(T::new(settings))),
    }
}

impl RuleEntry {
    /// Merges the registrations of one rule, one for each role. There must be at least one.
    pub(crate) fn new(registrations: &[&Registration]) -> Self {
        let first = registrations[0];
        let (rule_type, ErasedRule { about, is_built_in }) = ((first.rule_type)(), (first.rule)());
        let roles = roles_of(registrations);
        let implemented = registrations.iter().flat_map(|each| each.implements).flatten();
        let mut undeclared: Vec<_> = implemented.copied().collect();
        undeclared.retain(|name| roles.iter().all(|role| role.name != *name));
        undeclared.sort();
        undeclared.dedup();
        let erased = Erased { rule_type, is_built_in, roles, undeclared, script: None };
        Self::of(about, shorten(first.file), erased)
    }

    /// The entry for a script that plays `roles`.
    pub(crate) fn scripted(
        about: About,
        file: &'static str,
        roles: &[&Registration],
        script: Script,
    ) -> Self {
        let erased = Erased {
            rule_type: (roles[0].rule_type)(),
            is_built_in: false,
            roles: roles_of(roles),
            undeclared: Vec::new(),
            script: Some(Arc::new(script)),
        };
        Self::of(about, file, erased)
    }
}

fn roles_of(registrations: &[&Registration]) -> Vec<ErasedRole> {
    let mut roles: Vec<_> = registrations.iter().map(|each| (each.role)()).collect();
    roles.sort_by_key(|role| role.name);
    roles.dedup_by_key(|role| role.id);
    roles
}

/// What [`rule_set!`](crate::rule_set!) submits to `inventory`.
#[doc(hidden)]
pub struct SetFile {
    pub(crate) path: &'static str,
    pub(crate) text: &'static str,
    module: &'static str,
}

impl SetFile {
    pub const fn new(path: &'static str, text: &'static str) -> Self {
        Self { path, text, module: "" }
    }

    pub const fn in_module(self, module: &'static str) -> Self {
        Self { module, ..self }
    }

    /// A set in TOML is named after its file. So is the family of those in a [`SetFormat`](crate::SetFormat).
    pub(crate) fn name(&self) -> String {
        text::slug(&Path::new(self.path).file_stem().unwrap_or_default().to_string_lossy())
    }

    pub(crate) fn is_built_in(&self) -> bool {
        self.module.starts_with(BUILT_IN)
    }
}

inventory::collect!(Registration);
inventory::collect!(SetFile);

/// The part of `path` from `rules/` on. `file!()` gives an absolute path for the files there.
pub(crate) fn shorten(path: &'static str) -> &'static str {
    path.rfind("/rules/")
        .or_else(|| path.rfind("\\rules\\"))
        .map_or(path, |start| &path[start + 1..])
}
