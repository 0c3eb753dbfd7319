//! What perfect play leads to, found by carrying the chance of each state forwards.
//!
//! The value of a game so far is a martingale, so the variance of the final score is the sum of
//! each turn's variance. Everything is exact but the distribution of scores, for which a sample of
//! games rides along. Sums are whole numbers, so the order of threads cannot change them.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use rayon::prelude::*;

use super::lanes::LANES;
use super::rounded;
use super::tables::Tables;
use super::turn::{Flow, Turn};
use super::values::Values;
use crate::Dice;
use kernel::{Distribution, Effort, Error, Frequency, Random, Solution, Table};

pub const STATE_BYTES: u64 = size_of::<AtomicU64>() as u64;
/// Each task sets up its own room, so it should have some masks to work on.
const MASKS_A_TASK: usize = 16;
const SAMPLE: usize = 100_000;
/// A chance of 1, as a whole number.
const CERTAIN: f64 = (1_u64 << 56) as f64;

/// One sampled game.
#[derive(Clone, Copy)]
struct Sample {
    filled: usize,
    lane: u16,
    score: u32,
}

/// A way for a turn to end.
struct Ending {
    /// The chance of this or an earlier ending.
    so_far: f32,
    gain: Sample,
}

/// Sums over all games, in units of `1 / CERTAIN`.
struct Sums {
    variance: u128,
    outcomes: Vec<u64>,
    payments: Vec<u64>,
}

struct Pass<'a> {
    dice: &'a Dice,
    tables: &'a Tables,
    values: &'a Values,
    chances: Vec<AtomicU64>,
}

/// Adds every figure but the value to `solution`, for a card that already holds `total`.
pub fn add_to(
    solution: Solution,
    dice: &Dice,
    tables: &Tables,
    values: &Values,
    total: u32,
    effort: &Effort,
) -> Result<Solution, Error> {
    let states = &values.states;
    let pass = Pass { dice, tables, values, chances: kernel::memory::zeroed(states.count())? };
    pass.chances[states.first(0)].store(CERTAIN as u64, Relaxed);
    let (mut sums, mut done) = (pass.no_sums(), 0);
    let mut samples = vec![Sample { filled: 0, lane: 0, score: total }; SAMPLE];
    for count in 0..states.boxes.len() {
        let layer = states.layer(count);
        let tasks = layer
            .par_chunks(MASKS_A_TASK.max(layer.len() / 64))
            .map(|masks| pass.follow(masks, &samples));
        let (parts, next): (Vec<_>, Vec<_>) = tasks.unzip();
        parts.iter().for_each(|part| sums.add(part));
        samples = next.concat();
        samples.sort_by_key(|sample| (sample.filled, sample.lane));
        done += layer.len();
        effort.report(
            "following perfect play",
            Some(done as f64 / (states.boxes.len() as f64).exp2()),
        );
    }
    let deviation = rounded((sums.variance as f64 / CERTAIN).sqrt());
    Ok(solution
        .with("std_dev", "standard deviation", deviation)
        .with_table(pass.boxes(&sums))
        .with_table(pass.bonuses(&sums))
        .with_distribution(distribution(&samples)))
}

