//! The running totals of the forward pass, and the solution's tables that are made from them.

use std::collections::BTreeMap;

use kernel::{Distribution, Frequency, Points, Solution, Table};

use crate::Dice;
use crate::search::figures::rounded;
use crate::tables::states::States;

pub const SAMPLE_GAMES: usize = 100_000;
/// A chance of 1, as a whole number.
pub const CERTAIN: f64 = (1_u64 << 56) as f64;

/// One sampled game.
#[derive(Clone, Copy)]
pub struct Sample {
    pub filled: usize,
    pub class: u16,
    pub rolls: u8,
    pub score: Points,
}

/// A share of all games, in which one box is filled.
#[derive(Default)]
pub struct Scored {
    pub share: u64,
    points: u128,
    zeros: u64,
}

impl Scored {
    #[inline]
    pub fn count(&mut self, points: u16, share: u64) {
        self.share += share;
        self.points += u128::from(share) * u128::from(points);
        self.zeros += share * u64::from(points == 0);
    }
}

/// Sums over all games, in units of `1 / CERTAIN`.
pub struct Sums {
    pub variance: u128,
    /// For each box, its points and how often they are zero.
    boxes: Vec<(u128, u64)>,
    /// How often each list of payments is made.
    payments: Vec<u64>,
}

impl Sums {
    pub fn new(dice: &Dice, states: &States) -> Self {
        Self {
            variance: 0,
            boxes: vec![(0, 0); dice.boxes.len()],
            payments: vec![0; states.payments.len()],
        }
    }

    /// Counts games in which the box with this index is filled, and a `payment` is made.
    #[inline]
    pub fn count(&mut self, index: usize, payment: u32, scored: &Scored) {
        self.boxes[index].0 += scored.points;
        self.boxes[index].1 += scored.zeros;
        self.payments[payment as usize] += scored.share;
    }

    pub fn add(&mut self, other: &Self) {
        self.variance += other.variance;
        for (sums, more) in self.boxes.iter_mut().zip(&other.boxes) {
            *sums = (sums.0 + more.0, sums.1 + more.1);
        }
        self.payments.iter_mut().zip(&other.payments).for_each(|(sum, more)| *sum += more);
    }

    pub fn add_to(&self, solution: Solution, dice: &Dice, states: &States) -> Solution {
        let figures = |sums: [f64; 2]| Vec::from(sums.map(|sum| rounded(sum / CERTAIN)));
        let boxes = states.open(0).indices().map(|index| {
            let (points, zeros) = self.boxes[index];
            (dice.boxes[index].name, figures([points as f64, zeros as f64]))
        });
        let bonuses = dice.memory_rules.iter().enumerate().filter(|(_, rule)| rule.is_bonus());
        let bonuses = bonuses.map(|(index, bonus)| {
            let (mut points, mut times_paid) = (0.0, 0.0);
            for (paid, &share) in states.payments.iter().zip(&self.payments) {
                if paid[index] != 0 {
                    points += paid[index] as f64 * share as f64;
                    times_paid += share as f64;
                }
            }
            (bonus.id(), figures([points, times_paid]))
        });
        solution
            .with("std_dev", "standard deviation", rounded((self.variance as f64 / CERTAIN).sqrt()))
            .with_table(
                Table::new("boxes", &[("mean", "mean"), ("zero", "chance of zero")])
                    .with_rows(boxes),
            )
            .with_table(
                Table::new("bonuses", &[("mean", "mean"), ("won", "won per game")])
                    .with_rows(bonuses),
            )
    }
}

pub fn score_distribution(samples: &[Sample]) -> Distribution {
    let mut counts = BTreeMap::new();
    for sample in samples {
        *counts.entry(sample.score).or_insert(0_u32) += 1;
    }
    let share = |games: u32| f64::from(games) / SAMPLE_GAMES as f64;
    let scores =
        counts.into_iter().map(|(score, games)| Frequency::new(score, share(games), games));
    Distribution::sampled(SAMPLE_GAMES, scores)
}
