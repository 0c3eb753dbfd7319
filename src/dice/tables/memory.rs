//! All that is remembered of a card, as one number, and the transitions between such numbers.
//!
//! The number has a digit for each rule's memory, and one for each box whose points a rule reads.
//! In Yahtzee the upper bonus has 64 memories and the yahtzee bonus has 2, so there are 128
//! numbers. Filling a box then takes one look-up, which must equal what `Dice::awards` does rule by
//! rule.
//!
//! A memory that pays nothing, and that no rule reads when a box is filled, makes no difference to
//! the score. One that only a referee reads is like that. Its digit is always 0.

use std::collections::BTreeSet;

use kernel::{Effort, Error, Numbering, Points};

use super::Tables;
use super::rows::SideEffect;
use crate::{Award, Card, Dice};

/// What one side effect does, from one combined memory.
#[derive(Clone, Copy)]
pub(crate) struct Transition {
    /// The combined memory afterwards.
    pub memory: u32,
    /// The bonuses and the `extra_points`, signed so that more is better.
    pub gain: f32,
    /// An index into `States::payments`.
    pub payment: u32,
    pub extra_points: u16,
    pub next_rolls: u8,
    pub is_allowed: bool,
}

pub(crate) struct CombinedMemory {
    slots: Vec<Slot>,
    /// How many values each digit takes: first the memory slots, then the watched boxes.
    sizes: Vec<usize>,
}

struct Slot {
    /// Where this slot's awards begin, in a list of all the slots' awards.
    first_award: usize,
    /// Its reachable memories, in rising order. Its digit is an index into these.
    memories: Vec<u16>,
    /// If not, the first card's memory stands for all the others.
    affects_the_score: bool,
}

impl CombinedMemory {
    pub fn new(dice: &Dice, tables: &Tables, card: &Card) -> Self {
        let (mut slots, mut first_award) = (Vec::new(), 0);
        for (slot, rule) in dice.memory_rules.iter().enumerate() {
            let now = card.summary.memories[slot];
            let own = first_award..first_award + usize::from(rule.size());
            let awards_of = |index: usize| -> Vec<&[Award]> {
                let cases = tables.side_effects_of[index]
                    .iter()
                    .flat_map(|&side_effect| &tables.side_effects[side_effect].cases);
                let lists = BTreeSet::from_iter(cases.map(|case| case.awards));
                lists.into_iter().map(|list| &tables.awards[list][own.clone()]).collect()
            };
            let mut boxes: Vec<_> = card.open_boxes().indices().map(awards_of).collect();
            boxes.retain(|lists| lists.iter().any(|awards| changes_a_memory(awards)));
            let is_read = tables.reads.memories & 1 << slot != 0;
            let affects_the_score = rule.is_bonus() || is_read;
            let memories = if affects_the_score { reachable(now, &boxes) } else { vec![now] };
            slots.push(Slot { first_award, memories, affects_the_score });
            first_award = own.end;
        }
        let sizes = slots.iter().map(|slot| slot.memories.len());
        let sizes = sizes.chain(tables.inputs.boxes.iter().map(|watched| watched.size())).collect();
        Self { slots, sizes }
    }

    /// How many numbers there are.
    pub fn count(&self) -> f64 {
        self.sizes.iter().map(|&size| size as f64).product()
    }

    /// The number for `card`, if its memories are reachable.
    pub fn of(&self, tables: &Tables, card: &Card) -> Option<usize> {
        let slots = self.slots.iter().zip(&card.summary.memories);
        let slots = slots.map(|(slot, memory)| {
            if slot.affects_the_score { slot.memories.binary_search(memory).ok() } else { Some(0) }
        });
        let boxes =
            tables.inputs.boxes.iter().map(|watched| watched.digit(card.points(watched.index)));
        Some(self.join(&slots.chain(boxes).collect::<Option<Vec<_>>>()?))
    }

    fn join(&self, digits: &[usize]) -> usize {
        digits.iter().zip(&self.sizes).rev().fold(0, |number, (digit, size)| number * size + digit)
    }

    fn split(&self, mut number: usize, digits: &mut [usize]) {
        for (digit, size) in digits.iter_mut().zip(&self.sizes) {
            (*digit, number) = (number % size, number / size);
        }
    }

    /// The transition of each side effect from each number. What the bonuses pay goes in
    /// `payments`.
    pub fn transitions(
        &self,
        tables: &Tables,
        sign: i32,
        payments: &mut Numbering<Vec<Points>>,
        effort: &Effort,
    ) -> Result<Vec<Vec<Transition>>, Error> {
        let mut digits = vec![0; self.sizes.len()];
        let mut transition = |side_effect: &SideEffect, number: usize| {
            self.split(number, &mut digits);
            let (own, boxes) = digits.split_at_mut(self.slots.len());
            let memories = self.slots.iter().zip(&*own).map(|(slot, &digit)| slot.memories[digit]);
            let memories: Vec<u16> = memories.collect();
            let case = match side_effect.cases[..] {
                [only] => only,
                _ => side_effect.cases[tables.inputs.number(&memories, boxes)],
            };
            let mut paid = Vec::new();
            for ((slot, digit), memory) in self.slots.iter().zip(own).zip(memories) {
                let award = tables.awards[case.awards][slot.first_award + usize::from(memory)];
                // A memory that is not listed makes no difference, or would take more turns than
                // there are.
                *digit = slot.memories.binary_search(&award.memory).unwrap_or(*digit);
                paid.push(award.points);
            }
            if let Some(place) = side_effect.watched {
                boxes[place] = case.digit;
            }
            Transition {
                memory: self.join(&digits) as u32,
                gain: sign as f32
                    * (paid.iter().sum::<Points>() + Points::from(case.extra_points)) as f32,
                payment: payments.insert_full(paid).0 as u32,
                extra_points: case.extra_points,
                next_rolls: case.next_rolls,
                is_allowed: case.is_allowed,
            }
        };
        let count = self.count() as usize;
        let mut transitions = Vec::new();
        for side_effect in &tables.side_effects {
            effort.check()?;
            transitions.push((0..count).map(|number| transition(side_effect, number)).collect());
        }
        Ok(transitions)
    }

    /// Whether filling this box can change the number.
    pub fn is_changed_by(&self, tables: &Tables, index: usize) -> bool {
        let changes = |awards: &[Award], slot: &Slot| {
            let awards = &awards[slot.first_award..];
            let is_changed = |&memory: &u16| awards[usize::from(memory)].memory != memory;
            slot.affects_the_score && slot.memories.iter().any(is_changed)
        };
        tables.side_effects_of[index].iter().any(|&number| {
            let SideEffect { cases, watched } = &tables.side_effects[number];
            let mut lists = cases.iter().map(|case| &tables.awards[case.awards]);
            watched.is_some()
                || lists.any(|awards| self.slots.iter().any(|slot| changes(awards, slot)))
        })
    }
}

fn changes_a_memory(awards: &[Award]) -> bool {
    awards.iter().zip(0..).any(|(award, memory)| award.memory != memory)
}

/// The memories that can follow `now`, in as many turns as there are `boxes`. Each box is the lists
/// of awards that it can lead to.
fn reachable(now: u16, boxes: &[Vec<&[Award]>]) -> Vec<u16> {
    let (mut reached, mut newest) = (BTreeSet::from([now]), vec![now]);
    for _ in boxes {
        let lists = boxes.iter().flatten();
        let next = lists
            .flat_map(|awards| newest.iter().map(|&memory| awards[usize::from(memory)].memory));
        newest = next.filter(|&memory| reached.insert(memory)).collect();
    }
    reached.into_iter().collect()
}
