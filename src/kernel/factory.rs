//! The factory: from a rule set to an evaluator.

use std::any::TypeId;
use std::ops::Deref;
use std::sync::{Arc, Mutex, PoisonError};

use super::text;
use crate::{Error, Evaluator, Game, Registry, Role, RuleEntry, RuleSet, Settings};

/// A rule made for one rule set, seen through its role.
pub struct Installed<R: ?Sized> {
    /// The rule's id.
    pub id: &'static str,
    /// The place that it fills.
    pub fills: &'static str,
    rule: Box<R>,
}

impl<R: ?Sized> Installed<R> {
    /// A stand-in for this rule in another role, under the same name.
    #[doc(hidden)]
    pub fn played_as<Other: ?Sized>(
        self,
        make: impl FnOnce(Box<R>) -> Box<Other>,
    ) -> Installed<Other> {
        Installed { id: self.id, fills: self.fills, rule: make(self.rule) }
    }
}

impl<R: ?Sized> Deref for Installed<R> {
    type Target = R;

    fn deref(&self) -> &R {
        &self.rule
    }
}

/// The roles that a game has asked a set for, so that a rule that nothing asks can be named.
#[derive(Clone, Debug, Default)]
pub(crate) struct AskedRoles(Arc<Mutex<Vec<TypeId>>>);

impl AskedRoles {
    fn add(&self, role: TypeId) {
        let mut asked = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if !asked.contains(&role) {
            asked.push(role);
        }
    }

    pub fn contains(&self, role: TypeId) -> bool {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).contains(&role)
    }
}

impl RuleSet {
    /// Builds the set's game, to be driven by text whatever game it is.
    pub fn build(&self) -> Result<Game, Error> {
        let mut set = self.clone();
        set.asked = AskedRoles::default();
        (self.game.build)(set)
    }

    /// Builds the set's typed evaluator.
    pub fn evaluator<E: Evaluator>(&self) -> Result<E, Error> {
        if self.game() != E::NAME {
            let (name, game) = (self.name(), self.game());
            return Err(Error::Unsupported(format!(
                "`{name}` is a set for {game}, not for {}",
                E::NAME
            )));
        }
        for (rule, _) in self.rules() {
            let is_filled =
                |place: &str| self.rules().any(|(other, _)| other.places().any(|p| p == place));
            if let Some(place) = rule.about.needs.iter().find(|place| !is_filled(place)) {
                let needed_by = format!("the rule `{}`", rule.about.id);
                let needed = format!("`{place}`; give the set that too, or remove the rule");
                return Err(Error::Missing { needed_by, needed });
            }
        }
        E::build(self)
    }

    /// The set's rules in the role `R`, in order. A game calls this as it builds itself.
    pub fn all<R: Role + ?Sized>(&self) -> Vec<Installed<R>> {
        self.asked.add(TypeId::of::<R>());
        install(self.rules())
    }

    /// The rules in the role `R` that have been taken out of the set.
    #[doc(hidden)]
    pub fn removed<R: Role + ?Sized>(&self) -> Vec<Installed<R>> {
        install(self.removed_rules())
    }

    /// The ids of the set's rules in the role `R`, in order.
    pub fn ids<R: Role + ?Sized>(&self) -> Vec<&'static str> {
        let in_role =
            self.rules().filter(|(rule, _)| rule.role_of_type(TypeId::of::<R>()).is_some());
        in_role.map(|(rule, _)| rule.about.id).collect()
    }

    /// The set's rule in a role that the game cannot do without.
    pub fn one<R: Role + ?Sized>(&self) -> Result<Installed<R>, Error> {
        self.all().into_iter().next().ok_or_else(|| self.lacks::<R>())
    }

    /// The error for a set with no rule in the role `R`, naming those that would do.
    pub fn lacks<R: Role + ?Sized>(&self) -> Error {
        let known = Registry::get().map_or(&[][..], Registry::rules).iter();
        let (present, absent): (Vec<_>, Vec<_>) = known
            .filter(|rule| rule.role_of_type(TypeId::of::<R>()).is_some())
            .partition(|rule| self.rules().any(|(other, _)| other.about.id == rule.about.id));
        let ids =
            text::joined(absent.iter().take(6).map(|rule| format!("`{}`", rule.about.id)), " or ");
        let article = if present.is_empty() { "a" } else { "another" };
        let needed = format!("{article} rule in the role \"{}\", such as {ids}", R::NAME);
        Error::Missing { needed_by: format!("the set `{}`", self.name()), needed }
    }
}

fn install<'a, R: Role + ?Sized>(
    rules: impl Iterator<Item = (&'static RuleEntry, &'a Settings)>,
) -> Vec<Installed<R>> {
    let installed = rules.filter_map(|(entry, settings)| {
        let make = entry.role_of_type(TypeId::of::<R>())?.make;
        let rule = *make(settings).downcast::<Box<R>>().ok()?;
        Some(Installed { id: entry.about.id, fills: entry.fills, rule })
    });
    installed.collect()
}
