//! A game in progress, and how a move changes it. This is the plain path: it asks the rules each
//! time, and the solver is checked against it.
//!
//! - `card.rs`: one player's score card.
//! - `turn.rs`: whose turn it is, which moves there are, and playing one.
//! - `scoring.rs`: what some dice score in one box.
//! - `legality.rs`: which boxes the dice may go in, and why a move is refused.
//! - `filling.rs`: filling a box, and telling the bonuses.
//! - `memory_rule.rs`: the two kinds of rule that have a memory.
//! - `written.rs`: a move that gives points and no dice, such as `chance=22`.
//! - `paper.rs`: a whole card of such points, in no known order.
//! - `explain.rs`: what each rule did in a move.
//! - `checker.rs`: what cases and the conformance check ask.

pub(crate) mod card;
pub(crate) mod checker;
mod explain;
mod filling;
mod legality;
pub(crate) mod memory_rule;
pub(crate) mod paper;
pub(crate) mod scoring;
mod turn;
mod written;

use self::scoring::Throw;
use crate::{Card, Roll};

/// A game in progress: each player's card, and the dice on the table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct State {
    pub(crate) cards: Vec<Card>,
    pub(crate) dice: Roll,
    pub(crate) rolls_left: u8,
}

impl State {
    /// Each player's card.
    pub fn cards(&self) -> &[Card] {
        &self.cards
    }

    /// The dice on the table: all of them after a roll, and the kept ones before the next.
    pub fn dice(&self) -> Roll {
        self.dice
    }

    /// How many more times this turn may roll.
    pub fn rolls_left(&self) -> u8 {
        self.rolls_left
    }

    /// The player to move: the first of those who have filled the fewest boxes.
    pub(crate) fn mover(&self) -> usize {
        (0..self.cards.len()).min_by_key(|&player| self.cards[player].entries.len()).unwrap_or(0)
    }

    /// The card of the player to move.
    pub(crate) fn card(&self) -> &Card {
        &self.cards[self.mover()]
    }

    fn end_turn(&mut self) {
        (self.dice, self.rolls_left) = (Roll::default(), self.card().rolls);
    }

    /// The dice on the table, once they are all rolled.
    pub(crate) fn throw(&self) -> Throw {
        let number = self.card().rolls - self.rolls_left;
        Throw { roll: self.dice, number, left: self.rolls_left }
    }

    /// The box and the dice of a move that puts dice in a box.
    fn filling(&self, chosen: Move) -> Option<(usize, Throw)> {
        match chosen {
            Move::Score(index) => Some((index, self.throw())),
            Move::Fill(index, roll) => Some((index, Throw::last(roll, self.card().rolls))),
            Move::Roll(_) | Move::Keep(_) | Move::Write(..) => None,
        }
    }
}

/// A step of a turn. A box is given by its index in [`Dice::boxes`](crate::Dice::boxes).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Move {
    /// The dice are rolled, and land like this. The kept dice are included.
    Roll(Roll),
    /// These dice stay, and the others are rolled again.
    Keep(Roll),
    /// The dice on the table go in this box.
    Score(usize),
    /// A whole turn at once: these dice go in this box, after the last roll of the turn.
    Fill(usize, Roll),
    /// A whole turn as it is written on paper: these points go in this box, and the dice are not
    /// recorded.
    Write(usize, u16),
}
