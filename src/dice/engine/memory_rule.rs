//! The rules that have a memory: a small number for each player, which changes when a box is
//! filled.
//!
//! A `Bonus` and a `Remember` differ only in that a bonus can also pay, so the engine keeps them in
//! one list. A rule's index in that list is its *slot*, and a card has a memory for each slot.

use kernel::Installed;

use crate::{Award, Bonus, Fill, Remember};

pub(crate) enum MemoryRule {
    Bonus(Installed<dyn Bonus>),
    Remember(Installed<dyn Remember>),
}

impl MemoryRule {
    pub fn id(&self) -> &'static str {
        match self {
            Self::Bonus(rule) => rule.id,
            Self::Remember(rule) => rule.id,
        }
    }

    pub fn is_bonus(&self) -> bool {
        matches!(self, Self::Bonus(_))
    }

    /// How many values the memory takes.
    pub fn size(&self) -> u16 {
        match self {
            Self::Bonus(rule) => rule.memory(),
            Self::Remember(rule) => rule.size(),
        }
    }

    #[inline]
    pub fn award(&self, memory: u16, fill: &Fill) -> Award {
        match self {
            Self::Bonus(rule) => rule.award(memory, fill),
            Self::Remember(rule) => Award::remember(rule.remember(memory, fill)),
        }
    }

    pub fn describe(&self, memory: u16) -> Option<String> {
        match self {
            Self::Bonus(rule) => rule.progress(memory),
            Self::Remember(rule) => rule.describe(memory),
        }
    }
}
