//! The questions that bowling asks its rules.

use kernel::{Best, Outcome, Rule, roles};

use crate::{Bowling, Frame, Scoreboard, View};

pub(crate) const MOST_BALLS: usize = 6;
pub(crate) const MOST_AHEAD: usize = 3;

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

/// Counts a ball as something other than what it felled. It is a [`Modifier`] that sees only the
/// rack, and is asked before them all.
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

/// Changes what a ball is worth. Each works on what the last one left.
pub trait Modifier: Rule {
    /// What the ball counts as in place of `pins`. It is no more than are standing.
    fn count(&self, _view: &View, pins: u8) -> u8 {
        pins
    }

    /// What a ball that counts as `pins` adds to the game, or takes off it, outside any frame.
    fn points(&self, _view: &View, _pins: u8) -> i16 {
        0
    }
}

/// Sets up the pins after each ball.
pub trait Pinsetter: Rule {
    /// How many stand for the ball that comes `next`, from 1 to a full rack. The last ball `left` so
    /// many, and without this rule there would be `next.standing()`.
    fn standing(&self, next: &View, left: u8) -> u8;
}

/// A word that goes with a ball, and is written `WORD:PINS`. The word alone fells nothing.
///
/// Other roles see it through [`View::word`] and [`Frame::has`].
pub trait SpecialMove: Rule {
    /// The word, in lower-case letters and dashes.
    fn word(&self) -> &'static str;

    /// A letter that stands for the word on a sheet.
    fn mark(&self) -> Option<char> {
        None
    }

    /// Whether it may go with the next ball, if that fells `pins`.
    fn allows(&self, _view: &View, _pins: u8) -> bool {
        true
    }

    /// Whether the ball is bowled again, as if it had never been. It can still be remembered.
    fn is_void(&self) -> bool {
        false
    }

    /// Whether a bowler would choose it. A mishap can be entered, but no list of moves holds it, and
    /// no count of games.
    fn is_a_choice(&self) -> bool {
        true
    }
}

/// Gives a score sheet marks of its own, each of which stands for a count of pins.
///
/// The marks are only read. What a ball does is up to the other roles.
pub trait Notation: Rule {
    /// The marks, in capitals. Each begins with a letter other than X.
    fn marks(&self) -> &'static [&'static str];

    /// The pins that one of the marks stands for as the next ball, if it may be written there.
    fn pins(&self, view: &View, mark: &str) -> Option<u8>;
}

/// Keeps a number for each bowler, which the rule's other roles read with [`View::memory`] or
/// [`Frame::memory`].
pub trait Remember: Rule {
    /// How many values the memory can take. It starts at 0.
    fn size(&self) -> u16;

    /// What it becomes after a ball that counts as `pins`, and that may have `ended` a frame. The
    /// view is from before the ball.
    fn remember(&self, view: &View, pins: u8, ended: Option<&Frame>) -> u16;

    /// What to show of it on the sheet.
    fn describe(&self, _memory: u16) -> Option<String> {
        None
    }
}

/// Says who bowls the next ball.
pub trait Order: Rule {
    /// The bowler, counted from 0. The `usual` one is whoever is in the middle of a frame, or else
    /// the first with the fewest frames; that one also bowls if the answer's game is over.
    fn next(&self, board: &Scoreboard, usual: usize) -> usize;
}

/// Says how the totals decide the game.
pub trait Goal: Rule {
    /// Which total wins. It is the lowest if any rule says so.
    fn best(&self) -> Best {
        Best::Highest
    }

    /// The points that a bowler, counted from 0, starts with.
    fn head_start(&self, _player: usize) -> i16 {
        0
    }
}

/// Ends the game and names the winners. The solver, which counts one bowler's games, leaves such
/// rules out.
pub trait Referee: Rule {
    /// How the game has ended, if it has. This is asked after every ball, the last included.
    fn outcome(&self, board: &Scoreboard) -> Option<Outcome>;

    /// How a bowler stands by this rule, for their sheet.
    fn describe(&self, _board: &Scoreboard, _player: usize) -> Option<String> {
        None
    }
}

roles! {
    Bowling {
        Frames: "frames", Setting;
        Rack: "rack", Setting;
        Counting: "counting", One;
        FrameEnd: "frame-end", Many;
        Bonus: "bonus", Many;
        ExtraBalls: "extra-balls", One;
        Modifier: "modifier", Many;
        Pinsetter: "pinsetter", One;
        SpecialMove: "special-move", Many;
        Notation: "notation", Many;
        Remember: "remember", Many;
        Order: "order", One;
        Goal: "goal", Many;
        Referee: "referee", Many;
    }
}
