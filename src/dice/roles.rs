//! The questions that a dice game asks its rules.

use super::{Boxes, Dice, OpenBoxes, Roll, Scores, Section};
use kernel::{Rule, roles};

/// The dice, and how often a turn may roll them.
pub trait Cup: Rule {
    /// How many dice there are, from 1 to 10.
    fn count(&self) -> u8;

    /// How many rolls a turn has, from 1 to 10.
    fn rolls(&self) -> u8;
}

/// A box on the card.
pub trait Category: Rule {
    /// What `roll` is worth in this box.
    fn score(&self, roll: &Roll) -> u16;

    /// Where the box stands on the card.
    fn section(&self) -> Section {
        Section::Lower
    }

    /// What a joker is worth here when it scores in full.
    fn joker_points(&self, roll: &Roll) -> u16 {
        self.score(roll)
    }
}

/// A lower box whose score depends on what the ordinary boxes would give.
pub trait Fallback: Rule {
    /// What `roll` is worth in this box, given its score in every [`Category`].
    fn score(&self, roll: &Roll, others: &Scores) -> u16;
}

/// Points beyond the boxes, awarded from a small memory of the card so far.
pub trait Bonus: Rule {
    /// How many values the memory can take, up to 4,096. It starts at 0.
    fn memory(&self) -> u16;

    /// What the bonus pays, and then remembers, when a box is filled.
    fn award(&self, memory: u16, fill: &Fill) -> Award;

    /// How the bonus stands, for a score card: `12 to go`.
    fn progress(&self, _memory: u16) -> Option<String> {
        None
    }
}

/// Narrows or rescores the open boxes for certain rolls.
pub trait Joker: Rule {
    /// Whether `roll` can be a joker on any card.
    fn is_joker(&self, roll: &Roll) -> bool;

    /// Where such a roll may go on this card, or nothing if it is an ordinary roll here.
    fn offer(&self, roll: &Roll, open: &OpenBoxes) -> Option<Offer>;
}

roles! {
    Dice {
        Cup: "dice", Setting;
        Category: "box", Many;
        Fallback: "fallback", Many;
        Bonus: "bonus", Many;
        Joker: "joker", One;
    }
}

/// A box being filled.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Fill {
    /// The box's name.
    pub name: &'static str,
    /// Where the box stands on the card.
    pub section: Section,
    /// The dice.
    pub roll: Roll,
    /// What the box scores.
    pub points: u16,
}

/// A bonus's answer to a [`Fill`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Award {
    pub(super) memory: u16,
    pub(super) points: u16,
}

impl Award {
    /// Pays nothing, and remembers `memory`.
    pub fn remember(memory: u16) -> Self {
        Self { memory, points: 0 }
    }

    /// Pays `points` as well.
    pub fn pay(self, points: u16) -> Self {
        Self { points, ..self }
    }
}

/// Where a joker may go. An offer of no open box leaves the roll an ordinary one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Offer {
    pub(super) allowed: Boxes,
    pub(super) in_full: Boxes,
}

impl Offer {
    /// The roll must go in one of `allowed`, for its ordinary score.
    pub fn only(allowed: Boxes) -> Self {
        Self { allowed, in_full: Boxes::default() }
    }

    /// The allowed boxes give their [`joker_points`](Category::joker_points).
    pub fn in_full(self) -> Self {
        Self { in_full: self.allowed, ..self }
    }
}
