//! The factory builds a game from a rule set.
//!
//! 1. [`RuleSet::build`] calls `Evaluator::build` of the set's game, through a function pointer.
//! 2. The game asks the set for the rules in each of its roles: `set.all::<dyn Capture>()`.
//! 3. The set creates those rules with its values for their parameters, and returns them as trait
//!    objects.
//!
//! So the factory names no game, and a game names no rule. Neither changes when a rule is added.

use std::any::TypeId;
use std::ops::Deref;
use std::panic::AssertUnwindSafe;

use super::rule_set::AskedRoles;
use crate::capabilities::registration::check_is_single;
use crate::rule::script::Installation;
use crate::{
    Checker, Effort, Error, Evaluator, Game, Monitor, Presenter, Registry, Role, RuleEntry,
    RuleSet, Settings, Solver, checker, text,
};

/// A rule that was created for one rule set. It dereferences to its role `R`, such as `dyn
/// Capture`.
pub struct Installed<R: ?Sized> {
    /// The rule's id.
    pub id: &'static str,
    /// The rule's [place](RuleEntry::fills).
    pub fills: &'static str,
    rule: Box<R>,
}

impl<R: ?Sized> Deref for Installed<R> {
    type Target = R;

    fn deref(&self) -> &R {
        &self.rule
    }
}

impl RuleSet {
    /// Builds the set's game. A [`Game`] is played through text, whichever game it is.
    pub fn build(&self) -> Result<Game, Error> {
        self.build_within(&Effort::default())
    }

    /// Like [`build`](Self::build), with limits and progress reports. They matter only to a large
    /// build, such as that of a very long game of bowling.
    pub fn build_within(&self, effort: &Effort) -> Result<Game, Error> {
        let mut set = self.clone();
        set.asked = AskedRoles::default();
        set.monitor = Monitor::new(self.has_a_script(), self.monitor.is_lenient());
        (Registry::get()?.game(self.game)?.build)(set, effort)
    }

    /// Builds the set's game as its own type `E`, with typed states and moves.
    ///
    /// An evaluator's methods that return no `Result` cannot report that a script has failed. If
    /// the set may hold a script, use [`Game::evaluator`] instead, and check [`Game::fault`].
    pub fn evaluator<E: Evaluator>(&self) -> Result<E, Error> {
        let mut set = self.clone();
        set.monitor = Monitor::new(self.has_a_script(), self.monitor.is_lenient());
        set.compile(&Effort::default())
    }

    /// Where the set's scripts report a failure. A game may keep this while it is being built.
    pub fn monitor(&self) -> Monitor {
        self.monitor.clone()
    }

    /// The limits of the build that is in progress, for a game whose tables can be slow to build.
    pub fn effort(&self) -> Effort {
        self.effort.as_ref().map_or_else(Effort::default, |effort| effort.0.clone())
    }

    /// Checks the set, and builds the evaluator `E` from it.
    pub(crate) fn compile<E: Evaluator>(&mut self, effort: &Effort) -> Result<E, Error> {
        if self.game() != E::NAME {
            let reason =
                format!("`{}` is a set for {}, not for {}", self.name(), self.game(), E::NAME);
            return Err(Error::Unsupported(reason));
        }
        check_is_single::<dyn Solver<E>>()?;
        check_is_single::<dyn Presenter<E>>()?;
        check_is_single::<dyn Checker<E>>()?;
        self.check_needs()?;
        self.check_scripts()?;
        self.effort = Some(AssertUnwindSafe(effort.clone()).into());
        let evaluator = E::build(self).map_err(|error| self.with_script_file(error));
        self.effort = None;
        if let Ok(game) = &evaluator
            && self.has_a_script()
        {
            // An audit asks the rules many questions, so a faulty script usually fails here and not
            // in the middle of a game. The monitor records the failure.
            let _ = checker::<E>().audit(game, &game.start(*E::PLAYERS.start(), 0));
        }
        self.monitor.end_build();
        self.monitor.checked(evaluator)
    }

