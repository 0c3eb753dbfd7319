//! One player's score card.

use kernel::Points;

use crate::Boxes;
use crate::roles::fill::Throw;

/// One player's score card.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Card {
    /// The turns in the order that they were played, which can matter to a bonus.
    pub(crate) entries: Vec<Entry>,
    pub(crate) summary: Summary,
    /// For each memory slot, what its bonus has paid, less what it has taken.
    pub(crate) earned: Vec<Points>,
    /// The slots of the bonuses that the card's text must state, because its boxes do not show what
    /// they paid.
    pub(crate) stated_bonuses: Vec<usize>,
    pub(crate) head_start: Points,
    /// How many rolls the player's next turn has.
    pub(crate) rolls: u8,
    /// The same number, if it came from a position's text and not from a rule.
    pub(crate) stated_rolls: Option<u8>,
}

/// One filled box.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Entry {
    pub index: usize,
    /// Nothing, if only the points were written down.
    pub throw: Option<Throw>,
    pub points: u16,
    /// The card's `stated_rolls` before this turn.
    pub stated_rolls: Option<u8>,
}

/// All that a rule can see of a card.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Summary {
    pub open: Boxes,
    /// The points in each box that is filled.
    pub points: Vec<Option<u16>>,
    /// The memory in each slot.
    pub memories: Vec<u16>,
}

impl Card {
    /// The points in the box at this index of [`Dice::boxes`](crate::Dice::boxes), or nothing if it is open.
    pub fn points(&self, index: usize) -> Option<u16> {
        self.summary.points.get(index).copied().flatten()
    }

    /// The sum of the boxes, the bonuses and any head start. It may be below zero.
    pub fn score(&self) -> Points {
        let boxes: Points = self.entries.iter().map(|entry| Points::from(entry.points)).sum();
        boxes + self.earned.iter().sum::<Points>() + self.head_start
    }

    pub(crate) fn open_boxes(&self) -> Boxes {
        self.summary.open
    }

    pub(crate) fn is_full(&self) -> bool {
        self.summary.open.is_empty()
    }
}
