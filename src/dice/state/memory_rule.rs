//! The rules that keep a memory on each card. A bonus is one that pays from it as well.

use kernel::Installed;

use crate::{Award, Bonus, Fill, Remember};

pub(crate) enum Keeper {
    Bonus(Installed<dyn Bonus>),
    Memory(Installed<dyn Remember>),
}

impl Keeper {
    pub fn id(&self) -> &'static str {
        match self {
            Self::Bonus(rule) => rule.id,
            Self::Memory(rule) => rule.id,
        }
    }

    pub fn is_bonus(&self) -> bool {
        matches!(self, Self::Bonus(_))
    }

    /// How many values the memory takes.
    pub fn size(&self) -> u16 {
        match self {
            Self::Bonus(rule) => rule.memory(),
            Self::Memory(rule) => rule.size(),
        }
    }

    #[inline]
    pub fn award(&self, memory: u16, fill: &Fill) -> Award {
        match self {
            Self::Bonus(rule) => rule.award(memory, fill),
            Self::Memory(rule) => Award::remember(rule.remember(memory, fill)),
        }
    }

    pub fn describe(&self, memory: u16) -> Option<String> {
        match self {
            Self::Bonus(rule) => rule.progress(memory),
            Self::Memory(rule) => rule.describe(memory),
        }
    }
}
