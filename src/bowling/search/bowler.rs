//! A model of a bowler, with one number for their skill.
//!
//! Each ball has a quality, drawn from a beta distribution whose mean is the skill, and each standing
//! pin does as the bowler wants with that chance. So pins tend to fall together, as they do on a lane.
//! The bowler wants them all down, or where the lowest total wins, one or none.

use std::collections::BTreeMap;

use kernel::progress::Progress;
use kernel::{Best, Distribution, Effort, Error, Evaluator, Frequency, Random, RuleSet, Solution};

use crate::Bowling;
use crate::state::ball::Ball;
use crate::tables::machine::{DEAD, Step};

/// The average of a bowler who is given none.
pub(crate) const USUAL_AVERAGE: f64 = 150.0;
/// The sum of the beta distribution's two parameters. With this one, a 150 bowler strikes in about
/// a fifth of their frames.
const STEADINESS: f64 = 6.0;
const HALVINGS: usize = 40;
/// One total and its chance, with the spare room of their map.
const ENTRY_BYTES: u64 = 2 * size_of::<(i32, f64)>() as u64;

pub(crate) struct Bowler {
    average: f64,
    /// From 0 to 1.
    skill: f64,
    /// For each state of the machine, the points that they can expect from there on.
    expected: Vec<f64>,
}

/// One way for a ball to go.
#[derive(Clone, Copy)]
struct Shot {
    chance: f64,
    number: u8,
    step: Step,
}

impl Bowler {
    /// The bowler who has this `average` under the usual rules, at the lane of `game`.
    pub fn new(game: &Bowling, average: f64, effort: &Effort) -> Result<Self, Error> {
        let usual: Bowling = RuleSet::usual(Bowling::NAME)?.evaluator()?;
        let facts = usual.machine.facts(usual.machine.start);
        if !(f64::from(facts.least)..=f64::from(facts.most)).contains(&average) {
            let (least, most) = (facts.least, facts.most);
            return Err(Error::Input(format!(
                "an average is from {least} to {most}, not {average}"
            )));
        }
        let (mut low, mut high) = (0.0, 1.0);
        for _ in 0..HALVINGS {
            let bowler = Self::with_skill(&usual, average, (low + high) / 2.0, &Effort::default())?;
            if bowler.expected[usual.machine.index(usual.machine.start)] < average {
                low = bowler.skill;
            } else {
                high = bowler.skill;
            }
        }
        Self::with_skill(game, average, (low + high) / 2.0, effort)
    }

    fn with_skill(
        game: &Bowling,
        average: f64,
        skill: f64,
        effort: &Effort,
    ) -> Result<Self, Error> {
        let mut bowler = Self { average, skill, expected: Vec::new() };
        let states = game.machine.states().count() as u64;
        let progress = Progress::new(effort, "finding the bowler's best calls", states);
        // Every step leads to an earlier state, whose value is known by then.
        for state in game.machine.states() {
            let expected = bowler.mean(game, &bowler.shots(game, state));
            bowler.expected.push(expected);
            progress.advance(1)?;
        }
        Ok(bowler)
    }

    fn worth(&self, game: &Bowling, step: Step) -> f64 {
        f64::from(step.gain) + self.expected[game.machine.index(step.to)]
    }

    fn mean(&self, game: &Bowling, shots: &[Shot]) -> f64 {
        shots.iter().map(|shot| shot.chance * self.worth(game, shot.step)).sum()
    }

    /// How the next ball can go. The bowler picks the aim and the word that pay best before the ball,
    /// but decides whether to make it void once they have seen it.
    fn shots(&self, game: &Bowling, state: u32) -> Vec<Shot> {
        let (rules, sign) = (&game.rules, f64::from(game.goals.best.sign()));
        let words = |is_void: bool| {
            let rules = rules.specials.iter().enumerate();
            rules
                .filter(move |(_, rule)| rule.is_a_choice() && rule.is_void() == is_void)
                .map(|(index, _)| Some(index))
        };
        let shot = |pins, chance, special| {
            let number = rules.number(Ball { pins, special });
            let step = game.machine.step(state, number);
            (step.to != DEAD).then_some(Shot { chance, number, step })
        };
        let calling = |falls: &[(u8, f64)], word| {
            let shots = falls.iter().filter_map(|&(pins, chance)| {
                let called = shot(pins, chance, word).or_else(|| shot(pins, chance, None));
                let options = words(true).filter_map(|void| shot(pins, chance, void)).chain(called);
                options.max_by(|a, b| {
                    (sign * self.worth(game, a.step)).total_cmp(&(sign * self.worth(game, b.step)))
                })
            });
            Vec::from_iter(shots)
        };
        let aims = self.falls_for_each_aim(game, state);
        // The last of equals is taken, so no word is said for nothing.
        let calls = words(false)
            .chain([None])
            .flat_map(|word| aims.iter().map(move |falls| calling(falls, word)));
        calls
            .max_by(|a, b| (sign * self.mean(game, a)).total_cmp(&(sign * self.mean(game, b))))
            .unwrap_or_default()
    }

