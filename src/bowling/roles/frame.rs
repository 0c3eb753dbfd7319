//! A frame, as the rules see it.

use std::borrow::Cow;
use std::cell::Cell;

use arrayvec::ArrayVec;
use kernel::memories::Slot;
use kernel::scriptable;
use kernel::watch::Watch;

use crate::roles::MAX_FRAME_BALLS;

thread_local! {
    /// Whether any rule has called [`Frame::has`]. If none does, frames need not keep their words,
    /// and the compiler of the state machine has far fewer lanes to tell apart.
    pub(crate) static WORDS_WERE_READ: Cell<bool> = const { Cell::new(false) };
}

/// One frame of one bowler, finished or not. Extra balls are not part of it.
#[scriptable(shown = format!("frame {} with {:?}", this.number, this.balls()))]
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Frame {
    pub(crate) balls: ArrayVec<u8, MAX_FRAME_BALLS>,
    pub(crate) cleared_in: Option<u8>,
    pub(crate) number: u8,
    pub(crate) is_last: bool,
    /// The words that went with its balls.
    pub(crate) words: Vec<&'static str>,
    /// Every rule's memory as the frame began, packed together.
    pub(crate) memories: u32,
    /// The memory of the rule that is being asked.
    pub(crate) memory: u16,
}

#[scriptable]
impl Frame {
    /// Which frame it is, counted from 1.
    pub fn number(&self) -> u8 {
        self.number
    }

    /// Whether it is the game's last frame.
    pub fn is_last(&self) -> bool {
        self.is_last
    }

    /// Whether this word went with one of its balls: `split` for a ball that is marked as one, such
    /// as `S8`, or a special move's word. Void balls do not count.
    pub fn has(&self, #[script(takes_a_name)] word: &str) -> bool {
        WORDS_WERE_READ.record(true);
        self.words.contains(&word)
    }

    /// This rule's memory as it was just before the frame's first ball.
    pub fn memory(&self) -> u16 {
        self.memory
    }

    /// The frame as one rule sees it, with the memory in that rule's `slot`.
    #[inline]
    pub(crate) fn seen_through(&self, slot: Slot) -> Cow<'_, Self> {
        match slot.get(self.memories) {
            0 => Cow::Borrowed(self),
            memory => Cow::Owned(Self { memory, ..self.clone() }),
        }
    }

    /// What each of its balls counts as. There is at least one.
    pub fn balls(&self) -> &[u8] {
        &self.balls
    }

    /// The sum of its balls.
    pub fn pins(&self) -> u16 {
        self.balls.iter().copied().map(u16::from).sum()
    }

    /// How many balls it took to knock down every pin, or nothing if they have not all fallen.
    pub fn cleared_in(&self) -> Option<usize> {
        self.cleared_in.map(usize::from)
    }

    /// Whether the first ball knocked down every pin.
    pub fn is_strike(&self) -> bool {
        self.cleared_in() == Some(1)
    }

    /// Whether the second ball knocked down the last of the pins.
    pub fn is_spare(&self) -> bool {
        self.cleared_in() == Some(2)
    }
}
