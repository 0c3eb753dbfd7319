//! The rolls of a turn with some boxes filled, and what may be scored after each.
//!
//! A level is a roll with so many left to come. Its value builds on that of the level below, which
//! has one fewer. Turns of different lengths share their levels for as long as the rules make no
//! difference between them, so a turn of twenty rolls costs one level more than one of nineteen.

use kernel::Error;

use crate::tables::Tables;
use crate::tables::rows::Situation;
use crate::tables::states::States;
use crate::{Boxes, Dice, Offer};

/// So many rolls are scored side by side, so that each comparison need not wait for the last.
pub const BLOCK: usize = 4;

#[derive(Default)]
pub struct Plan {
    pub filled: usize,
    /// The bit of each open box.
    open_bits: Vec<usize>,
    /// Each comes after the one below it.
    pub levels: Vec<Level>,
    /// In rising order of rolls.
    pub starts: Vec<Start>,
    /// The distinct lists of a row for each open box.
    stages: Vec<Vec<usize>>,
    /// Every row of any stage, once, with its box's bit, in the order that the stages need them.
    rows: Vec<(usize, usize)>,
    /// How many blocks the rolls make.
    blocks: usize,
    /// For each stage, each block of rolls and each open box, the outcomes of those rolls.
    options: Vec<[u32; BLOCK]>,
}

/// A number of rolls that the turn can have.
#[derive(Clone, Copy)]
pub struct Start {
    pub rolls: u8,
    /// The level of its first roll, which is the last that it adds.
    pub level: usize,
    /// How many of the plan's rows it and the shorter turns need.
    rows: usize,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Level {
    pub stage: usize,
    /// Which list of rolls may not be rolled again.
    pub stuck: usize,
    pub below: Option<usize>,
}

impl Plan {
    /// Plans the turn with these boxes filled, in the room of the last plan.
    pub fn open(
        &mut self,
        dice: &Dice,
        tables: &Tables,
        states: &States,
        filled: usize,
    ) -> Result<(), Error> {
        let open = states.open(filled);
        self.filled = filled;
        self.open_bits.clear();
        self.open_bits.extend(states.open_bits(filled));
        // In the card's order, which decides between boxes that are worth the same.
        self.open_bits.sort_by_key(|&bit| states.boxes[bit]);
        self.levels.clear();
        self.starts.clear();
        self.stages.clear();
        self.rows.clear();
        let is_numbered = tables.read.roll_number || tables.stuck.len() > 1;
        for &rolls in &tables.turn_rolls[filled.count_ones() as usize] {
            let shorter = self.starts.last().filter(|_| !is_numbered);
            let (shared, mut below) =
                shorter.map_or((0, None), |start| (start.rolls, Some(start.level)));
            for left in shared..rolls {
                let stage = match below {
                    Some(_) if tables.rolls_are_alike() => 0,
                    _ => self.stage(tables, Situation::new(open, rolls - left, left))?,
                };
                let stuck =
                    tables.stuck_after[if left == 0 { 0 } else { usize::from(rolls - left) }];
                below = Some(number(&mut self.levels, Level { stage, stuck, below }));
            }
            self.starts.extend(below.map(|level| Start { rolls, level, rows: self.rows.len() }));
        }
        self.list_options(dice, tables, open)
    }

    fn stage(&mut self, tables: &Tables, situation: Situation) -> Result<usize, Error> {
        let rows = situation.open.indices().map(|index| tables.row(index, situation));
        let rows = rows.collect::<Option<Vec<_>>>().ok_or_else(|| {
            Error::Input("a rule reads other parts of a turn when it is asked again".into())
        })?;
        for (column, (&row, &bit)) in rows.iter().zip(&self.open_bits).enumerate() {
            if self.stages.iter().all(|stage| stage[column] != row) {
                self.rows.push((row, bit));
            }
        }
        Ok(number(&mut self.stages, rows))
    }

