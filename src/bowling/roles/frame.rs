//! A frame, as the rules see it.

use std::borrow::Cow;
use std::cell::Cell;

use arrayvec::ArrayVec;
use kernel::memories::Slot;

use crate::roles::MOST_BALLS;

thread_local! {
    /// Whether a rule has asked for a frame's words. Until one does, frames need not keep them, and
    /// far fewer lanes need telling apart.
    pub(crate) static WORDS_WERE_READ: Cell<bool> = const { Cell::new(false) };
}

/// The balls of one frame, as they are counted. Extra balls are no part of it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Frame {
    pub(crate) balls: ArrayVec<u8, MOST_BALLS>,
    pub(crate) cleared_in: Option<u8>,
    pub(crate) number: u8,
    pub(crate) is_last: bool,
    /// The words that went with its balls.
    pub(crate) words: Vec<&'static str>,
    /// Every rule's memory as the frame began, and that of the rule being asked.
    pub(crate) memories: u32,
    pub(crate) memory: u16,
}

impl Frame {
    /// Which frame it is, counted from 1.
    pub fn number(&self) -> u8 {
        self.number
    }

    /// Whether it is the game's last.
    pub fn is_last(&self) -> bool {
        self.is_last
    }

    /// Whether this word went with one of its balls.
    pub fn has(&self, word: &str) -> bool {
        WORDS_WERE_READ.set(true);
        self.words.contains(&word)
    }

    /// What this rule remembered as the frame began.
    pub fn memory(&self) -> u16 {
        self.memory
    }

    /// The frame as a rule with this slot sees it.
    #[inline]
    pub(crate) fn seen_through(&self, slot: Slot) -> Cow<'_, Self> {
        match slot.get(self.memories) {
            0 => Cow::Borrowed(self),
            memory => Cow::Owned(Self { memory, ..self.clone() }),
        }
    }

    /// What each ball counts. There is at least one.
    pub fn balls(&self) -> &[u8] {
        &self.balls
    }

    /// What the balls count together.
    pub fn pins(&self) -> u16 {
        self.balls.iter().copied().map(u16::from).sum()
    }

    /// How many balls it took to fell every pin, if they all fell.
    pub fn cleared_in(&self) -> Option<usize> {
        self.cleared_in.map(usize::from)
    }

    /// Whether the first ball felled every pin.
    pub fn is_strike(&self) -> bool {
        self.cleared_in() == Some(1)
    }

    /// Whether the second ball felled the last of them.
    pub fn is_spare(&self) -> bool {
        self.cleared_in() == Some(2)
    }
}
