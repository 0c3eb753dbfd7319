//! What rules, sets and games hand to `inventory`, with their types erased.

use std::any::{Any, TypeId, type_name};
use std::path::Path;

use crate::{
    About, Arity, Effort, Error, Evaluator, Game, PlayedBy, RecordFormat, Rule, RuleSet, Settings,
    text,
};

/// The module in which the crate `houserules` keeps the files under its `rules/`.
const BUILT_IN: &str = "houserules::built_in::";

/// What a rule submits to `inventory`, once for each of its roles. Its types are erased, since a
/// generic entry could not be collected from another crate.
pub struct Registration {
    pub(crate) file: &'static str,
    pub(crate) rule_type: fn() -> TypeId,
    pub(crate) rule: fn() -> ErasedRule,
    pub(crate) role: fn() -> ErasedRole,
    /// Every role of its game that the rule has an `impl` of, where that is known.
    pub(crate) implements: &'static [Option<&'static str>],
}

impl Registration {
    /// Registers the rule `T`, written in `file`, in the role `R`.
    pub const fn new<T: Rule, R: PlayedBy<T> + ?Sized>(file: &'static str) -> Self {
        Self {
            file,
            rule_type: TypeId::of::<T>,
            rule: ErasedRule::of::<T>,
            role: ErasedRole::of::<T, R>,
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
        (role.game.name, role.name)
    }
}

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

/// One role, as one rule plays it.
#[derive(Clone, Debug)]
pub(crate) struct ErasedRole {
    pub id: TypeId,
    pub name: &'static str,
    pub arity: Arity,
    pub game: GameEntry,
    /// Makes the rule, as a `Box<dyn Role>`.
    pub make: fn(&Settings) -> Box<dyn Any>,
}

impl ErasedRole {
    fn of<T: Rule, R: PlayedBy<T> + ?Sized>() -> Self {
        Self {
            id: TypeId::of::<R>(),
            name: R::NAME,
            arity: R::ARITY,
            game: R::game(),
            make: |settings| Box::new(R::boxed(T::new(settings))),
        }
    }
}

/// What is known of a game before one is built.
#[doc(hidden)]
#[derive(Clone, Copy, Debug)]
pub struct GameEntry {
    pub(crate) name: &'static str,
    pub(crate) build: fn(RuleSet, &Effort) -> Result<Game, Error>,
    pub(crate) sequences: fn(&RuleSet) -> Vec<Vec<&'static str>>,
    pub(crate) records: fn() -> Option<&'static dyn RecordFormat>,
}

impl GameEntry {
    pub fn of<E: Evaluator>() -> Self {
        Self {
            name: E::NAME,
            build: Game::new::<E>,
            sequences: E::sequences,
            records: || E::RECORDS,
        }
    }
}

/// What [`rule_set!`](crate::rule_set!) submits to `inventory`.
#[doc(hidden)]
pub struct SetFile {
    pub(crate) path: &'static str,
    pub(crate) toml: &'static str,
    module: &'static str,
}

impl SetFile {
    pub const fn new(path: &'static str, toml: &'static str) -> Self {
        Self { path, toml, module: "" }
    }

    pub const fn in_module(self, module: &'static str) -> Self {
        Self { module, ..self }
    }

    /// A registered set is known by its file's name.
    pub(crate) fn name(&self) -> String {
        text::slug(&Path::new(self.path).file_stem().unwrap_or_default().to_string_lossy())
    }

    pub(crate) fn is_built_in(&self) -> bool {
        self.module.starts_with(BUILT_IN)
    }
}

inventory::collect!(Registration);
inventory::collect!(SetFile);

/// `file!()` is absolute for the files that the build finds.
pub(crate) fn shorten(path: &'static str) -> &'static str {
    path.rfind("/rules/")
        .or_else(|| path.rfind("\\rules\\"))
        .map_or(path, |start| &path[start + 1..])
}
