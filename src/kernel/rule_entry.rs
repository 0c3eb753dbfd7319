//! One registered rule: its names, its roles, and the places that it takes in a set.

use std::any::TypeId;
use std::sync::{Mutex, PoisonError};

use serde::Serialize;

use super::registration::{ErasedRole, ErasedRule, GameEntry, shorten};
use super::text;
use crate::{About, Arity, Error, Registration};

/// What goes before a built-in rule's or set's name, where another crate has taken the plain one.
pub(crate) const QUALIFIER: &str = "houserules:";

/// A registered rule, or a copy of one under another name.
#[derive(Debug, Serialize)]
#[non_exhaustive]
pub struct RuleEntry {
    /// What the rule says of itself.
    #[serde(flatten)]
    pub about: About,
    /// Its game's name.
    pub game: &'static str,
    /// Its role's name: the first of [`roles`](Self::roles).
    pub role: &'static str,
    /// The name of each of its roles, in alphabetical order.
    pub roles: Vec<&'static str>,
    /// The place that it takes in a set: its id, its box, or its role if a set holds only one.
    pub fills: &'static str,
    /// The file that it is written in.
    pub file: &'static str,
    /// The id of the rule that this is a copy of, if it is one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub copy_of: Option<&'static str>,
    #[serde(skip)]
    pub(crate) erased: Erased,
}

#[derive(Clone, Debug)]
pub(crate) struct Erased {
    pub rule_type: TypeId,
    pub is_built_in: bool,
    pub roles: Vec<ErasedRole>,
    /// Roles that it has an `impl` of, and does not declare.
    pub undeclared: Vec<&'static str>,
}

impl RuleEntry {
    /// The rule that these registrations are of. They are of one type and game, and not none.
    pub(crate) fn new(registrations: &[&Registration]) -> Self {
        let first = registrations[0];
        let (rule_type, ErasedRule { about, is_built_in }) = ((first.rule_type)(), (first.rule)());
        let mut roles: Vec<_> = registrations.iter().map(|each| (each.role)()).collect();
        roles.sort_by_key(|role| role.name);
        roles.dedup_by_key(|role| role.id);
        let implemented = registrations.iter().flat_map(|each| each.implements).flatten();
        let mut undeclared: Vec<_> = implemented.copied().collect();
        undeclared.retain(|name| roles.iter().all(|role| role.name != *name));
        undeclared.sort();
        undeclared.dedup();
        Self::of(about, shorten(first.file), Erased { rule_type, is_built_in, roles, undeclared })
    }

    fn of(about: About, file: &'static str, erased: Erased) -> Self {
        let roles: Vec<_> = erased.roles.iter().map(|role| role.name).collect();
        let is_one_of_many = erased.roles.iter().any(|role| role.arity == Arity::Many);
        let fills = if is_one_of_many { about.fills.unwrap_or(about.id) } else { roles[0] };
        let game = erased.roles[0].game.name;
        Self { about, game, role: roles[0], roles, fills, file, copy_of: None, erased }
    }

    /// This rule under another name, which is its place too. A set can hold both.
    pub(crate) fn copy_as(&'static self, name: &str) -> Result<&'static Self, Error> {
        // Entries last as long as the program, so each copy is made only once.
        static COPIES: Mutex<Vec<&'static RuleEntry>> = Mutex::new(Vec::new());
        if !text::is_an_id(name) {
            return Err(Error::Input(format!(
                "`{}` is no name: {}",
                text::excerpt(name),
                text::AN_ID
            )));
        }
        let mut copies = COPIES.lock().unwrap_or_else(PoisonError::into_inner);
        let wanted = (self.game, Some(self.about.id), name);
        if let Some(copy) = copies.iter().find(|c| (c.game, c.copy_of, c.about.id) == wanted) {
            return Ok(copy);
        }
        let about = About { id: String::leak(name.into()), fills: None, ..self.about.clone() };
        let copy = Self::of(about, self.file, self.erased.clone());
        let copy = Box::leak(Box::new(Self { copy_of: Some(self.about.id), ..copy }));
        copies.push(copy);
        Ok(copy)
    }

    /// What [`RuleSet::with`](crate::RuleSet::with) takes to add this rule: `ones`, or for a copy
    /// `ones as more-ones`.
    pub fn as_added(&self) -> String {
        match self.copy_of {
            Some(original) => format!("{original} as {}", self.about.id),
            None => self.about.id.into(),
        }
    }

    /// Its id as its own file has it, whether or not another crate has taken that.
    pub(crate) fn plain_id(&self) -> &'static str {
        self.about.id.trim_start_matches(QUALIFIER)
    }

    /// Every place that it takes: its own, and each role of which a set holds only one.
    pub(crate) fn places(&self) -> impl Iterator<Item = &'static str> {
        let sole = self.erased.roles.iter().filter(|role| role.arity != Arity::Many);
        std::iter::once(self.fills).chain(sole.map(|role| role.name))
    }

    /// A place that both rules take, if there is one.
    pub(crate) fn shared_place(&self, other: &Self) -> Option<&'static str> {
        self.places().find(|place| other.places().any(|taken| taken == *place))
    }

    pub(crate) fn role_of_type(&self, role: TypeId) -> Option<&ErasedRole> {
        self.erased.roles.iter().find(|played| played.id == role)
    }

    pub(crate) fn game_entry(&self) -> GameEntry {
        self.erased.roles[0].game
    }
}
