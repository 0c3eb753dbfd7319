//! What perfect play leads to, found by carrying the chance of each state forwards.
//!
//! The value of a game so far is a martingale, so the variance of the final score is the sum of
//! each turn's variance. Everything is exact but the distribution of scores, for which a sample of
//! games rides along. Sums are whole numbers, so the order of threads cannot change them.

use std::array::from_fn;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use kernel::{Effort, Error, Random, Solution};
use rayon::prelude::*;

use super::flow::{self, Flow};
use super::lanes::{LANES, Lanes};
use super::sums::{CERTAIN, SAMPLE, Sample, Sums, distribution};
use super::turn::Turn;
use super::values::Values;
use crate::{Card, Dice};

pub const STATE_BYTES: u64 = size_of::<AtomicU64>() as u64;
/// Each task sets up its own room, so it should have some masks to work on.
const MASKS_A_TASK: usize = 16;

/// A way for a turn to end.
struct Ending {
    outcome: usize,
    /// The chance of this or an earlier ending.
    so_far: f32,
    /// The state that it leads to, and what it scores.
    gain: Sample,
}

struct Pass<'a> {
    dice: &'a Dice,
    values: &'a Values,
    chances: Vec<AtomicU64>,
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
    let pass = Pass { dice, values, chances: kernel::memory::zeroed(states.count())? };
    pass.chances[states.number(states.first(0), card.rolls)].store(CERTAIN as u64, Relaxed);
    let (mut sums, mut done) = (Sums::new(dice, states), 0);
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
        done += layer.len();
        effort.report(
            "following perfect play",
            Some(done as f64 / (states.boxes.len() as f64).exp2()),
        );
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
            endings: Vec::new(),
            sums: Sums::new(pass.dice, states),
        }
    }

    /// Plays one turn from every state of `masks`, and for the samples that stand in them.
    fn run(mut self, masks: &[usize], samples: &[Sample]) -> Result<(Sums, Vec<Sample>), Error> {
        let (Pass { dice, values, .. }, mut moved) = (self.pass, Vec::new());
        for &filled in masks {
            self.turn.plan.open(dice, &values.tables, &values.states, filled)?;
            let mut random = Random::stream(0, filled as u64);
            let mut waiting = &samples[samples.partition_point(|sample| sample.filled < filled)..];
            let mut followed = None;
            for lane in 0..values.states.key(filled).memories.len() {
                let is_here =
                    |sample: &&Sample| (sample.filled, usize::from(sample.lane)) == (filled, lane);
                let (here, later) = waiting.split_at(waiting.iter().take_while(is_here).count());
                let chance: u64 = self.chances(lane).sum();
                if chance == 0 && here.is_empty() {
                    continue;
                }
                if followed.replace(lane / LANES) != Some(lane / LANES) {
                    self.follow(lane / LANES);
                }
                self.spread(lane, chance as f64);
                moved.extend(here.iter().map(|sample| self.play(sample, &mut random)));
                waiting = later;
            }
        }
        Ok((self.sums, moved))
    }

    /// The chance of a lane, for each of the turn's starts.
    fn chances(&self, lane: usize) -> impl Iterator<Item = u64> {
        let (states, plan) = (&self.pass.values.states, &self.turn.plan);
        let lane = states.first(plan.filled) + lane.min(states.key(plan.filled).memories.len() - 1);
        plan.starts
            .iter()
            .map(move |&(rolls, _)| self.pass.chances[states.number(lane, rolls)].load(Relaxed))
    }

    fn follow(&mut self, group: usize) {
        let mut shares = std::mem::take(&mut self.shares);
        shares.resize(self.turn.plan.starts.len(), Lanes::default());
        let totals: [u64; LANES] = from_fn(|slot| self.chances(group * LANES + slot).sum());
        for (slot, total) in totals.into_iter().enumerate() {
            for (share, chance) in shares.iter_mut().zip(self.chances(group * LANES + slot)) {
                // A sample may stand where the chance has been rounded to nothing.
                share.0[slot] = if total == 0 { 1.0 } else { chance as f32 / total as f32 };
            }
        }
        self.turn.solve(self.pass.values, group, true);
        flow::follow(&self.turn, &shares, &mut self.flow);
        self.shares = shares;
    }

    /// Shares one lane's chance among the `endings` of its turn.
    fn spread(&mut self, lane: usize, chance: f64) {
        let (Values { tables, states, .. }, turn, slot) =
            (self.pass.values, &self.turn, lane % LANES);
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
        let (mut so_far, keeps_all) = (0.0, turn.plan.starts.len() > 1);
        self.endings.clear();
        for &(row, bit) in &turn.plan.rows {
            let next = turn.plan.filled | 1 << bit;
            for (number, outcome) in (tables.first_outcome[row]..).zip(&tables.rows[row].outcomes) {
                let likelihood = self.flow.outcomes[number].0[slot];
                if likelihood == 0.0 && !keeps_all {
                    continue;
                }
                let to = states.steps[outcome.step][memory];
                let (lane, points) =
                    (states.key(next).lane_of[to.memory as usize], outcome.points + to.more_points);
                let share = (chance * f64::from(likelihood)) as u64;
                if share > 0 {
                    let state =
                        states.number(states.first(next) + usize::from(lane), to.next_rolls);
                    self.pass.chances[state].fetch_add(share, Relaxed);
                    self.sums.count(states.boxes[bit], points, to.payment, share);
                }
                variance += f64::from(likelihood) * surprise(turn.worth[number].0[slot]);
                so_far += likelihood;
                let score =
                    i32::from(points) + states.payments[to.payment as usize].iter().sum::<i32>();
                let gain = Sample { filled: next, lane, rolls: to.next_rolls, score };
                self.endings.push(Ending { outcome: number, so_far, gain });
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
            let (_, level) = starts[starts.partition_point(|(rolls, _)| *rolls < sample.rolls)];
            let outcome =
                flow::play_out(&self.turn, level, usize::from(sample.lane) % LANES, random);
            endings.iter().find(|ending| ending.outcome == outcome)
        };
        let gain = ending.unwrap_or(&endings[endings.len() - 1]).gain;
        Sample { score: sample.score + gain.score, ..gain }
    }
}
