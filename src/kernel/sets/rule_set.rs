//! A rule set: a list of rules in order, with values for their parameters.
//!
//! A set is only a description. No rule is created until the factory builds the set's game.

use std::any::TypeId;
use std::collections::BTreeMap;
use std::ops::Deref;
use std::panic::AssertUnwindSafe;
use std::sync::{Arc, Mutex, PoisonError};

use serde::de::DeserializeOwned;

use crate::{Effort, Error, Monitor, RuleEntry, Settings};

/// The rules of one game, in order, and the values of their parameters.
///
/// ```
/// use houserules::RuleSet;
///
/// let set = RuleSet::built_in("yahtzee")?.without("chance")?.with("two-pairs")?;
/// let game = set.set("full-house.points", 30)?.build()?;
/// let mut position = game.start()?;
/// position.play("full-house:22555")?;
/// assert_eq!(position.scores(), [30]);
/// # Ok::<(), houserules::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct RuleSet {
    pub(super) name: String,
    pub(super) description: String,
    /// The name of the registered set that this one is, or extends.
    pub(super) extends: Option<String>,
    /// `Some` if this is its game's usual set. The number orders the usual sets of all the games.
    pub(crate) usual_rank: Option<i64>,
    pub(super) notes: Arc<toml::Table>,
    /// The rules that were added to this set, or to one that it extends, after its first release,
    /// and the parameters that were set since then.
    pub(super) gained: Vec<String>,
    /// The rules that were removed since then.
    pub(super) lost: Vec<String>,
    pub(super) game: &'static str,
    pub(crate) asked: AskedRoles,
    pub(crate) monitor: Monitor,
    /// The limits of the build that is in progress. No panic can leave them half changed.
    pub(super) effort: Option<Arc<AssertUnwindSafe<Effort>>>,
    pub(super) members: Vec<Member>,
}

/// One rule of a set. A removed rule stays in the list, so that its replacement can take its
/// position.
#[derive(Clone, Debug)]
pub(super) struct Member {
    pub rule: RuleRef,
    pub settings: Settings,
    pub removed: bool,
}

/// A registered rule lives as long as the program. A script or a copy is made at run time and freed
/// with the last set that has it, so a server does not grow as its users edit their rules.
#[derive(Clone, Debug)]
pub(crate) enum RuleRef {
    Registered(&'static RuleEntry),
    Owned(Arc<RuleEntry>),
}

impl Deref for RuleRef {
    type Target = RuleEntry;

    fn deref(&self) -> &RuleEntry {
        match self {
            Self::Registered(rule) => rule,
            Self::Owned(rule) => rule,
        }
    }
}

/// The roles that a game asked for while it was built. A rule in any other role gets a warning.
#[derive(Clone, Debug, Default)]
pub(crate) struct AskedRoles(Arc<Mutex<Vec<TypeId>>>);

impl AskedRoles {
    pub fn add(&self, role: TypeId) {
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
    /// The set's name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The set's description, which may be empty.
    pub fn description(&self) -> &str {
        &self.description
    }

    /// The value of `topic` under `[notes]` in the set's file, if it is there and has the type `T`.
    pub fn note<T: DeserializeOwned>(&self, topic: &str) -> Option<T> {
        self.notes.get(topic)?.clone().try_into().ok()
    }

    /// The group of its game's sets under which it is listed, if it is in one: its note `family`.
    pub fn family(&self) -> Option<String> {
        self.note("family")
    }

    /// The registered set that this one was made from by some change. A saved set has only its name
    /// to tell that by.
    pub(crate) fn base(&self) -> Option<Self> {
        let base = Self::built_in(self.extends.as_ref().unwrap_or(&self.name)).ok()?;
        (base.game == self.game && !base.differences(self).is_empty()).then_some(base)
    }

    /// Its game's name.
    pub fn game(&self) -> &'static str {
        self.game
    }

    /// Each rule, in order, with the values of its parameters.
    pub fn entries(&self) -> impl Iterator<Item = (&RuleEntry, &Settings)> {
        let present = self.members.iter().filter(|member| !member.removed);
        present.map(|member| (&*member.rule, &member.settings))
    }

    pub(super) fn removed_rules(&self) -> impl Iterator<Item = (&RuleEntry, &Settings)> {
        let removed = self.members.iter().filter(|member| member.removed);
        removed.map(|member| (&*member.rule, &member.settings))
    }

    pub(crate) fn has_a_script(&self) -> bool {
        self.entries().any(|(rule, _)| rule.script().is_some())
    }

    /// The file name and the text of each script in the set.
    #[doc(hidden)]
    pub fn scripts(&self) -> BTreeMap<String, String> {
        self.entries()
            .filter_map(|(rule, _)| Some((rule.origin(), rule.script()?.into())))
            .collect()
    }

    pub(super) fn remove_all(&mut self, is_unwanted: impl Fn(&RuleEntry) -> bool) {
        for member in &mut self.members {
            member.removed |= is_unwanted(&member.rule);
        }
    }

    /// An error for each list that has a number which means nothing to its rule.
    #[doc(hidden)]
    pub fn stray_values(&self) -> Vec<Error> {
        let strays = self.entries().flat_map(|(rule, settings)| {
            rule.about.parameters.iter().zip(settings.iter()).filter_map(
                |(declared, (name, value))| {
                    let parameter = format!("{}.{name}", rule.about.id);
                    Some(Error::BadParameter { parameter, reason: declared.stray_item(value)? })
                },
            )
        });
        strays.collect()
    }
}
