//! Everything that the boxes and bonuses have to say, asked once and checked.

use std::ops::Range;

use super::lattice::Lattice;
use crate::{Award, Dice, Fill, Roll};
use kernel::Error;
use kernel::numbering::Numbering;

const MOST_MEMORY: u16 = 4096;

pub struct Tables {
    pub lattice: Lattice,
    pub boxes: Vec<BoxTable>,
    /// The distinct results of filling a box, a box at a time and in order of step.
    pub outcomes: Vec<Outcome>,
    /// The distinct things that a fill does to the bonuses: each one's award for each memory.
    pub steps: Vec<Vec<Vec<Award>>>,
    /// How many values each bonus's memory takes.
    pub memories: Vec<u16>,
    /// The rolls that can be jokers, each with its number among the rolls.
    pub jokers: Vec<(usize, Roll)>,
}

pub struct BoxTable {
    pub outcomes: Range<usize>,
    /// The steps of those outcomes.
    pub steps: Vec<usize>,
    /// The outcome of each roll, and of each of the jokers when it scores in full.
    pub ordinary: Vec<u32>,
    pub in_full: Vec<u32>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Outcome {
    pub step: usize,
    pub points: u16,
}

impl Tables {
    pub fn new(dice: &Dice) -> Result<Self, Error> {
        if let Some(bonus) =
            dice.bonuses.iter().find(|bonus| !(1..=MOST_MEMORY).contains(&bonus.memory()))
        {
            return Err(Error::contract(
                bonus.id,
                format!("a memory takes from 1 to {MOST_MEMORY} values"),
            ));
        }
        let lattice = Lattice::new(dice.count);
        let rolls = &lattice.keeps[lattice.rolls()];
        let jokers: Vec<_> =
            rolls.iter().copied().enumerate().filter(|(_, roll)| dice.is_joker(roll)).collect();
        let (mut boxes, mut outcomes, mut steps) = (Vec::new(), Vec::new(), Numbering::default());
        for index in 0..dice.boxes.len() {
            let fills = rolls
                .iter()
                .map(|&roll| (roll, false))
                .chain(jokers.iter().map(|&(_, roll)| (roll, true)));
            let results = fills.map(|(roll, in_full)| {
                let fill = dice.fill_as(index, roll, in_full);
                if fill.points != dice.points(index, &roll, in_full) {
                    return Err(Error::contract(
                        dice.boxes[index].rule,
                        format!("it gives {roll} two different scores"),
                    ));
                }
                Ok(Outcome { step: steps.number(step(dice, &fill)?), points: fill.points })
            });
            boxes.push(BoxTable::new(
                &results.collect::<Result<Vec<_>, _>>()?,
                rolls.len(),
                &mut outcomes,
            ));
        }
        let memories = dice.bonuses.iter().map(|bonus| bonus.memory()).collect();
        Ok(Self { lattice, boxes, outcomes, steps: steps.into_items(), memories, jokers })
    }

    /// Whether filling this box can change what a bonus remembers.
    pub fn is_remembered(&self, index: usize) -> bool {
        let mut rows = self.boxes[index].steps.iter().flat_map(|&step| &self.steps[step]);
        rows.any(|awards| awards.iter().zip(0..).any(|(award, memory)| award.memory != memory))
    }
}

impl BoxTable {
    fn new(results: &[Outcome], rolls: usize, outcomes: &mut Vec<Outcome>) -> Self {
        let mut distinct = results.to_vec();
        distinct.sort();
        distinct.dedup();
        let first = outcomes.len();
        outcomes.extend(&distinct);
        let number = |result| (first + distinct.partition_point(|other| other < result)) as u32;
        let mut ordinary: Vec<u32> = results.iter().map(number).collect();
        let steps = distinct.chunk_by(|a, b| a.step == b.step).map(|same| same[0].step).collect();
        Self {
            outcomes: first..outcomes.len(),
            steps,
            in_full: ordinary.split_off(rolls),
            ordinary,
        }
    }
}

fn step(dice: &Dice, fill: &Fill) -> Result<Vec<Vec<Award>>, Error> {
    let rows = dice.bonuses.iter().map(|bonus| {
        let (size, Fill { roll, name, .. }) = (bonus.memory(), fill);
        let awards: Vec<Award> = (0..size).map(|memory| bonus.award(memory, fill)).collect();
        if let Some(Award { memory, .. }) = awards.iter().find(|award| award.memory >= size) {
            let reason = format!(
                "its memory is declared as 0 to {}, but {name}:{roll} makes it {memory}",
                size - 1
            );
            return Err(Error::contract(bonus.id, reason));
        }
        if awards.iter().zip(0..).any(|(award, memory)| *award != bonus.award(memory, fill)) {
            return Err(Error::contract(
                bonus.id,
                format!("it gives {name}:{roll} two different awards"),
            ));
        }
        Ok(awards)
    });
    rows.collect()
}
