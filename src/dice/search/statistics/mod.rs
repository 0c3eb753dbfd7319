//! What perfect play leads to, found by carrying the chance of each state forwards.
//!
//! The value of a game so far is a martingale, so the variance of the final score is the sum of
//! each turn's variance. Everything is exact but the distribution of scores, for which a sample of
//! games rides along. Sums are whole numbers, so the order of threads cannot change them.

pub(crate) mod forward;
pub(crate) mod sums;

use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use kernel::progress::Progress;
use kernel::{Effort, Error, Random, Solution};
use rayon::prelude::*;

use crate::search::statistics::forward::Flow;
use crate::search::statistics::sums::{CERTAIN, SAMPLE, Sample, Scored, Sums, distribution};
use crate::search::turn::Turn;
use crate::search::values::Values;
use crate::tables::lanes::{LANES, Lanes};
use crate::{Card, Dice};

pub const STATE_BYTES: u64 = size_of::<AtomicU64>() as u64;
/// Each task sets up its own room, so it should have some masks to work on.
const MASKS_A_TASK: usize = 16;
/// A state that is met less than once in 10^13 games is not followed. All such states together
/// cannot show in a figure's four decimals.
const NEGLIGIBLE: u64 = (CERTAIN / 1e13) as u64;

/// A way for a turn to end.
struct Ending {
    outcome: usize,
    /// The chance of this or an earlier ending.
    so_far: f32,
    /// The state that it leads to, and what it scores.
    gain: Sample,
}

/// An outcome that some lane of a group may choose.
struct Chosen {
    /// Its place among all outcomes.
    number: usize,
    /// The open box that it fills.
    bit: usize,
    step: usize,
    points: u16,
}

struct Pass<'a> {
    dice: &'a Dice,
    values: &'a Values,
    chances: Vec<AtomicU64>,
    progress: Progress<'a>,
}

/// Adds every figure but the value to `solution`.
pub fn add_to(
    solution: Solution,
    dice: &Dice,
    values: &Values,
    card: &Card,
    effort: &Effort,
) -> Result<Solution, Error> {
    let states = &values.states;
    let progress = Progress::new(effort, "following perfect play", (1 << states.boxes.len()) - 1);
    let pass = Pass { dice, values, chances: kernel::memory::zeroed(states.count())?, progress };
    pass.chances[states.number(states.first(0), card.rolls)].store(CERTAIN as u64, Relaxed);
    let mut sums = Sums::new(dice, states);
    let first = Sample { filled: 0, lane: 0, rolls: card.rolls, score: card.score() as i32 };
    let mut samples = vec![first; SAMPLE];
    for count in 0..states.boxes.len() {
        let layer = states.layer(count);
        let tasks = layer.par_chunks(MASKS_A_TASK.max(layer.len() / 64));
        let results: Vec<_> = tasks.map(|masks| Task::new(&pass).run(masks, &samples)).collect();
        samples.clear();
        for result in results {
            let (part, moved) = result?;
            sums.add(&part);
            samples.extend(moved);
        }
        samples.sort_by_key(|sample| (sample.filled, sample.lane));
    }
    Ok(sums.add_to(solution, dice, states).with_distribution(distribution(&samples)))
}

/// One thread's room and results.
struct Task<'a> {
    pass: &'a Pass<'a>,
    turn: Turn<'a>,
    flow: Flow,
    /// For each of the turn's starts, its share of each lane's chance.
    shares: Vec<Lanes>,
    /// The longest turn that was followed.
    most_rolls: u8,
    chosen: Vec<Chosen>,
    endings: Vec<Ending>,
    sums: Sums,
}

impl<'a> Task<'a> {
    fn new(pass: &'a Pass) -> Self {
        let Values { tables, states, .. } = pass.values;
        Self {
            pass,
            turn: Turn::new(pass.dice, tables),
            flow: Flow::new(tables),
            shares: Vec::new(),
            most_rolls: 0,
            chosen: Vec::new(),
            endings: Vec::new(),
            sums: Sums::new(pass.dice, states),
        }
    }

    /// Plays one turn from every state of `masks`, and for the samples that stand in them.
    fn run(mut self, masks: &[usize], samples: &[Sample]) -> Result<(Sums, Vec<Sample>), Error> {
        let (Pass { dice, values, .. }, mut moved) = (self.pass, Vec::new());
        for &filled in masks {
            self.pass.progress.advance(1)?;
            self.turn.plan.open(dice, &values.tables, &values.states, filled)?;
            let mut random = Random::stream(0, filled as u64);
            let mut waiting = &samples[samples.partition_point(|sample| sample.filled < filled)..];
            let lanes = values.states.key(filled).memories.len();
            for first in (0..lanes).step_by(LANES) {
                let is_here = |sample: &Sample| {
                    (sample.filled, usize::from(sample.lane)) < (filled, first + LANES)
                };
                let (here, later) = waiting.split_at(waiting.partition_point(is_here));
                self.follow(first..lanes.min(first + LANES), here, &mut |task, sample| {
                    moved.push(task.play(sample, &mut random));
                });
                waiting = later;
            }
        }
        Ok((self.sums, moved))
    }

    /// Each of the turn's starts, as its rolls and its chance in one lane.
    fn chances(&self, lane: usize) -> impl Iterator<Item = (u8, u64)> {
        let (states, plan) = (&self.pass.values.states, &self.turn.plan);
        let chance = move |rolls| {
            self.pass.chances[states.number(states.first(plan.filled) + lane, rolls)].load(Relaxed)
        };
        plan.starts.iter().map(move |start| (start.rolls, chance(start.rolls)))
    }

