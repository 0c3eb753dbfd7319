//! All that is remembered of a card, as one number: a digit for each keeper's memory, and one for
//! each box whose points are read.

use std::collections::BTreeSet;

use kernel::numbering::Numbering;
use kernel::{Effort, Error};

use crate::tables::Tables;
use crate::tables::rows::Step;
use crate::{Award, Card, Dice};

/// What a step does from one memory.
#[derive(Clone, Copy)]
pub struct Transition {
    pub memory: u32,
    /// What it gains besides its outcome's points, turned so that more is better.
    pub gain: f32,
    /// Which list of payments it makes.
    pub payment: u32,
    pub more_points: u16,
    pub next_rolls: u8,
    pub is_allowed: bool,
}

pub struct Memory {
    memory_rules: Vec<Digit>,
    /// How many values each digit takes: the keepers' first, and then the boxes'.
    sizes: Vec<usize>,
}

struct Digit {
    /// Where this keeper's awards begin, in a list of all the keepers'.
    first_award: usize,
    /// What it can come to remember, in rising order.
    memories: Vec<u16>,
}

impl Memory {
    pub fn new(dice: &Dice, tables: &Tables, card: &Card) -> Self {
        let (mut memory_rules, mut first_award) = (Vec::new(), 0);
        for (keeper, &now) in dice.memory_rules.iter().zip(&card.summary.memories) {
            let own = first_award..first_award + usize::from(keeper.size());
            let awards_of = |index: usize| -> Vec<&[Award]> {
                let cases =
                    tables.steps_of[index].iter().flat_map(|&step| &tables.steps[step].cases);
                let lists = BTreeSet::from_iter(cases.map(|case| case.awards));
                lists.into_iter().map(|list| &tables.awards[list][own.clone()]).collect()
            };
            let mut boxes: Vec<_> = card.open_boxes().indices().map(awards_of).collect();
            boxes.retain(|lists| lists.iter().any(|awards| changes_a_memory(awards)));
            memory_rules.push(Digit { first_award, memories: reachable(now, &boxes) });
            first_award = own.end;
        }
        let sizes = memory_rules.iter().map(|digit| digit.memories.len());
        let sizes = sizes.chain(tables.facts.boxes.iter().map(|watched| watched.size())).collect();
        Self { memory_rules, sizes }
    }

    /// How many numbers there are.
    pub fn count(&self) -> f64 {
        self.sizes.iter().map(|&size| size as f64).product()
    }

    /// The number for `card`, if it can arise from the first card.
    pub fn of(&self, tables: &Tables, card: &Card) -> Option<usize> {
        let memory_rules = self.memory_rules.iter().zip(&card.summary.memories);
        let memory_rules =
            memory_rules.map(|(digit, memory)| digit.memories.binary_search(memory).ok());
        let boxes =
            tables.facts.boxes.iter().map(|watched| watched.digit(card.points(watched.index)));
        Some(self.join(&memory_rules.chain(boxes).collect::<Option<Vec<_>>>()?))
    }

    fn join(&self, digits: &[usize]) -> usize {
        digits.iter().zip(&self.sizes).rev().fold(0, |number, (digit, size)| number * size + digit)
    }

    fn split(&self, mut number: usize, digits: &mut [usize]) {
        for (digit, size) in digits.iter_mut().zip(&self.sizes) {
            (*digit, number) = (number % size, number / size);
        }
    }

    /// What each step does from each number. It numbers the lists of what each keeper pays.
    pub fn transitions(
        &self,
        tables: &Tables,
        sign: i32,
        payments: &mut Numbering<Vec<i32>>,
        effort: &Effort,
    ) -> Result<Vec<Vec<Transition>>, Error> {
        let mut digits = vec![0; self.sizes.len()];
        let mut transition = |step: &Step, number: usize| {
            self.split(number, &mut digits);
            let (own, boxes) = digits.split_at_mut(self.memory_rules.len());
            let memories =
                self.memory_rules.iter().zip(&*own).map(|(keeper, &digit)| keeper.memories[digit]);
            let memories: Vec<u16> = memories.collect();
            let case = match step.cases[..] {
                [only] => only,
                _ => step.cases[tables.facts.number(&memories, boxes)],
            };
            let mut paid = Vec::new();
            for ((keeper, digit), memory) in self.memory_rules.iter().zip(own).zip(memories) {
                let award = tables.awards[case.awards][keeper.first_award + usize::from(memory)];
                // A memory that is not listed would take more turns than there are.
                *digit = keeper.memories.binary_search(&award.memory).unwrap_or(*digit);
                paid.push(award.points);
            }
            if let Some(place) = step.watched {
                boxes[place] = case.digit;
            }
            Transition {
                memory: self.join(&digits) as u32,
                gain: (sign * (paid.iter().sum::<i32>() + i32::from(case.more_points))) as f32,
                payment: payments.number(paid) as u32,
                more_points: case.more_points,
                next_rolls: case.next_rolls,
                is_allowed: case.is_allowed,
            }
        };
        let count = self.count() as usize;
        let steps = tables.steps.iter().map(|step| {
            effort.check()?;
            Ok((0..count).map(|number| transition(step, number)).collect())
        });
        steps.collect()
    }

    /// Whether filling this box can change the number.
    pub fn is_changed_by(&self, tables: &Tables, index: usize) -> bool {
        tables.steps_of[index].iter().map(|&step| &tables.steps[step]).any(|step| {
            let changes = |awards: &[Award], keeper: &Digit| {
                keeper.memories.iter().any(|&memory| {
                    awards[keeper.first_award + usize::from(memory)].memory != memory
                })
            };
            let mut lists = step.cases.iter().map(|case| &tables.awards[case.awards]);
            step.watched.is_some()
                || lists
                    .any(|awards| self.memory_rules.iter().any(|keeper| changes(awards, keeper)))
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