    fn list_options(&mut self, dice: &Dice, tables: &Tables, open: Boxes) -> Result<(), Error> {
        let (width, blocks) = (self.open_bits.len(), tables.lattice.rolls().len().div_ceil(BLOCK));
        self.blocks = blocks;
        let offers = joker_offers(dice, tables, open)?;
        self.options.resize(self.stages.len() * blocks * width, [0; BLOCK]);
        for (stage, options) in
            self.stages.iter().zip(self.options.chunks_exact_mut(blocks * width))
        {
            for ((column, &number), index) in stage.iter().enumerate().zip(open.indices()) {
                let (row, first) = (&tables.rows[number], tables.first_outcome[number] as u32);
                for (block, outcomes) in options.chunks_exact_mut(width).zip(&row.ordinary) {
                    block[column] = outcomes.map(|outcome| first + outcome);
                }
                for (joker, (&(roll, _), offer)) in tables.jokers.iter().zip(&offers).enumerate() {
                    let option = &mut options[roll / BLOCK * width + column][roll % BLOCK];
                    if !offer.allowed.has(index) {
                        *option = first + row.not_offered[joker];
                    } else if offer.in_full.has(index) {
                        *option = first + row.in_full[joker];
                    }
                }
            }
            if dice.restrictions.is_empty() {
                for (&(roll, _), offer) in tables.jokers.iter().zip(&offers) {
                    let block = &mut options[roll / BLOCK * width..][..width];
                    leave_only(offer.allowed, open, block, roll % BLOCK);
                }
            }
        }
        Ok(())
    }

    /// The longest turn of no more than so many `rolls`.
    #[inline(always)]
    pub fn start(&self, rolls: u8) -> Start {
        self.starts[self.starts.partition_point(|start| start.rolls <= rolls).max(1) - 1]
    }

    /// The levels of the turns of up to `most_rolls`.
    #[inline(always)]
    pub fn levels(&self, most_rolls: u8) -> &[Level] {
        &self.levels[..=self.start(most_rolls).level]
    }

    /// Their rows, each with its box's bit.
    #[inline(always)]
    pub fn rows(&self, most_rolls: u8) -> &[(usize, usize)] {
        &self.rows[..self.start(most_rolls).rows]
    }

    /// For each block of rolls, their outcomes in each open box.
    #[inline(always)]
    pub fn blocks(&self, stage: usize) -> impl Iterator<Item = &[[u32; BLOCK]]> {
        let width = self.open_bits.len();
        self.options[stage * self.blocks * width..][..self.blocks * width].chunks_exact(width)
    }

    /// One roll's outcome in each open box.
    #[inline(always)]
    pub fn options(&self, stage: usize, roll: usize) -> impl Iterator<Item = usize> + Clone {
        let width = self.open_bits.len();
        let block = &self.options[(stage * self.blocks + roll / BLOCK) * width..][..width];
        block.iter().map(move |outcomes| outcomes[roll % BLOCK] as usize)
    }

    /// Whether each level is just above the one before it.
    pub fn is_a_chain(&self) -> bool {
        self.levels.iter().enumerate().all(|(index, level)| level.below == index.checked_sub(1))
    }
}

/// The index of `item`, which is added if it is new. It is most often one of the last.
fn number<T: PartialEq>(items: &mut Vec<T>, item: T) -> usize {
    items.iter().rposition(|other| *other == item).unwrap_or_else(|| {
        items.push(item);
        items.len() - 1
    })
}

fn joker_offers(dice: &Dice, tables: &Tables, open: Boxes) -> Result<Vec<Offer>, Error> {
    let ask = || Vec::from_iter(tables.jokers.iter().map(|(_, roll)| dice.offer(roll, open)));
    let offers = ask();
    match dice.joker.as_ref().filter(|_| ask() != offers) {
        Some(joker) => {
            Err(Error::contract(joker.id, "it makes two different offers for one roll and card"))
        }
        None => Ok(offers),
    }
}

/// Has each box that is not `allowed` repeat the outcome of one that is, so that none need be skipped.
fn leave_only(allowed: Boxes, open: Boxes, block: &mut [[u32; BLOCK]], roll: usize) {
    let Some(first) = open.indices().position(|index| allowed.has(index)) else { return };
    for (column, _) in open.indices().enumerate().filter(|(_, index)| !allowed.has(*index)) {
        block[column][roll] = block[first][roll];
    }
}
