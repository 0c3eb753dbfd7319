//! The points still to come from every state, worked out from the last turn back.

use std::sync::atomic::{AtomicU32, AtomicUsize, Ordering::Relaxed};

use super::lanes::LANES;
use super::states::States;
use super::tables::Tables;
use super::turn::Turn;
use crate::{Card, Dice};
use kernel::{Effort, Error};

pub const STATE_BYTES: u64 = size_of::<AtomicU32>() as u64;

pub struct Values {
    pub states: States,
    /// The bits of an `f32`. A layer writes its own states and reads only the next layer's, so
    /// the result is the same on any number of threads.
    values: Vec<AtomicU32>,
}

impl Values {
    pub fn new(
        dice: &Dice,
        tables: &Tables,
        states: States,
        effort: &Effort,
    ) -> Result<Self, Error> {
        let values = kernel::memory::zeroed(states.count())?;
        let (solved, mut done) = (Self { states, values }, 0);
        for count in (0..solved.states.boxes.len()).rev() {
            let layer = solved.states.layer(count);
            // Masks differ much in their work, so each thread takes one at a time.
            let taken = AtomicUsize::new(0);
            let threads = rayon::broadcast(|_| {
                let mut turn = Turn::new(tables);
                let mut masks = std::iter::from_fn(|| layer.get(taken.fetch_add(1, Relaxed)));
                masks.try_for_each(|&filled| solved.solve(dice, tables, &mut turn, filled))
            });
            threads.into_iter().collect::<Result<(), _>>()?;
            done += layer.len();
            effort.report(
                "valuing every card",
                Some(done as f64 / (solved.states.boxes.len() as f64).exp2()),
            );
        }
        Ok(solved)
    }

    fn solve(
        &self,
        dice: &Dice,
        tables: &Tables,
        turn: &mut Turn,
        filled: usize,
    ) -> Result<(), Error> {
        let (offers, open) = (turn.open(dice, &self.states, filled), self.states.open(filled));
        let changes_its_mind = tables
            .jokers
            .iter()
            .zip(offers)
            .any(|((_, roll), offer)| dice.offer(roll, open) != offer);
        if let Some(joker) = dice.joker.as_ref().filter(|_| changes_its_mind) {
            return Err(Error::contract(
                joker.id,
                "it makes two different offers for one roll and card",
            ));
        }
        let lanes =
            &self.values[self.states.first(filled)..][..self.states.key(filled).memories.len()];
        for (group, slots) in lanes.chunks(LANES).enumerate() {
            let value = turn.value(self, group, dice.rolls);
            slots
                .iter()
                .zip(value.0)
                .for_each(|(slot, value)| slot.store(value.to_bits(), Relaxed));
        }
        Ok(())
    }

    pub fn get(&self, state: usize) -> f32 {
        f32::from_bits(self.values[state].load(Relaxed))
    }

    /// The points still to come on `card`, if it can arise from the first card.
    pub fn of(&self, card: &Card) -> Option<f64> {
        self.states
            .find(card)
            .map(|(filled, lane)| self.get(self.states.first(filled) + lane).into())
    }
}