impl Pass<'_> {
    fn no_sums(&self) -> Sums {
        Sums {
            variance: 0,
            outcomes: vec![0; self.tables.outcomes.len()],
            payments: vec![0; self.values.states.payments.len()],
        }
    }

    /// Plays one turn from every state of `masks`, and for the samples that stand in them.
    fn follow(&self, masks: &[usize], samples: &[Sample]) -> (Sums, Vec<Sample>) {
        let (states, mut sums, mut moved) = (&self.values.states, self.no_sums(), Vec::new());
        let (mut turn, mut flow, mut endings) = (Turn::new(self.tables), Flow::new(), Vec::new());
        for &filled in masks {
            turn.open(self.dice, states, filled);
            let mut random = Random::stream(0, filled as u64);
            let mut waiting = &samples[samples.partition_point(|sample| sample.filled < filled)..];
            let chances =
                &self.chances[states.first(filled)..][..states.key(filled).memories.len()];
            let mut followed = None;
            for (lane, chance) in chances.iter().map(|chance| chance.load(Relaxed)).enumerate() {
                let here = waiting
                    .iter()
                    .take_while(|s| (s.filled, usize::from(s.lane)) == (filled, lane))
                    .count();
                if chance == 0 && here == 0 {
                    continue;
                }
                if followed.replace(lane / LANES) != Some(lane / LANES) {
                    turn.chances(self.values, lane / LANES, self.dice.rolls, &mut flow);
                }
                self.spread((filled, lane), chance as f64, (&turn, &flow), &mut sums, &mut endings);
                moved.extend(waiting[..here].iter().map(|sample| {
                    let lot = random.below(1 << 24) as f32 / (1 << 24) as f32;
                    let ending = &endings[endings
                        .partition_point(|ending| ending.so_far <= lot)
                        .min(endings.len() - 1)];
                    Sample { score: sample.score + ending.gain.score, ..ending.gain }
                }));
                waiting = &waiting[here..];
            }
        }
        (sums, moved)
    }

    /// Shares one state's chance among the `endings` of its turn.
    fn spread(
        &self,
        (filled, lane): (usize, usize),
        chance: f64,
        (turn, flow): (&Turn, &Flow),
        sums: &mut Sums,
        endings: &mut Vec<Ending>,
    ) {
        let (states, slot) = (&self.values.states, lane % LANES);
        let memory = states.key(filled).memories[lane] as usize;
        let expected = self.values.get(states.first(filled) + lane) - turn.baseline.0[slot];
        let (mut so_far, mut variance) = (0.0, 0.0);
        endings.clear();
        for bit in states.open_bits(filled) {
            let next = filled | 1 << bit;
            for number in self.tables.boxes[states.boxes[bit]].outcomes.clone() {
                let (outcome, likelihood) =
                    (self.tables.outcomes[number], flow.outcomes[number].0[slot]);
                if likelihood > 0.0 {
                    let to = states.steps[outcome.step][memory];
                    let lane = states.key(next).lane_of[to.memory as usize];
                    let share = (chance * f64::from(likelihood)) as u64;
                    self.chances[states.first(next) + usize::from(lane)].fetch_add(share, Relaxed);
                    sums.outcomes[number] += share;
                    sums.payments[to.payment as usize] += share;
                    let surprise = f64::from(turn.worth[number].0[slot] - expected);
                    variance += f64::from(likelihood) * surprise * surprise;
                    so_far += likelihood;
                    let score = u32::from(outcome.points) + to.points as u32;
                    endings.push(Ending { so_far, gain: Sample { filled: next, lane, score } });
                }
            }
        }
        sums.variance += (chance * variance) as u128;
    }

    fn boxes(&self, sums: &Sums) -> Table {
        let rows = self.values.states.open(0).indices().map(|index| {
            let outcomes = self.tables.boxes[index].outcomes.clone();
            let chances = || {
                outcomes
                    .clone()
                    .map(|number| (self.tables.outcomes[number].points, sums.outcomes[number]))
            };
            (
                self.dice.boxes[index].name,
                vec![mean(chances(), f64::from), mean(chances(), |points| (points == 0).into())],
            )
        });
        Table::new("boxes", &[("mean", "mean"), ("zero", "chance of zero")]).with_rows(rows)
    }

    fn bonuses(&self, sums: &Sums) -> Table {
        let rows = self.dice.bonuses.iter().enumerate().map(|(index, bonus)| {
            let chances = || {
                self.values
                    .states
                    .payments
                    .iter()
                    .map(|paid| paid[index])
                    .zip(sums.payments.iter().copied())
            };
            (
                bonus.id,
                vec![mean(chances(), f64::from), mean(chances(), |points| (points > 0).into())],
            )
        });
        Table::new("bonuses", &[("mean", "mean"), ("won", "won per game")]).with_rows(rows)
    }
}

impl Sums {
    fn add(&mut self, other: &Self) {
        self.variance += other.variance;
        self.outcomes.iter_mut().zip(&other.outcomes).for_each(|(sum, more)| *sum += more);
        self.payments.iter_mut().zip(&other.payments).for_each(|(sum, more)| *sum += more);
    }
}

fn mean(chances: impl Iterator<Item = (u16, u64)>, measure: impl Fn(u16) -> f64) -> f64 {
    rounded(chances.map(|(points, chance)| measure(points) * chance as f64).sum::<f64>() / CERTAIN)
}

fn distribution(samples: &[Sample]) -> Distribution {
    let mut counts = BTreeMap::new();
    samples.iter().for_each(|sample| *counts.entry(sample.score).or_insert(0_u32) += 1);
    let share = |games: u32| f64::from(games) / SAMPLE as f64;
    let scores =
        counts.into_iter().map(|(score, games)| Frequency::new(score as i32, share(games), games));
    Distribution::sampled(SAMPLE, scores)
}
