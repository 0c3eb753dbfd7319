//! The *inputs*: those memories and filled boxes of a card that some rule reads.
//!
//! Say that a rule asks what the Generala box holds. That box can be open, or hold 0 or 50, so it
//! is an input with three values, and the rules are asked about all three. What no rule reads is
//! never varied. A combination of the inputs' values is one number, with a digit for each input.

use std::collections::BTreeSet;

use crate::roles::card::Summary;
use crate::roles::reads::ReadSet;
use crate::{Card, Dice};

#[derive(Clone, Default, PartialEq)]
pub(crate) struct CardInputs {
    /// The slot of each memory that is read, with how many values it takes.
    pub memories: Vec<(usize, usize)>,
    pub boxes: Vec<WatchedBox>,
}

/// An open box whose points are read. Its digit is 0 while it is open.
#[derive(Clone, PartialEq)]
pub(crate) struct WatchedBox {
    pub index: usize,
    /// What it can score, in rising order.
    scores: Vec<u16>,
}

impl WatchedBox {
    pub fn size(&self) -> usize {
        self.scores.len() + 1
    }

    pub fn digit(&self, points: Option<u16>) -> Option<usize> {
        match points {
            None => Some(0),
            Some(points) => Some(self.scores.binary_search(&points).ok()? + 1),
        }
    }
}

impl CardInputs {
    /// The inputs among `reads`, given what each box can score. A box that `card` has already
    /// filled is left out, since it never changes.
    pub fn new(dice: &Dice, card: &Card, reads: ReadSet, scores: &[BTreeSet<u16>]) -> Self {
        let slots = (0..dice.memory_rules.len()).filter(|slot| reads.memories >> slot & 1 == 1);
        let boxes = reads.points.intersection(card.open_boxes()).indices();
        Self {
            memories: slots.map(|slot| (slot, dice.memory_rules[slot].size().into())).collect(),
            boxes: boxes
                .map(|index| WatchedBox { index, scores: Vec::from_iter(scores[index].clone()) })
                .collect(),
        }
    }

    /// Whether both have the same memories and boxes, whatever those boxes can score.
    pub fn are_of_the_same_parts(&self, other: &Self) -> bool {
        let indices = |inputs: &Self| Vec::from_iter(inputs.boxes.iter().map(|it| it.index));
        self.memories == other.memories && indices(self) == indices(other)
    }

    fn sizes(&self) -> impl Iterator<Item = usize> {
        self.memories.iter().map(|(_, size)| *size).chain(self.boxes.iter().map(WatchedBox::size))
    }

    /// How many combinations there are.
    pub fn count(&self) -> usize {
        self.sizes().fold(1, usize::saturating_mul)
    }

    /// The number of the combination with these `memories` and these digits of the watched boxes.
    pub fn number(&self, memories: &[u16], box_digits: &[usize]) -> usize {
        let memory_digits = self.memories.iter().map(|&(slot, _)| usize::from(memories[slot]));
        let digits = memory_digits.chain(box_digits.iter().copied());
        let (mut number, mut place) = (0, 1);
        for (digit, size) in digits.zip(self.sizes()) {
            number += digit * place;
            place *= size;
        }
        number
    }

    /// Gives `summary` the values of the combination with this `number`.
    pub fn assume(&self, mut number: usize, summary: &mut Summary) {
        let mut next_digit = |size: usize| {
            let digit = number % size;
            number /= size;
            digit
        };
        for &(slot, size) in &self.memories {
            summary.memories[slot] = next_digit(size) as u16;
        }
        for watched in &self.boxes {
            let digit = next_digit(watched.size());
            summary.points[watched.index] = digit.checked_sub(1).map(|place| watched.scores[place]);
        }
    }
}
