//! Which needs are worth solving for. A *need* is how many more points it takes to reach a target.
//!
//! A state can only be reached with some needs, since its filled boxes hold only so much. Of those,
//! the smallest are sure to be met and the largest cannot be. Only the rest need a chance worked out.

use std::collections::BTreeMap;

use kernel::progress::Progress;
use kernel::{Effort, Error};

use crate::tables::Tables;
use crate::tables::lanes::LANES;
use crate::tables::states::States;

/// The lowest and the highest of some numbers.
#[derive(Clone, Copy)]
struct Span(i32, i32);

impl Span {
    /// It is far enough from the ends of `i32` to be added to.
    const EMPTY: Self = Self(i32::MAX / 4, i32::MIN / 4);

    fn take_in(&mut self, low: i32, high: i32) {
        *self = Self(self.0.min(low), self.1.max(high));
    }
}

/// The needs of each lane, by its place among those of all masks.
pub struct Needs(Vec<Span>);

impl Needs {
    pub const LANE_BYTES: u64 = 2 * size_of::<Span>() as u64;

    /// For a first card with this `need`. Points are multiplied by `sign`, so that more is better.
    pub fn new(
        tables: &Tables,
        states: &States,
        sign: i32,
        need: i32,
        effort: &Effort,
    ) -> Result<Self, Error> {
        let mut points = vec![BTreeMap::new(); tables.steps_of.len()];
        for row in &tables.rows {
            for outcome in &row.outcomes {
                let scored = sign * i32::from(outcome.points);
                points[row.index]
                    .entry(outcome.step)
                    .or_insert(Span::EMPTY)
                    .take_in(scored, scored);
            }
        }
        let points = Vec::from_iter(points.into_iter().map(Vec::from_iter));
        let (fills, full) = (Fills { states, points }, (1 << states.boxes.len()) - 1);
        let progress = Progress::new(effort, "finding what each card needs", 2 * full as u64);

        let mut needs = vec![Span::EMPTY; states.lanes()];
        needs[states.first(0)] = Span(need, need);
        for filled in 0..full {
            fills.each(filled, |from, to, gain| {
                let Span(low, high) = needs[from];
                needs[to].take_in(low - gain.1, high - gain.0);
            });
            progress.advance(1)?;
        }
        let mut to_come = vec![Span::EMPTY; states.lanes()];
        to_come[states.first(full)..][..states.key(full).memories.len()].fill(Span(0, 0));
        for filled in (0..full).rev() {
            fills.each(filled, |from, to, gain| {
                let Span(least, most) = to_come[to];
                to_come[from].take_in(least + gain.0, most + gain.1);
            });
            progress.advance(1)?;
        }
        for (need, Span(least, most)) in needs.iter_mut().zip(to_come) {
            *need = Span(need.0.max(least + 1), need.1.min(most));
        }
        Ok(Self(needs))
    }

    /// A lane's lowest need that is in doubt, and how many groups of sixteen it takes to cover them all.
    pub fn of(&self, lane: usize) -> (i32, usize) {
        let Span(low, high) = self.0[lane];
        (low, ((high - low + 1).max(0) as usize).div_ceil(LANES))
    }
}

struct Fills<'a> {
    states: &'a States,
    /// For each box, each of its steps with the points that can go with it.
    points: Vec<Vec<(usize, Span)>>,
}

impl Fills<'_> {
    /// Calls `visit` with each lane of a mask, each lane that a turn can lead to, and what it can gain.
    fn each(&self, filled: usize, mut visit: impl FnMut(usize, usize, Span)) {
        let states = self.states;
        for bit in states.open_bits(filled) {
            let (first, lane_of) =
                (states.first(filled | 1 << bit), &states.key(filled | 1 << bit).lane_of);
            for &(step, points) in &self.points[states.boxes[bit]] {
                for (lane, &memory) in (states.first(filled)..).zip(&states.key(filled).memories) {
                    let to = states.steps[step][memory as usize];
                    let (next, gain) =
                        (first + usize::from(lane_of[to.memory as usize]), to.gain as i32);
                    visit(lane, next, Span(points.0 + gain, points.1 + gain));
                }
            }
        }
    }
}