    /// For each count that the bowler might aim at: each count that can fall, with its chance.
    fn falls_for_each_aim(&self, game: &Bowling, state: u32) -> Vec<Vec<(u8, f64)>> {
        let can_fall = |&pins: &u8| game.machine.step(state, pins).to != DEAD;
        let counts = Vec::from_iter((0..=game.rules.full).filter(can_fall));
        let standing = counts.last().copied().unwrap_or(0);
        let aims = match game.goals.best {
            Best::Highest => vec![standing],
            Best::Lowest => counts.iter().copied().take(2).collect(),
        };
        let falls = aims.into_iter().map(|aim| {
            let weights =
                Vec::from_iter(counts.iter().map(|&pins| self.weight(standing, aim, pins)));
            let all: f64 = weights.iter().sum();
            counts.iter().zip(weights).map(|(&pins, weight)| (pins, weight / all)).collect()
        });
        falls.collect()
    }

    /// The chance that so many `pins` fall when the bowler wants `aim` of those `standing`, but for a
    /// factor that every count shares. For an aim of all, it is the beta-binomial distribution.
    fn weight(&self, standing: u8, aim: u8, pins: u8) -> f64 {
        let others = standing - aim;
        let hits = pins.saturating_sub(others)..=pins.min(aim);
        let weights = hits.map(|hit| {
            let wrong = (aim - hit) + (pins - hit);
            binomial(aim, hit)
                * binomial(others, pins - hit)
                * rising_factorial(self.skill * STEADINESS, standing - wrong)
                * rising_factorial((1.0 - self.skill) * STEADINESS, wrong)
        });
        weights.sum()
    }

    /// Bowls one ball.
    pub fn bowl(&self, game: &Bowling, state: u32, random: &mut Random) -> Option<u8> {
        let (shots, mut lot) = (self.shots(game, state), random.bits() as f64 / u64::MAX as f64);
        let drawn = shots.iter().find(|shot| {
            lot -= shot.chance;
            lot < 0.0
        });
        drawn.or(shots.last()).map(|shot| shot.number)
    }

    /// The exact chance of each final score, in a game that stands at `state` with `total`.
    pub fn forecast(
        &self,
        game: &Bowling,
        state: u32,
        total: i32,
        effort: &Effort,
    ) -> Result<Solution, Error> {
        let mut finished: BTreeMap<i32, f64> = BTreeMap::new();
        let mut waiting = BTreeMap::from([(state, BTreeMap::from([(total, 1.0)]))]);
        let progress = Progress::new(effort, "bowling every game", state.into());
        let (mut previous, mut entries) = (state, 1);
        while let Some((current, totals)) = waiting.pop_last() {
            progress.advance((std::mem::replace(&mut previous, current) - current).into())?;
            game.machine.check_memory(entries, ENTRY_BYTES, effort)?;
            entries -= totals.len();
            for Shot { chance, step, .. } in self.shots(game, current) {
                let next = waiting.entry(step.to).or_default();
                entries -= next.len();
                for (total, share) in &totals {
                    *next.entry(total + step.gain).or_default() += share * chance;
                }
                entries += next.len();
            }
            if game.machine.facts(current).is_over {
                totals
                    .into_iter()
                    .for_each(|(total, share)| *finished.entry(total).or_default() += share);
            }
        }
        let mean = f64::from(total) + self.expected[game.machine.index(state)];
        let squares =
            finished.iter().map(|(&score, share)| (f64::from(score) - mean).powi(2) * share);
        let rounded = |figure: f64| (figure * 1e4).round() / 1e4 + 0.0;
        Ok(Solution::default()
            .with("value", "expected score", rounded(mean))
            .with("std_dev", "standard deviation", rounded(squares.sum::<f64>().sqrt()))
            .with("average", "average under the usual rules", self.average)
            .with("skill", "skill, from 0 to 1", rounded(self.skill))
            .with_distribution(Distribution::exact(
                finished.iter().map(|(&score, &share)| Frequency::new(score, share, "")),
            )))
    }
}

fn rising_factorial(first: f64, factors: u8) -> f64 {
    (0..factors).map(|step| first + f64::from(step)).product()
}

fn binomial(all: u8, chosen: u8) -> f64 {
    rising_factorial(f64::from(all - chosen) + 1.0, chosen) / rising_factorial(1.0, chosen)
}
