//! One rule: its names, its roles, and the places that it takes in a set.

use std::any::TypeId;
use std::sync::Arc;

use serde::Serialize;

use super::registration::{ErasedRole, ErasedRule, GameEntry, shorten};
use crate::scripts::{EXTENSION, Script};
use crate::{About, Arity, Error, Registration, names, text};

/// What goes before a built-in rule's or set's name, where another crate has taken the plain one.
pub(crate) const QUALIFIER: &str = "houserules:";

/// A registered rule, a script, or a copy of either under another name.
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
    pub script: Option<Arc<Script>>,
}

impl RuleEntry {
    /// The rule that these registrations are of. They are of one type and game, and not none.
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

    pub(crate) fn duplicate(&self) -> Self {
        Self {
            copy_of: self.copy_of,
            ..Self::of(self.about.clone(), self.file, self.erased.clone())
        }
    }

    fn of(about: About, file: &'static str, erased: Erased) -> Self {
        let roles: Vec<_> = erased.roles.iter().map(|role| role.name).collect();
        let is_one_of_many = erased.roles.iter().any(|role| role.arity == Arity::Many);
        let fills = if is_one_of_many { about.fills.unwrap_or(about.id) } else { roles[0] };
        let game = erased.roles[0].game.name;
        Self { about, game, role: roles[0], roles, fills, file, copy_of: None, erased }
    }

    /// This rule under another name, which is its place too. A set can hold both.
    pub(crate) fn copy_as(&self, name: &str) -> Result<Self, Error> {
        if !text::is_an_id(name) {
            return Err(Error::Input(format!(
                "`{}` is no name: {}",
                text::excerpt(name),
                text::AN_ID
            )));
        }
        let about = About { id: names::lasting(name)?, fills: None, ..self.about.clone() };
        Ok(Self { copy_of: Some(self.about.id), ..Self::of(about, self.file, self.erased.clone()) })
    }

    /// What [`RuleSet::with`](crate::RuleSet::with) takes to add this rule: `ones`, or for a copy
    /// `ones as more-ones`. A script is its id and `.rhai`.
    pub fn as_added(&self) -> String {
        match self.copy_of {
            Some(_) => format!("{} as {}", self.origin(), self.about.id),
            None => self.origin(),
        }
    }

    /// The id or the script that it comes from, whether or not it is a copy.
    #[doc(hidden)]
    pub fn origin(&self) -> String {
        let extension = if self.script().is_some() { EXTENSION } else { "" };
        format!("{}{extension}", self.copy_of.unwrap_or(self.about.id))
    }

    /// Its whole text, if it is a script.
    pub fn script(&self) -> Option<&str> {
        self.erased.script.as_ref().map(|script| script.text.as_str())
    }

    /// The set that its examples run in, if that is not its game's usual one.
    #[doc(hidden)]
    pub fn within(&self) -> Option<&'static str> {
        self.about.within
    }

    /// Whether the two are one rule. Scripts are if their ids and their texts are the same.
    #[doc(hidden)]
    pub fn is(&self, other: &Self) -> bool {
        (self.about.id, self.game, self.copy_of, self.script())
            == (other.about.id, other.game, other.copy_of, other.script())
    }

    /// What each example is given, and what it expects. A script's are not in `about`, whose
    /// examples can never be freed.
    #[doc(hidden)]
    pub fn examples(&self) -> impl Iterator<Item = (&str, &str)> {
        let examples: Vec<_> = match &self.erased.script {
            Some(script) => script.examples.iter().map(|(a, b)| (a.as_str(), b.as_str())).collect(),
            None => self.about.examples.iter().map(|each| (each.given, each.expected)).collect(),
        };
        examples.into_iter()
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
    #[doc(hidden)]
    pub fn shared_place(&self, other: &Self) -> Option<&'static str> {
        self.places().find(|place| other.places().any(|taken| taken == *place))
    }

    pub(crate) fn role_of_type(&self, role: TypeId) -> Option<&ErasedRole> {
        self.erased.roles.iter().find(|played| played.id == role)
    }

    pub(crate) fn game_entry(&self) -> GameEntry {
        self.erased.roles[0].game
    }
}

fn roles_of(registrations: &[&Registration]) -> Vec<ErasedRole> {
    let mut roles: Vec<_> = registrations.iter().map(|each| (each.role)()).collect();
    roles.sort_by_key(|role| role.name);
    roles.dedup_by_key(|role| role.id);
    roles
}