    /// Follows a group of `lanes`, and hands each of its `samples` to `move_on` once that can be played.
    fn follow(
        &mut self,
        lanes: Range<usize>,
        samples: &[Sample],
        move_on: &mut dyn FnMut(&Self, &Sample),
    ) {
        let likely = lanes
            .clone()
            .flat_map(|lane| self.chances(lane))
            .filter(|(_, chance)| *chance > NEGLIGIBLE);
        let needed =
            likely.map(|(rolls, _)| rolls).chain(samples.iter().map(|sample| sample.rolls));
        let Some(most_rolls) = needed.max() else { return };
        self.turn.trace(self.pass.values, lanes.start / LANES, most_rolls);

        let (mut shares, mut totals) = (vec![Lanes::default(); self.turn.values.len()], [0; LANES]);
        for (slot, lane) in lanes.clone().enumerate() {
            totals[slot] =
                self.chances(lane).take(shares.len()).map(|(_, chance)| chance + 1).sum();
            for (share, (_, chance)) in shares.iter_mut().zip(self.chances(lane)) {
                // The added unit is for a sample that stands where the chance was rounded to nothing.
                share.0[slot] = (chance + 1) as f32 / totals[slot] as f32;
            }
        }
        forward::follow(&self.turn, most_rolls, &shares, &mut self.flow);
        (self.shares, self.most_rolls) = (shares, most_rolls);
        self.list_chosen();
        let mut waiting = samples;
        for (lane, total) in lanes.zip(totals) {
            let count = waiting.partition_point(|sample| usize::from(sample.lane) == lane);
            let (own, later) = waiting.split_at(count);
            if !own.is_empty() || total > NEGLIGIBLE {
                self.spread(lane, total as f64, !own.is_empty());
            }
            own.iter().for_each(|sample| move_on(self, sample));
            waiting = later;
        }
    }

    /// Lanes of one group choose much alike, so this spares each of them most of the outcomes.
    fn list_chosen(&mut self) {
        let tables = &self.pass.values.tables;
        self.chosen.clear();
        for &(row, bit) in self.turn.plan.rows(self.most_rolls) {
            for (number, outcome) in (tables.first_outcome[row]..).zip(&tables.rows[row].outcomes) {
                if !self.flow.outcomes[number].is_zero() {
                    self.chosen.push(Chosen {
                        number,
                        bit,
                        step: outcome.step,
                        points: outcome.points,
                    });
                }
            }
        }
    }

    /// Shares one lane's chance among the endings of its turn, and lists them if it `has_samples`.
    fn spread(&mut self, lane: usize, chance: f64, has_samples: bool) {
        let (states, turn, slot) = (&self.pass.values.states, &self.turn, lane % LANES);
        let memory = states.key(turn.plan.filled).memories[lane] as usize;
        let starts = || {
            self.shares
                .iter()
                .zip(&turn.values)
                .map(|(share, value)| (share.0[slot], value.0[slot]))
        };
        let expected: f32 = starts().map(|(share, value)| share * value).sum();
        let surprise = |value: f32| f64::from(value - expected).powi(2);
        // How the starts differ was a surprise of earlier turns, and is not counted again.
        let mut variance: f64 =
            -starts().map(|(share, value)| f64::from(share) * surprise(value)).sum::<f64>();
        let mut so_far = 0.0;
        self.endings.clear();
        // Outcomes with one box and one step lead to one state.
        for alike in self.chosen.chunk_by(|a, b| (a.bit, a.step) == (b.bit, b.step)) {
            let (bit, to) = (alike[0].bit, states.steps[alike[0].step][memory]);
            let next = turn.plan.filled | 1 << bit;
            let (lane, mut scored) =
                (states.key(next).lane_of[to.memory as usize], Scored::default());
            for &Chosen { number, points, .. } in alike {
                let (likelihood, points) =
                    (self.flow.outcomes[number].0[slot], points + to.more_points);
                // By way of a signed number, the conversion is one instruction.
                scored.count(points, (chance * f64::from(likelihood)) as i64 as u64);
                variance += f64::from(likelihood) * surprise(turn.worth[number].0[slot]);
                if has_samples && likelihood > 0.0 {
                    so_far += likelihood;
                    let paid = states.payments[to.payment as usize].iter().sum::<i32>();
                    let score = i32::from(points) + paid;
                    let gain = Sample { filled: next, lane, rolls: to.next_rolls, score };
                    self.endings.push(Ending { outcome: number, so_far, gain });
                }
            }
            if scored.share > 0 {
                let state = states.number(states.first(next) + usize::from(lane), to.next_rolls);
                self.pass.chances[state].fetch_add(scored.share, Relaxed);
                self.sums.count(states.boxes[bit], to.payment, &scored);
            }
        }
        self.sums.variance += (chance * variance) as u128;
    }

    /// Moves a sample on by a turn. Where turns of several lengths were followed together, their
    /// endings' chances are mixed, so the dice are really rolled.
    fn play(&self, sample: &Sample, random: &mut Random) -> Sample {
        let (starts, endings) = (&self.turn.plan.starts, &self.endings);
        let ending = if starts.len() == 1 {
            let lot = random.below(1 << 24) as f32 / (1 << 24) as f32;
            endings.get(endings.partition_point(|ending| ending.so_far <= lot))
        } else {
            let level = self.turn.plan.start(sample.rolls).level;
            let outcome =
                forward::play_out(&self.turn, level, usize::from(sample.lane) % LANES, random);
            endings.iter().find(|ending| ending.outcome == outcome)
        };
        let gain = ending.unwrap_or(&endings[endings.len() - 1]).gain;
        Sample { score: sample.score + gain.score, ..gain }
    }
}
