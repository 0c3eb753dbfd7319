//! The questions that bowling asks its rules.

use arrayvec::ArrayVec;

use super::Bowling;
use kernel::{Rule, roles};

pub(super) const MOST_BALLS: usize = 6;
pub(super) const MOST_AHEAD: usize = 3;

/// The length of a game.
pub trait Frames: Rule {
    /// How many frames there are, from 1 to 100.
    fn count(&self) -> u8;
}

/// The pins, and what a ball may fell.
pub trait Rack: Rule {
    /// What a full rack is worth, from 1 to 30.
    fn full(&self) -> u8;

    /// Whether a ball can fell `pins` after the `earlier` balls at the same rack. It is never
    /// asked about more than are left.
    fn allows(&self, _earlier: &[u8], _pins: u8) -> bool {
        true
    }
}

/// Counts a ball as something other than what it felled.
pub trait Counting: Rule {
    /// What a ball that fells `pins` counts as, when `standing` are left for it after the
    /// `earlier` balls at the same rack. It is no more than `standing`.
    fn count(&self, earlier: &[u8], standing: u8, pins: u8) -> u8;
}

/// Ends a frame. Any one such rule is enough, and a frame has six balls at most.
pub trait FrameEnd: Rule {
    /// Whether the frame ends with its latest ball.
    fn ends(&self, frame: &Frame) -> bool;
}

/// Gives a frame points. A frame is worth the sum of what every such rule gives it.
pub trait Bonus: Rule {
    /// How many of the balls after a finished frame this rule needs to see, up to three.
    fn looks_ahead(&self, _frame: &Frame) -> usize {
        0
    }

    /// What the frame has earned so far. It may be unfinished, and `next` may be short.
    fn points(&self, frame: &Frame, next: &[u8]) -> u16;
}

/// Lets the game go on after its last frame.
pub trait ExtraBalls: Rule {
    /// How many more balls are bowled, up to three, when the bonuses are `owed` so many.
    fn balls(&self, last: &Frame, owed: usize) -> usize;
}

roles! {
    Bowling {
        Frames: "frames", Setting;
        Rack: "rack", Setting;
        Counting: "counting", One;
        FrameEnd: "frame-end", Many;
        Bonus: "bonus", Many;
        ExtraBalls: "extra-balls", One;
    }
}

/// The balls of one frame, as they are counted. Extra balls are no part of it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Frame {
    pub(super) balls: ArrayVec<u8, MOST_BALLS>,
    pub(super) full: u8,
}

impl Frame {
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
        (1..=self.balls.len()).find(|&balls| self.balls[..balls].iter().sum::<u8>() == self.full)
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
