//! Everything that the rules have to say of the games that can follow one card.

pub(crate) mod audit;
mod compiler;
pub(crate) mod inputs;
pub(crate) mod keeps;
pub(crate) mod lanes;
pub(crate) mod memory;
pub(crate) mod plan;
pub(crate) mod rows;
pub(crate) mod states;

use std::collections::BTreeSet;

use kernel::numbering::Numbering;
use kernel::{Effort, Error, limits};

use crate::roles::reads::ReadSet;
use crate::tables::compiler::Asker;
use crate::tables::inputs::Facts;
use crate::tables::keeps::Lattice;
use crate::tables::rows::{Row, RowIndex, Situation, Step};
use crate::{Award, Boxes, Card, Dice, Roll};

const MOST_COMBINATIONS: usize = 1 << 16;
/// How often the rules are asked afresh, each time knowing more of what they read.
const MOST_ROUNDS: usize = 20;

pub struct Tables {
    pub lattice: Lattice,
    /// The rolls that can be jokers, each with its number among the rolls.
    pub jokers: Vec<(usize, Roll)>,
    pub facts: Facts,
    /// Everything that any rule reads.
    pub read: ReadSet,
    index: Vec<RowIndex>,
    pub rows: Vec<Row>,
    /// Where each row's outcomes begin, when all are numbered together. The last is their count.
    pub first_outcome: Vec<usize>,
    pub steps: Vec<Step>,
    /// The steps of each box, in any of its rows.
    pub steps_of: Vec<Vec<usize>>,
    pub awards: Vec<Vec<Award>>,
    /// For each number of turns from now, how many rolls that turn can have, in rising order.
    pub turn_rolls: Vec<Vec<u8>>,
    /// The distinct lists of rolls that may not be rolled again, and which holds after each roll.
    pub stuck: Vec<Vec<usize>>,
    pub stuck_after: Vec<usize>,
}

impl Tables {
    /// Asks about so many `turns` from `card` on.
    pub fn new(dice: &Dice, card: &Card, turns: usize, effort: &Effort) -> Result<Self, Error> {
        let lattice = Lattice::new(dice.count, dice.faces);
        let rolls = &lattice.keeps()[lattice.rolls()];
        let jokers: Vec<_> =
            rolls.iter().copied().enumerate().filter(|(_, roll)| dice.is_joker(roll)).collect();
        let mut facts = Facts::default();
        for _ in 0..MOST_ROUNDS {
            let mut asker = Asker::new(dice, card, rolls, &jokers, &facts, effort)?;
            let turn_rolls = ask_every_turn(&mut asker, card, turns)?;
            let found = Facts::new(dice, card, asker.read, &asker.scores);
            if found != facts {
                limits::check(
                    "different cards for the rules to read",
                    found.count(),
                    MOST_COMBINATIONS,
                )?;
                facts = found;
                continue;
            }
            let Asker { index, rows, steps, awards, read, .. } = asker;
            let rows = rows.into_items();
            let most_rolls = turn_rolls.iter().flatten().copied().max().unwrap_or(1);
            let (stuck, stuck_after) = stuck_rolls(dice, rolls, most_rolls);
            let mut first_outcome = vec![0];
            for row in &rows {
                first_outcome.push(first_outcome[first_outcome.len() - 1] + row.outcomes.len());
            }
            return Ok(Self {
                steps_of: index.iter().map(|index| steps_in(index, &rows)).collect(),
                steps: steps.into_items(),
                awards: awards.into_items(),
                lattice,
                jokers,
                facts,
                read,
                index,
                rows,
                first_outcome,
                turn_rolls,
                stuck,
                stuck_after,
            });
        }
        Err(Error::Limit(
            "too large to solve: boxes' scores build on each other without end".into(),
        ))
    }

    /// The number of a box's row.
    pub fn row(&self, index: usize, situation: Situation) -> Option<usize> {
        self.index[index].find(situation).map(|(row, _)| row)
    }

    /// The most levels that the plan of any turn can have.
    pub fn most_levels(&self) -> usize {
        let levels = self.turn_rolls.iter().map(|starts| {
            let rolls = starts.iter().map(|&rolls| usize::from(rolls));
            if self.rolls_are_alike() { rolls.max().unwrap_or(0) } else { rolls.sum() }
        });
        levels.max().unwrap_or(0)
    }

    /// Whether every roll of a turn has the same rows, and may be rolled again.
    pub fn rolls_are_alike(&self) -> bool {
        !self.read.roll_number && !self.read.rolls_left && self.stuck.iter().all(Vec::is_empty)
    }
}

/// Covers every situation that can arise, and returns how many rolls each turn can have.
fn ask_every_turn(asker: &mut Asker, card: &Card, turns: usize) -> Result<Vec<Vec<u8>>, Error> {
    let open: Vec<usize> = card.open_boxes().indices().collect();
    let mut turn_rolls = vec![vec![card.rolls]];
    for filled in 0..turns {
        for &index in &open {
            let others: Vec<_> = open.iter().copied().filter(|&other| other != index).collect();
            for left_open in choices(&others, others.len() - filled) {
                ask_every_roll(asker, index, left_open.with(index), &turn_rolls[filled])?;
                if !asker.index[index].reads_openness() {
                    break;
                }
            }
        }
        turn_rolls.push(Vec::from_iter(asker.next_rolls.iter().copied()));
    }
    Ok(turn_rolls)
}

/// Covers each roll of turns that have any of these numbers of `rolls`.
fn ask_every_roll(asker: &mut Asker, index: usize, open: Boxes, rolls: &[u8]) -> Result<(), Error> {
    for left in 0..rolls[rolls.len() - 1] {
        for number in rolls.iter().filter(|&&rolls| rolls > left).map(|rolls| rolls - left) {
            if !asker.cover(index, Situation::new(open, number, left))?.roll_number {
                break;
            }
        }
    }
    Ok(())
}

/// Every way to choose `count` of `boxes`.
fn choices(boxes: &[usize], count: usize) -> impl Iterator<Item = Boxes> {
    let first = (1_u64 << count) - 1;
    // The next larger number with as many bits set, by Gosper's hack.
    let next = |&bits: &u64| {
        let raised = bits + (bits & bits.wrapping_neg());
        (bits != 0).then(|| raised | (raised ^ bits) >> 2 >> bits.trailing_zeros())
    };
    let chosen =
        std::iter::successors(Some(first), next).take_while(|bits| bits >> boxes.len() == 0);
    chosen.map(|bits| {
        Boxes::of((0..boxes.len()).filter(|bit| bits >> bit & 1 == 1).map(|bit| boxes[bit]))
    })
}

fn steps_in(index: &RowIndex, rows: &[Row]) -> Vec<usize> {
    let outcomes = index.rows().flat_map(|row| &rows[row].outcomes);
    Vec::from_iter(BTreeSet::from_iter(outcomes.map(|outcome| outcome.step)))
}

fn stuck_rolls(dice: &Dice, rolls: &[Roll], most_rolls: u8) -> (Vec<Vec<usize>>, Vec<usize>) {
    let mut lists = Numbering::default();
    let after = (0..=most_rolls).map(|number| {
        let is_stuck = |&roll: &usize| {
            (1..most_rolls).contains(&number)
                && dice.reroll_forbidden_by(&rolls[roll], number).is_some()
        };
        lists.number(Vec::from_iter((0..rolls.len()).filter(is_stuck)))
    });
    let after = after.collect();
    (lists.into_items(), after)
}
