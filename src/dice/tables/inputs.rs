//! The facts of a card that rules have been seen to read: a memory, or the points in a box.
//!
//! The rules are asked for every combination of these facts' values, and of no others. A combination
//! is one number, with a digit for each fact.

use std::collections::BTreeSet;

use crate::roles::reads::ReadSet;
use crate::state::card::Summary;
use crate::{Card, Dice};

#[derive(Clone, Default, PartialEq)]
pub struct Facts {
    /// Each keeper whose memory is read, with that memory's size.
    pub memories: Vec<(usize, usize)>,
    pub boxes: Vec<Watched>,
}

/// An open box whose points are read. Its digit is 0 while it is open.
#[derive(Clone, PartialEq)]
pub struct Watched {
    pub index: usize,
    /// What it can score, in rising order.
    scores: Vec<u16>,
}

impl Watched {
    pub fn size(&self) -> usize {
        self.scores.len() + 1
    }

    pub fn digit(&self, points: Option<u16>) -> Option<usize> {
        points.map_or(Some(0), |points| Some(self.scores.binary_search(&points).ok()? + 1))
    }
}

impl Facts {
    /// The facts that were `read` of `card`, given what each box can score. A box that is filled
    /// already is no fact, since it never changes.
    pub fn new(dice: &Dice, card: &Card, read: ReadSet, scores: &[BTreeSet<u16>]) -> Self {
        let memory_rules = dice
            .memory_rules
            .iter()
            .enumerate()
            .filter(|(index, _)| read.memories >> index & 1 == 1);
        let boxes = read.points.intersection(card.open_boxes()).indices();
        Self {
            memories: memory_rules.map(|(index, keeper)| (index, keeper.size().into())).collect(),
            boxes: boxes
                .map(|index| Watched { index, scores: Vec::from_iter(scores[index].clone()) })
                .collect(),
        }
    }

    fn sizes(&self) -> impl Iterator<Item = usize> {
        self.memories.iter().map(|(_, size)| *size).chain(self.boxes.iter().map(Watched::size))
    }

    /// How many combinations there are.
    pub fn count(&self) -> usize {
        self.sizes().fold(1, usize::saturating_mul)
    }

    /// The combination of each keeper's `memories` and each watched box's digit.
    pub fn number(&self, memories: &[u16], box_digits: &[usize]) -> usize {
        let digits = self.memories.iter().map(|&(keeper, _)| memories[keeper].into());
        let digits = digits.chain(box_digits.iter().copied()).zip(self.sizes());
        digits
            .fold((0, 1), |(number, place), (digit, size): (usize, _)| {
                (number + digit * place, place * size)
            })
            .0
    }

    /// Makes a combination true of `summary`.
    pub fn assume(&self, mut number: usize, summary: &mut Summary) {
        let mut next_digit = |size: usize| {
            let digit = number % size;
            number /= size;
            digit
        };
        for &(keeper, size) in &self.memories {
            summary.memories[keeper] = next_digit(size) as u16;
        }
        for watched in &self.boxes {
            let digit = next_digit(watched.size());
            summary.points[watched.index] = digit.checked_sub(1).map(|place| watched.scores[place]);
        }
    }
}
