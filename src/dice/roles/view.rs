//! What a rule sees of a turn, and of the whole game.
//!
//! Whatever a rule reads of a turn is noted. An answer holds for every turn that agrees in the parts
//! that were read, so the solver asks once for all of them.

use std::cell::Cell;

use crate::state::scoring::{Standing, Throw};
use crate::{Boxes, Card, CardBox, Dice, Fill, Roll};

/// The parts of a turn that rules have read, besides the dice.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Read {
    /// The boxes of which it was asked whether they are open.
    pub openness: Boxes,
    pub filled_count: bool,
    pub roll_number: bool,
    pub rolls_left: bool,
    /// The boxes whose points were read.
    pub points: Boxes,
    /// A bit for each memory that was read.
    pub memories: u64,
}

impl Read {
    pub fn and(self, other: Self) -> Self {
        Self {
            openness: self.openness.and(other.openness),
            filled_count: self.filled_count || other.filled_count,
            roll_number: self.roll_number || other.roll_number,
            rolls_left: self.rolls_left || other.rolls_left,
            points: self.points.and(other.points),
            memories: self.memories | other.memories,
        }
    }
}

thread_local! {
    static READ: Cell<Read> = Cell::default();
}

pub(crate) fn note(mark: impl FnOnce(&mut Read)) {
    let mut read = READ.get();
    mark(&mut read);
    READ.set(read);
}

/// What has been read on this thread since this was last called.
pub(crate) fn take_read() -> Read {
    READ.take()
}

/// One player's turn, as a box is about to be filled.
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub(crate) dice: &'a Dice,
    pub(crate) standing: &'a Standing,
    pub(crate) throw: Throw,
    /// The id of the rule that is being asked.
    pub(crate) rule: &'static str,
}

impl View<'_> {
    /// The dice on the table.
    pub fn roll(&self) -> Roll {
        self.throw.roll
    }

    /// Which of the turn's rolls this is, counted from 1.
    pub fn roll_number(&self) -> u8 {
        note(|read| read.roll_number = true);
        self.throw.number
    }

    /// How many more times the turn could roll.
    pub fn rolls_left(&self) -> u8 {
        note(|read| read.rolls_left = true);
        self.throw.left
    }

    /// How many faces a die has.
    pub fn faces(&self) -> u8 {
        self.dice.faces
    }

    /// Every box of the card, in the set's order.
    pub fn boxes(&self) -> &[CardBox] {
        &self.dice.boxes
    }

    /// Whether the card has an open box of this name.
    pub fn is_open(&self, name: &str) -> bool {
        self.dice.index_of(name).is_some_and(|index| {
            note(|read| read.openness = read.openness.with(index));
            self.standing.open.has(index)
        })
    }

    /// How many boxes are filled.
    pub fn filled(&self) -> usize {
        note(|read| read.filled_count = true);
        self.dice.boxes.len() - self.standing.open.count()
    }

    /// What the box of this name holds, unless it is open. Each box that is read makes the solver's
    /// work grow, by as many times as the box has different scores.
    pub fn points(&self, name: &str) -> Option<u16> {
        let index = self.dice.index_of(name)?;
        note(|read| read.points = read.points.with(index));
        self.standing.points[index]
    }

    /// What this rule remembers for the player, in its role [`Remember`](crate::Remember) or else
    /// [`Bonus`](crate::Bonus).
    pub fn memory(&self) -> u16 {
        self.dice.keepers.iter().rposition(|keeper| keeper.id() == self.rule).map_or(0, |index| {
            note(|read| read.memories |= 1 << index);
            self.standing.memories[index]
        })
    }
}

/// Every player's card, between turns. Players are counted from 0.
#[derive(Clone, Copy)]
pub struct Scoreboard<'a> {
    pub(crate) dice: &'a Dice,
    pub(crate) cards: &'a [Card],
    pub(crate) rule: &'static str,
}

impl Scoreboard<'_> {
    /// Each player's total.
    pub fn totals(&self) -> Vec<i64> {
        self.cards.iter().map(Card::score).collect()
    }

    /// Every box of a card, in the set's order.
    pub fn boxes(&self) -> &[CardBox] {
        &self.dice.boxes
    }

    /// What a player's box of this name holds, unless it is open.
    pub fn points(&self, player: usize, name: &str) -> Option<u16> {
        self.cards.get(player)?.points(self.dice.index_of(name)?)
    }

    /// What this rule remembers for a player.
    pub fn memory(&self, player: usize) -> u16 {
        let index = self.dice.keepers.iter().rposition(|keeper| keeper.id() == self.rule);
        self.cards.get(player).zip(index).map_or(0, |(card, index)| card.standing.memories[index])
    }

    /// Who took the last turn, and how it ended. A box that was copied from paper has no dice, and
    /// gives nothing here.
    pub fn last_turn(&self) -> Option<(usize, Fill)> {
        let (player, card) =
            self.cards.iter().enumerate().max_by_key(|(_, card)| card.entries.len())?;
        let entry = card.entries.last()?;
        Some((player, self.dice.fill(entry.index, entry.throw?, entry.points)))
    }

    /// Whether every box of every card is filled.
    pub fn is_complete(&self) -> bool {
        self.cards.iter().all(|card| card.standing.open.is_empty())
    }
}
