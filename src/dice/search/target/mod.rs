//! Perfect play for the best chance of reaching a total.
//!
//! A state has a chance for each number of points that it may still need ([`Needs`]), which makes a
//! curve. The curves are worked out from the last turn back, as values are. They are a hundred times
//! as large, so only two turns' worth are kept at once.

pub(crate) mod curves;
pub(crate) mod gaps;

use kernel::progress::Progress;
use kernel::{Effort, Error};
use rayon::prelude::*;

use crate::search::target::curves::{Curves, Layer};
use crate::search::target::gaps::Needs;
use crate::search::turn::Turn;
use crate::search::values::lay_out;
use crate::tables::Tables;
use crate::tables::lanes::LANES;
use crate::tables::states::States;
use crate::{Card, Dice};

/// No card can gain as much, or lose it.
const OUT_OF_REACH: i64 = 1 << 28;

/// The chances after the next turn of one card.
pub struct Chances<'a> {
    dice: &'a Dice,
    target: i64,
    tables: Tables,
    states: States,
    next: Layer,
}

impl<'a> Chances<'a> {
    /// The `card` must have an open box.
    pub fn new(dice: &'a Dice, card: &Card, target: i64, effort: &Effort) -> Result<Self, Error> {
        let (tables, states) = lay_out(dice, card, Needs::LANE_BYTES, effort)?;
        let needs =
            Needs::new(&tables, &states, dice.goals.best.sign(), need(dice, card, target), effort)?;
        let full = (1 << states.boxes.len()) - 1;
        let next =
            Layer { masks: vec![full], curves: vec![Curves::new(states.count_with(full), 0)] };
        let mut chances = Self { dice, target, tables, states, next };
        let (work, bytes) = chances.check_memory(&needs, effort)?;
        let progress = Progress::new(effort, "finding every card's chances", work);
        let own_bytes = Turn::bytes(&chances.tables);
        effort.run_with_room(bytes, own_bytes, || chances.solve_every_layer(&needs, &progress))?;
        Ok(chances)
    }

    fn solve_every_layer(&mut self, needs: &Needs, progress: &Progress) -> Result<(), Error> {
        for count in (1..self.states.boxes.len()).rev() {
            let masks = self.states.layer(count);
            let room = || Turn::new(self.dice, &self.tables);
            let curves = masks.par_iter().map_init(room, |turn, &filled| {
                let size = self.size(needs, filled);
                progress.advance(size as u64)?;
                self.solve(turn, needs, filled, size)
            });
            let curves = self.dice.monitor.checked(curves.collect())?;
            self.next = Layer { masks, curves };
        }
        Ok(())
    }

    /// How many numbers the curves take that have these boxes filled.
    fn size(&self, needs: &Needs, filled: usize) -> usize {
        let lanes = (self.states.first(filled)..).take(self.states.key(filled).memories.len());
        let turns = self.tables.turn_rolls[filled.count_ones() as usize].len();
        turns * lanes.map(|lane| Curves::room(needs.of(lane).1)).sum::<usize>()
    }

    /// Returns how many numbers there are to work out, and the most bytes that they take at once.
    fn check_memory(&self, needs: &Needs, effort: &Effort) -> Result<(u64, u64), Error> {
        let mut layers = vec![0.0; self.states.boxes.len() + 1];
        for filled in 1..(1_usize << self.states.boxes.len()) - 1 {
            // Each state's place takes the room of three numbers.
            layers[filled.count_ones() as usize] +=
                (self.size(needs, filled) + 3 * self.states.count_with(filled)) as f64;
        }
        let at_once = layers.windows(2).map(|pair| pair[0] + pair[1]).fold(0.0, f64::max);
        let bytes = at_once * size_of::<f32>() as f64
            + (self.states.lanes() as u64 * Needs::LANE_BYTES + self.states.index_bytes) as f64;
        let size = format!("{at_once:.0} chances at once");
        effort.check_memory(&size, bytes + Turn::bytes(&self.tables) as f64)?;
        Ok((layers.iter().sum::<f64>() as u64, bytes as u64))
    }

    fn solve(
        &self,
        turn: &mut Turn,
        needs: &Needs,
        filled: usize,
        size: usize,
    ) -> Result<Curves, Error> {
        let states = &self.states;
        turn.plan.open(self.dice, &self.tables, states, filled)?;
        let mut curves = Curves::new(states.count_with(filled), size);
        let mut by_start = vec![Vec::new(); turn.plan.starts.len()];
        for (lane, &memory) in states.key(filled).memories.iter().enumerate() {
            let (lowest, groups) = needs.of(states.first(filled) + lane);
            for need in (lowest..).step_by(LANES).take(groups) {
                turn.solve_for_need(states, &self.next, memory, need, false);
                by_start.iter_mut().zip(&turn.values).for_each(|(curve, &group)| curve.push(group));
            }
            for (start, curve) in turn.plan.starts.iter().zip(&mut by_start) {
                curves.set(states.number(lane, start.rolls), lowest, curve);
                curve.clear();
            }
        }
        Ok(curves)
    }

    /// The first card's turn, whose first lane has its chances.
    pub fn first_turn(&self, card: &Card) -> Result<Turn<'_>, Error> {
        let (mut turn, need) =
            (Turn::new(self.dice, &self.tables), need(self.dice, card, self.target));
        turn.plan.open(self.dice, &self.tables, &self.states, 0)?;
        turn.solve_for_need(&self.states, &self.next, self.states.key(0).memories[0], need, true);
        Ok(turn)
    }

    /// The chance of a `card` that has one more box filled than the first.
    pub fn of(&self, card: &Card) -> Option<f64> {
        let (filled, lane) = self.states.find(&self.tables, card)?;
        let curve = self.next.of(filled).get(self.states.number(lane, card.rolls));
        Some(curve.from(need(self.dice, card, self.target)).0[0].into())
    }
}

/// How much `card` has still to gain, where more is better.
pub fn need(dice: &Dice, card: &Card, target: i64) -> i32 {
    let gap = target.saturating_sub(card.score()).clamp(-OUT_OF_REACH, OUT_OF_REACH);
    dice.goals.best.sign() * gap as i32
}
