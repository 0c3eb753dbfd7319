//! The points still to come from every state, worked out from the last turn back.

use std::sync::atomic::{AtomicU32, AtomicUsize, Ordering::Relaxed};

use kernel::progress::Progress;
use kernel::{Effort, Error};

use crate::search::turn::Turn;
use crate::tables::Tables;
use crate::tables::lanes::LANES;
use crate::tables::states::States;
use crate::{Card, Dice};

pub const STATE_BYTES: u64 = size_of::<AtomicU32>() as u64;
const STATES_A_CACHE_LINE: usize = 64 / STATE_BYTES as usize;

pub struct Values {
    pub tables: Tables,
    pub states: States,
    /// The filled boxes whose points the rules read, with those points.
    assumed: Vec<(usize, Option<u16>)>,
    /// The bits of an `f32`, turned so that more is better. A layer writes its own states and reads
    /// only the next layer's, so the result is the same on any number of threads.
    values: Vec<AtomicU32>,
}

/// Asks the rules about every game from `card` on, and numbers its states, if so many
/// `bytes_a_state` fit in the memory.
pub fn lay_out(
    dice: &Dice,
    card: &Card,
    bytes_a_state: u64,
    effort: &Effort,
) -> Result<(Tables, States), Error> {
    let turns = card.open_boxes().count();
    let masks = (turns as f64).exp2();
    effort.check_memory(&format!("{masks:.0} states or more"), masks * bytes_a_state as f64)?;
    let tables = Tables::new(dice, card, turns, effort)?;
    let states = States::new(dice, &tables, card, bytes_a_state, effort)?;
    Ok((tables, states))
}

impl Values {
    /// Solves the game from `card` on, if so many `bytes_a_state` fit in the memory.
    pub fn new(
        dice: &Dice,
        card: &Card,
        bytes_a_state: u64,
        effort: &Effort,
    ) -> Result<Self, Error> {
        let (tables, states) = lay_out(dice, card, bytes_a_state, effort)?;
        let open = card.open_boxes();
        // A step is the value of one keep at one level, for a group of lanes.
        let groups = (states.lanes() / LANES).max(1 << open.count()) as u64;
        effort
            .check_steps(groups * (tables.most_levels() * tables.lattice.keeps().len()) as u64)?;
        let assumed = tables.read.points.indices().filter(|&index| !open.has(index));
        let assumed = assumed.map(|index| (index, card.points(index))).collect();
        let values = kernel::memory::zeroed(states.count())?;
        let solved = Self { tables, states, assumed, values };
        let (shared, own) = (solved.states.bytes(STATE_BYTES), Turn::bytes(&solved.tables));
        effort.run_with_room(shared, own, || solved.solve_every_layer(dice, effort))?;
        Ok(solved)
    }

    fn solve_every_layer(&self, dice: &Dice, effort: &Effort) -> Result<(), Error> {
        let boxes = self.states.boxes.len();
        let progress = Progress::new(effort, "valuing every card", (1 << boxes) - 1);
        for count in (0..boxes).rev() {
            let layer = self.states.layer(count);
            // Masks differ much in their work, so each thread takes one at a time.
            let taken = AtomicUsize::new(0);
            let threads = rayon::broadcast(|_| {
                let mut turn = Turn::new(dice, &self.tables);
                let mut masks = std::iter::from_fn(|| layer.get(taken.fetch_add(1, Relaxed)));
                masks.try_for_each(|&filled| {
                    self.solve(dice, &mut turn, filled)?;
                    progress.advance(1)
                })
            });
            dice.monitor.checked(threads.into_iter().collect::<Result<(), _>>())?;
        }
        Ok(())
    }

    fn solve(&self, dice: &Dice, turn: &mut Turn, filled: usize) -> Result<(), Error> {
        // The states that the turn leads to lie far apart, and arrive while it is planned.
        for bit in self.states.open_bits(filled) {
            let next = &self.values[self.states.span(filled | 1 << bit)];
            next.iter().step_by(STATES_A_CACHE_LINE).for_each(kernel::memory::prefetch);
        }
        turn.plan.open(dice, &self.tables, &self.states, filled)?;
        let (first, lanes) = (self.states.first(filled), self.states.key(filled).memories.len());
        for group in 0..lanes.div_ceil(LANES) {
            turn.solve(self, group);
            for (start, &value) in turn.plan.starts.iter().zip(&turn.values) {
                for (lane, value) in (group * LANES..lanes).zip((value + turn.baseline).0) {
                    self.values[self.states.number(first + lane, start.rolls)]
                        .store(value.to_bits(), Relaxed);
                }
            }
        }
        Ok(())
    }

    #[inline(always)]
    pub fn get(&self, state: usize) -> f32 {
        f32::from_bits(self.values[state].load(Relaxed))
    }

    /// The mask and the lane of `card`, if it can arise from the first card.
    pub fn find(&self, card: &Card) -> Option<(usize, usize)> {
        let agrees = self.assumed.iter().all(|&(index, points)| card.points(index) == points);
        self.states.find(&self.tables, card).filter(|_| agrees)
    }

    /// The value of such a card.
    pub fn of(&self, card: &Card) -> Option<f64> {
        let (filled, lane) = self.find(card)?;
        Some(self.get(self.states.number(self.states.first(filled) + lane, card.rolls)).into())
    }
}
