//! The expected value of every state, by backward induction.
//!
//! A *layer* is all the states with the same number of boxes filled. A turn always leads to the
//! next layer, so the layers are solved from the fullest cards back, and the states of one layer
//! can be solved in any order. Threads share out a layer's masks. Within a mask, sixteen classes
//! are solved at once, one in each lane.
//!
//! The values must equal those of the plain expectimax in `tests/all/dice_solver.rs`.

use std::sync::atomic::{AtomicU32, AtomicUsize, Ordering::Relaxed};

use kernel::progress::Progress;
use kernel::{Effort, Error};

use super::turn::TurnSolver;
use crate::tables::lanes::LANES;
use crate::tables::states::States;
use crate::tables::{Tables, compile};
use crate::{Card, Dice};

pub const STATE_BYTES: u64 = size_of::<AtomicU32>() as u64;
const STATES_PER_CACHE_LINE: usize = 64 / STATE_BYTES as usize;

pub struct ExpectedValues {
    pub tables: Tables,
    pub states: States,
    /// The first card's filled boxes that rules read, with their points. The values hold only for
    /// cards that have the same.
    assumed: Vec<(usize, Option<u16>)>,
    /// The bits of an `f32`, signed so that more is better. A layer writes its own states and reads
    /// only the next layer's, so the result is the same on any number of threads.
    values: Vec<AtomicU32>,
}

impl ExpectedValues {
    /// Solves the game from `card` on, if so many `bytes_per_state` fit in the memory.
    pub fn new(
        dice: &Dice,
        card: &Card,
        bytes_per_state: u64,
        effort: &Effort,
    ) -> Result<Self, Error> {
        let (tables, states) = compile(dice, card, bytes_per_state, effort)?;
        let open = card.open_boxes();
        effort.check_steps(steps(&tables, &states))?;
        let assumed = tables.reads.points.indices().filter(|&index| !open.has(index));
        let assumed = assumed.map(|index| (index, card.points(index))).collect();
        let values = kernel::allocation::zeroed(states.count())?;
        let solved = Self { tables, states, assumed, values };
        let (shared, own) = (solved.states.bytes(STATE_BYTES), solved.tables.turn_bytes());
        effort.run_within_memory(shared, own, || solved.solve_every_layer(dice, effort))?;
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
                let mut turn = TurnSolver::new(dice, &self.tables);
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

    /// Solves every state that has these boxes filled.
    fn solve(&self, dice: &Dice, turn: &mut TurnSolver, filled: usize) -> Result<(), Error> {
        // The next states lie far apart in memory. Fetch them while the turn is being planned.
        for bit in self.states.open_bits(filled) {
            let next = &self.values[self.states.span(filled | 1 << bit)];
            next.iter().step_by(STATES_PER_CACHE_LINE).for_each(kernel::allocation::prefetch);
        }
        turn.plan.prepare(dice, &self.tables, &self.states, filled)?;
        let (first, classes) =
            (self.states.first_class(filled), self.states.classes(filled).representatives.len());
        for group in 0..classes.div_ceil(LANES) {
            turn.solve(self, group);
            for (length, &value) in turn.plan.lengths.iter().zip(&turn.values) {
                for (class, value) in (group * LANES..classes).zip((value + turn.baseline).0) {
                    let state = self.states.number(first + class, length.rolls);
                    self.values[state].store(value.to_bits(), Relaxed);
                }
            }
        }
        Ok(())
    }

    #[inline(always)]
    pub fn get(&self, state: usize) -> f32 {
        f32::from_bits(self.values[state].load(Relaxed))
    }

    /// Whether [`new`](Self::new) would give just these values, and keep to its limits.
    pub fn are_from(&self, card: &Card, bytes_per_state: u64, effort: &Effort) -> bool {
        let bytes = self.states.bytes(bytes_per_state) + self.tables.turn_bytes();
        self.find(card) == Some((0, 0))
            && bytes <= effort.memory_bytes()
            && effort.check_steps(steps(&self.tables, &self.states)).is_ok()
    }

    /// The mask of `card` and its class within that mask, if it is reachable from the first card.
    pub fn find(&self, card: &Card) -> Option<(usize, usize)> {
        let agrees = self.assumed.iter().all(|&(index, points)| card.points(index) == points);
        self.states.find(&self.tables, card).filter(|_| agrees)
    }

    /// The expected value of such a card.
    pub fn of(&self, card: &Card) -> Option<f64> {
        let (filled, class) = self.find(card)?;
        let state = self.states.number(self.states.first_class(filled) + class, card.rolls);
        Some(self.get(state).into())
    }
}

/// The size of a solve. A step is one keep at one level, for a group of sixteen classes.
fn steps(tables: &Tables, states: &States) -> u64 {
    let groups = (states.class_count() / LANES).max(1 << states.boxes.len()) as u64;
    groups * (tables.most_levels() * tables.graph.keeps().len()) as u64
}
