//! Everything that is known about one rule: its description, its roles and its places.
//!
//! Two rules cannot do the same job in one set. If two rules both score the Chance box, a set has
//! one or the other. That job is called the rule's *place*.

use std::any::TypeId;
use std::sync::Arc;

use serde::Serialize;

use super::registration::{ErasedRole, ErasedRule, GameEntry, shorten};
use crate::scripts::{EXTENSION, Script};
use crate::{About, Arity, Error, Registration, names, text};

/// The prefix of a built-in rule's or set's name, when another crate uses the plain name.
pub(crate) const QUALIFIER: &str = "houserules:";

/// A rule as the registry and rule sets know it: a rule in Rust, a script, or a copy of either
/// under another name.
#[derive(Debug, Serialize)]
#[non_exhaustive]
pub struct RuleEntry {
    /// The rule's id, text, parameters and examples.
    #[serde(flatten)]
    pub about: About,
    /// Its game's name.
    pub game: &'static str,
    /// Its role's name: the first of [`roles`](Self::roles).
    pub role: &'static str,
    /// The name of each of its roles, in alphabetical order.
    pub roles: Vec<&'static str>,
    /// Its *place*: the job that it does in a set. Two rules with the same place cannot be in one
    /// set.
    ///
    /// The place is the rule's id, unless the rule names another, such as the box that it scores.
    /// If its role allows only one rule in a set, the place is the role's name.
    pub fills: &'static str,
    /// The file that it is written in.
    pub file: &'static str,
    /// The id of the rule that this is a copy of, if it is one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub copy_of: Option<&'static str>,
    #[serde(skip)]
    pub(crate) erased: Erased,
}

/// What is left of the rule's type, and is needed to create the rule.
#[derive(Clone, Debug)]
pub(crate) struct Erased {
    pub rule_type: TypeId,
    pub is_built_in: bool,
    pub roles: Vec<ErasedRole>,
    /// Roles that it implements but does not declare in `rule!`.
    pub undeclared: Vec<&'static str>,
    pub script: Option<Arc<Script>>,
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

    pub(crate) fn duplicate(&self) -> Self {
        Self {
            copy_of: self.copy_of,
            ..Self::of(self.about.clone(), self.file, self.erased.clone())
        }
    }

    fn of(about: About, file: &'static str, erased: Erased) -> Self {
        let roles: Vec<_> = erased.roles.iter().map(|role| role.name).collect();
        let has_a_shared_role = erased.roles.iter().any(|role| role.arity == Arity::Many);
        let fills = if has_a_shared_role { about.fills.unwrap_or(about.id) } else { roles[0] };
        let game = erased.roles[0].game.name;
        Self { about, game, role: roles[0], roles, fills, file, copy_of: None, erased }
    }

    /// This rule under another name. The name is also the copy's place, so a set can hold both.
    pub(crate) fn copy_as(&self, name: &str) -> Result<Self, Error> {
        if !text::is_an_id(name) {
            return Err(Error::Input(format!(
                "`{}` cannot be a name: {}",
                text::excerpt(name),
                text::AN_ID
            )));
        }
        let about = About { id: names::intern(name)?, fills: None, ..self.about.clone() };
        Ok(Self { copy_of: Some(self.about.id), ..Self::of(about, self.file, self.erased.clone()) })
    }

    /// The text that adds this rule in [`RuleSet::with`](crate::RuleSet::with): `ones` for a rule,
    /// `ones as more-ones` for a copy, and `all-even.rhai` for a script.
    pub fn as_added(&self) -> String {
        match self.copy_of {
            Some(_) => format!("{} as {}", self.origin(), self.about.id),
            None => self.origin(),
        }
    }

    /// The rule's id, or a script's file name. For a copy, it is that of the original.
    #[doc(hidden)]
    pub fn origin(&self) -> String {
        let extension = if self.script().is_some() { EXTENSION } else { "" };
        format!("{}{extension}", self.copy_of.unwrap_or(self.about.id))
    }

    /// The source text, if the rule is a script.
    pub fn script(&self) -> Option<&str> {
        self.erased.script.as_ref().map(|script| script.text.as_str())
    }

    /// The set that its examples run in, if that is not its game's usual one.
    #[doc(hidden)]
    pub fn within(&self) -> Option<&'static str> {
        self.about.within
    }

    /// Whether the two are the same rule. Two scripts must have the same text as well as the same
    /// id.
    #[doc(hidden)]
    pub fn is(&self, other: &Self) -> bool {
        (self.about.id, self.game, self.copy_of, self.script())
            == (other.about.id, other.game, other.copy_of, other.script())
    }

    /// Each example's input and expected result. A script's examples are not in `about`, because
    /// the examples there are `'static` and could never be freed.
    pub fn examples(&self) -> impl Iterator<Item = (&str, &str)> {
        let examples: Vec<_> = match &self.erased.script {
            Some(script) => script.examples.iter().map(|(a, b)| (a.as_str(), b.as_str())).collect(),
            None => self.about.examples.iter().map(|each| (each.given, each.expected)).collect(),
        };
        examples.into_iter()
    }

    /// Its id without the prefix `houserules:`.
    pub(crate) fn plain_id(&self) -> &'static str {
        self.about.id.trim_start_matches(QUALIFIER)
    }

    /// Every place that it fills: its own, and each of its roles that allows only one rule in a
    /// set.
    pub(crate) fn places(&self) -> impl Iterator<Item = &'static str> {
        let exclusive = self.erased.roles.iter().filter(|role| role.arity != Arity::Many);
        std::iter::once(self.fills).chain(exclusive.map(|role| role.name))
    }

    /// A place that both rules fill, if there is one.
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
