//! The factory: from a rule set to an evaluator.

use std::any::TypeId;
use std::ops::Deref;
use std::sync::{Arc, Mutex, PoisonError};

use crate::scripts::Installation;
use crate::{
    Effort, Error, Evaluator, Game, Monitor, Registry, Role, RuleEntry, RuleSet, Settings, text,
};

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
        self.build_within(&Effort::default())
    }

    /// [`build`](Self::build), with limits and reports. Only a build that turns out to be large,
    /// such as that of a very long game of bowling, takes any notice of them.
    pub fn build_within(&self, effort: &Effort) -> Result<Game, Error> {
        let mut set = self.clone();
        (set.asked, set.monitor) = (AskedRoles::default(), Monitor::new(self.has_a_script()));
        (self.game.build)(set, effort)
    }

    /// Builds the set's typed evaluator.
    ///
    /// Its methods that return no `Result` cannot say that a script has failed. If the set may hold
    /// a script, take the evaluator from a [`Game`], and ask [`Game::fault`].
    pub fn evaluator<E: Evaluator>(&self) -> Result<E, Error> {
        let mut set = self.clone();
        set.monitor = Monitor::new(self.has_a_script());
        set.compile(&Effort::default())
    }

    /// Where the set's scripts report a failure. A game may keep this as it builds itself.
    pub fn monitor(&self) -> Monitor {
        self.monitor.clone()
    }

    pub(crate) fn compile<E: Evaluator>(&self, effort: &Effort) -> Result<E, Error> {
        if self.game() != E::NAME {
            let (name, game) = (self.name(), self.game());
            return Err(Error::Unsupported(format!(
                "`{name}` is a set for {game}, not for {}",
                E::NAME
            )));
        }
        for (rule, _) in self.entries() {
            let is_filled =
                |place: &str| self.entries().any(|(other, _)| other.places().any(|p| p == place));
            if let Some(place) = rule.about.needs.iter().find(|place| !is_filled(place)) {
                let needed_by = format!("the rule `{}`", rule.about.id);
                let needed = format!("`{place}`; give the set that too, or remove the rule");
                return Err(Error::Missing { needed_by, needed });
            }
        }
        let evaluator = E::build_within(self, effort).map_err(|error| self.with_its_file(error));
        if let (Ok(game), true) = (&evaluator, self.has_a_script()) {
            // An audit asks the rules much, so most failures come now, and not in the middle of a game.
            let _ = game.try_start(*E::PLAYERS.start(), 0).and_then(|state| game.audit(&state));
        }
        self.monitor.end_build();
        self.monitor.checked(evaluator)
    }

    /// Adds the file to an error that blames a script.
    pub(crate) fn with_its_file(&self, error: Error) -> Error {
        let Error::Contract { rule: id, .. } = error else { return error };
        match self.entries().find(|(rule, _)| rule.about.id == id && rule.script().is_some()) {
            Some((rule, _)) => error.at(rule.file),
            None => error,
        }
    }

    /// The set's rules in the role `R`, in order. A game calls this as it builds itself.
    pub fn all<R: Role + ?Sized>(&self) -> Vec<Installed<R>> {
        self.asked.add(TypeId::of::<R>());
        install(self.entries(), &self.monitor)
    }

    /// The rules in the role `R` that have been taken out of the set.
    #[doc(hidden)]
    pub fn removed<R: Role + ?Sized>(&self) -> Vec<Installed<R>> {
        // One that is not in the game must not be able to stop it.
        install(self.removed_rules(), &Monitor::default())
    }

    /// The ids of the set's rules in the role `R`, in order.
    pub fn ids<R: Role + ?Sized>(&self) -> Vec<&'static str> {
        let in_role =
            self.entries().filter(|(rule, _)| rule.role_of_type(TypeId::of::<R>()).is_some());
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
            .partition(|rule| self.entries().any(|(other, _)| other.about.id == rule.about.id));
        let ids =
            text::joined(absent.iter().take(6).map(|rule| format!("`{}`", rule.about.id)), " or ");
        let article = if present.is_empty() { "a" } else { "another" };
        let needed = format!("{article} rule in the role \"{}\", such as {ids}", R::NAME);
        Error::Missing { needed_by: format!("the set `{}`", self.name()), needed }
    }
}

fn install<'a, R: Role + ?Sized>(
    rules: impl Iterator<Item = (&'a RuleEntry, &'a Settings)>,
    monitor: &Monitor,
) -> Vec<Installed<R>> {
    let installed = rules.filter_map(|(entry, settings)| {
        let make = entry.role_of_type(TypeId::of::<R>())?.make;
        let (id, script) = (entry.about.id, entry.erased.script.clone());
        let installation =
            script.map(|script| Installation { id, monitor: monitor.clone(), script });
        let rule =
            *make(&Settings { installation, ..settings.clone() }).downcast::<Box<R>>().ok()?;
        Some(Installed { id, fills: entry.fills, rule })
    });
    installed.collect()
}