    /// Checks that no script has a mistake that was found as it was read.
    fn check_scripts(&self) -> Result<(), Error> {
        let mistake =
            self.entries().find_map(|(rule, _)| rule.erased.script.as_ref()?.mistake.clone());
        mistake.filter(|_| !self.monitor.is_lenient()).map_or(Ok(()), Err)
    }

    /// Checks that every place which a rule `needs` is filled.
    fn check_needs(&self) -> Result<(), Error> {
        let is_filled =
            |place: &str| self.entries().any(|(rule, _)| rule.places().any(|own| own == place));
        for (rule, _) in self.entries() {
            if let Some(place) = rule.about.needs.iter().find(|place| !is_filled(place)) {
                let needed_by = format!("the rule `{}`", rule.about.id);
                let needed = format!("`{place}`; add that to the set, or remove the rule");
                return Err(Error::Missing { needed_by, needed });
            }
        }
        Ok(())
    }

    /// If `error` says that a script broke its contract, adds the script's file to it.
    pub(crate) fn with_script_file(&self, error: Error) -> Error {
        let Error::Contract { rule: id, .. } = error else { return error };
        match self.entries().find(|(rule, _)| rule.about.id == id && rule.script().is_some()) {
            Some((rule, _)) => error.at(rule.file),
            None => error,
        }
    }

    /// Creates the set's rules that play the role `R`, in order. A game calls this while it is
    /// being built.
    pub fn all<R: Role + ?Sized>(&self) -> Vec<Installed<R>> {
        self.asked.add(TypeId::of::<R>());
        install(self.entries(), &self.monitor)
    }

    /// Creates the rules in the role `R` that were removed from the set.
    #[doc(hidden)]
    pub fn removed<R: Role + ?Sized>(&self) -> Vec<Installed<R>> {
        // They get a monitor of their own, so that a removed script cannot stop the game.
        install(self.removed_rules(), &Monitor::default())
    }

    /// The ids of the set's rules in the role `R`, in order.
    pub fn ids<R: Role + ?Sized>(&self) -> Vec<&'static str> {
        let in_role =
            self.entries().filter(|(rule, _)| rule.role_of_type(TypeId::of::<R>()).is_some());
        in_role.map(|(rule, _)| rule.about.id).collect()
    }

    /// Creates the set's rule in the role `R`. It is an error if there is none.
    pub fn one<R: Role + ?Sized>(&self) -> Result<Installed<R>, Error> {
        self.all().into_iter().next().ok_or_else(|| self.lacks::<R>())
    }

    /// The error for a set that needs a rule in the role `R`. It suggests some registered ones.
    pub fn lacks<R: Role + ?Sized>(&self) -> Error {
        let registered = Registry::get().map_or(&[][..], Registry::rules);
        let (present, absent): (Vec<_>, Vec<_>) = registered
            .iter()
            .filter(|rule| rule.role_of_type(TypeId::of::<R>()).is_some())
            .partition(|rule| self.entries().any(|(other, _)| other.about.id == rule.about.id));
        let suggestions = absent.iter().take(6).map(|rule| format!("`{}`", rule.about.id));
        let ids = text::joined(suggestions, " or ");
        let article = if present.is_empty() { "a" } else { "another" };
        let needed = format!("{article} rule in the role \"{}\", such as {ids}", R::NAME);
        Error::Missing { needed_by: format!("the set `{}`", self.name()), needed }
    }
}

/// Creates each of `rules` that plays the role `R`.
fn install<'a, R: Role + ?Sized>(
    rules: impl Iterator<Item = (&'a RuleEntry, &'a Settings)>,
    monitor: &Monitor,
) -> Vec<Installed<R>> {
    let mut installed = Vec::new();
    for (entry, settings) in rules {
        let Some(role) = entry.role_of_type(TypeId::of::<R>()) else { continue };
        let (id, mut settings) = (entry.about.id, settings.clone());
        if let Some(script) = entry.erased.script.clone() {
            settings.installation = Some(Installation { id, monitor: monitor.clone(), script });
        }
        // This undoes the type erasure. It cannot fail, because the role was found by `R`'s type.
        let rule = (role.make)(&settings).downcast::<Box<R>>().expect("the rule plays `R`");
        installed.push(Installed { id, fills: entry.fills, rule: *rule });
    }
    installed
}
