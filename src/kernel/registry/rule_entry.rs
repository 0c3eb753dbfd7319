//! Everything that is known about one rule: its description, its roles and its places.
//!
//! Two rules cannot do the same job in one set. If two rules both score the Chance box, a set has
//! one or the other. That job is called the rule's *place*.

use std::any::{Any, TypeId};
use std::sync::Arc;

use serde::Serialize;

use crate::rule::Purpose;
use crate::rule::script::{EXTENSION, Script};
use crate::{About, Arity, Error, Settings, names, text};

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

/// A role, and the way to create one particular rule in it.
#[derive(Clone, Debug)]
pub(crate) struct ErasedRole {
    pub id: TypeId,
    pub name: &'static str,
    pub arity: Arity,
    pub game: &'static str,
    /// Creates the rule as a `Box<dyn Role>`, inside a `Box<dyn Any>`. The factory knows which role
    /// it asked for, and downcasts the outer box.
    pub make: fn(&Settings) -> Box<dyn Any>,
}

impl RuleEntry {
    pub(crate) fn duplicate(&self) -> Self {
        Self {
            copy_of: self.copy_of,
            ..Self::of(self.about.clone(), self.file, self.erased.clone())
        }
    }

    pub(super) fn of(about: About, file: &'static str, erased: Erased) -> Self {
        let roles: Vec<_> = erased.roles.iter().map(|role| role.name).collect();
        let has_a_shared_role = erased.roles.iter().any(|role| role.arity == Arity::Many);
        let fills = if has_a_shared_role { about.fills.unwrap_or(about.id) } else { roles[0] };
        let game = erased.roles[0].game;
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

    pub(crate) fn is_for_play(&self) -> bool {
        self.about.purpose == Purpose::Play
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
}
