//! What the open boxes of a card are likely to bring, found with no table of cards.
//!
//! Each box is first studied alone: what does a turn score there that aims at nothing else? With
//! many boxes open a player does better, by giving each roll to the box that suits it. So a box's
//! *par* is the best of several such turns, and of more the more boxes are open. Each bonus is then
//! followed through the open boxes, as if they all scored in that way.

use std::collections::BTreeMap;

use crate::state::scoring::Throw;
use crate::tables::keeps::Lattice;
use crate::tables::lanes::Lanes;
use crate::{Award, Boxes, Card, Dice, Roll};

/// With *n* boxes open, a par is the best of *n* to this power turns. It is a rough figure, below 1
/// since the boxes compete for the same good rolls.
const CHOICE: f64 = 0.4;

pub struct Pars {
    pub lattice: Lattice,
    /// For each box, what a turn that aims at it can score, the worst first.
    aims: Vec<Vec<Score>>,
    /// What one more roll adds to a turn.
    a_roll: f64,
}

struct Score {
    /// Turned so that more is better.
    merit: f64,
    /// The chance of this score or a worse one.
    so_far: f64,
    /// What each keeper does, from each of its memories. It is empty if that is nothing at all.
    awards: Vec<Vec<Award>>,
}

/// What is likely to come once one more box of some card is filled. More is better.
pub struct Outlook {
    /// For each box that might be filled: the others' pars, and each keeper's worth by its memory.
    after: Vec<(f64, Vec<Vec<f64>>)>,
    a_roll: f64,
}

impl Pars {
    pub fn new(dice: &Dice) -> Self {
        let (lattice, card) = (Lattice::new(dice.count, dice.faces), dice.blank_card(0));
        let (mut aims, mut a_roll) = (Vec::new(), 0.0);
        let throws =
            lattice.keeps()[lattice.rolls()].iter().map(|&roll| Throw::last(roll, dice.rolls));
        for index in 0..dice.boxes.len() {
            let points = |throw| dice.judge(&card.summary, index, throw, false).points;
            let merits = Vec::from_iter(
                throws.clone().map(|throw| dice.goals.best.sign() * i32::from(points(throw))),
            );
            let mean = |chances: &[f64]| {
                chances
                    .iter()
                    .zip(&merits)
                    .map(|(chance, &merit)| chance * f64::from(merit))
                    .sum::<f64>()
            };
            let chances = aim(&lattice, &merits, dice.rolls);
            a_roll += (mean(&aim(&lattice, &merits, dice.rolls + 1)) - mean(&chances))
                / dice.boxes.len() as f64;
            let rolls = throws.clone().map(|throw| throw.roll).zip(chances);
            aims.push(scores(dice, index, merits.into_iter().zip(rolls)));
        }
        Self { lattice, aims, a_roll }
    }

    pub fn outlook(&self, dice: &Dice, card: &Card) -> Outlook {
        let open = card.open_boxes();
        let turns = (open.count() as f64 - 1.0).max(1.0).powf(CHOICE);
        let chances = Vec::from_iter(self.aims.iter().map(|scores| best_of(scores, turns)));
        let par = |index: usize| {
            self.aims[index]
                .iter()
                .zip(&chances[index])
                .map(|(score, chance)| score.merit * chance)
                .sum::<f64>()
        };
        let all: f64 = open.indices().map(par).sum();
        let mut after =
            Vec::from_iter((0..self.aims.len()).map(|index| (all - par(index), Vec::new())));
        for keeper in 0..dice.memory_rules.len() {
            let matters = |&index: &usize| {
                self.aims[index].iter().any(|score| !score.awards[keeper].is_empty())
            };
            let boxes = Boxes::of(open.indices().filter(matters));
            let worth = |boxes| self.keeper_worth(dice, keeper, boxes, &chances);
            let usual = worth(boxes);
            for index in open.indices() {
                after[index].1.push(if boxes.has(index) {
                    worth(boxes.without(index))
                } else {
                    usual.clone()
                });
            }
        }
        Outlook { after, a_roll: if open.count() > 1 { self.a_roll } else { 0.0 } }
    }

    /// What a keeper pays from each memory, as these `boxes` are filled one after another.
    fn keeper_worth(
        &self,
        dice: &Dice,
        keeper: usize,
        boxes: Boxes,
        chances: &[Vec<f64>],
    ) -> Vec<f64> {
        let (sign, size) = (dice.goals.best.sign(), dice.memory_rules[keeper].size());
        boxes.indices().fold(vec![0.0; size.into()], |later, index| {
            let mut worth = vec![0.0; size.into()];
            for (score, chance) in self.aims[index].iter().zip(&chances[index]) {
                for (memory, worth) in (0..size).zip(&mut worth) {
                    let award = score.awards[keeper]
                        .get(usize::from(memory))
                        .copied()
                        .unwrap_or(Award::remember(memory));
                    *worth += chance * (f64::from(sign * award.points) + at(&later, award.memory));
                }
            }
            worth
        })
    }
}

impl Outlook {
    /// After the box at `index` is filled, with these `awards`, and so many `more_rolls` than usual.
    pub fn after(&self, index: usize, awards: &[Award], more_rolls: f64) -> f64 {
        let (pars, memory_rules) = &self.after[index];
        let bonuses: f64 =
            memory_rules.iter().zip(awards).map(|(worth, award)| at(worth, award.memory)).sum();
        pars + bonuses + self.a_roll * more_rolls
    }
}

/// A memory that is out of range is for the conformance check to report.
fn at(worth: &[f64], memory: u16) -> f64 {
    worth.get(usize::from(memory)).copied().unwrap_or(0.0)
}

/// The chance that a turn of so many `rolls` ends on each whole roll, if it plays for their `merits`.
fn aim(lattice: &Lattice, merits: &[i32], rolls: u8) -> Vec<f64> {
    let spread = |numbers: &mut dyn Iterator<Item = f32>| {
        let mut keeps = vec![Lanes::default(); lattice.rolls().start];
        keeps.extend(numbers.map(Lanes::all));
        keeps
    };
    let (mut values, mut levels) =
        (spread(&mut merits.iter().map(|&merit| merit as f32)), Vec::new());
    for _ in 1..rolls {
        lattice.average(&mut values);
        let own = values.clone();
        lattice.choose(&mut values);
        levels.push((own, values.clone()));
    }
    let mut chances = spread(&mut lattice.chances.iter().copied());
    for (own, best) in levels.iter().rev() {
        lattice.keep_the_best(&mut chances, own, best);
        lattice.roll_the_rest(&mut chances);
    }
    chances[lattice.rolls()].iter().map(|chance| chance.0[0].into()).collect()
}

/// Gathers a box's rolls, each with its merit and its chance. The likeliest of each merit is shown to
/// the keepers for them all.
fn scores(
    dice: &Dice,
    index: usize,
    rolls: impl Iterator<Item = (i32, (Roll, f64))>,
) -> Vec<Score> {
    let (mut by_merit, mut so_far) = (BTreeMap::<_, Vec<_>>::new(), 0.0);
    rolls.for_each(|(merit, roll)| by_merit.entry(merit).or_default().push(roll));
    let scores = by_merit.into_iter().map(|(merit, mut rolls)| {
        so_far += rolls.iter().map(|(_, chance)| chance).sum::<f64>();
        rolls.sort_by(|a, b| b.1.total_cmp(&a.1));
        let fill =
            dice.fill(index, Throw::last(rolls[0].0, dice.rolls), merit.unsigned_abs() as u16);
        let awards = dice.memory_rules.iter().map(|keeper| {
            let Some(fill) = dice.shown_to(keeper, fill) else { return Vec::new() };
            let awards =
                Vec::from_iter((0..keeper.size()).map(|memory| keeper.award(memory, &fill)));
            let does_nothing = awards.iter().copied().eq((0..keeper.size()).map(Award::remember));
            if does_nothing { Vec::new() } else { awards }
        });
        Score { merit: merit.into(), so_far, awards: awards.collect() }
    });
    scores.collect()
}

/// The chance that each score is the best of so many `turns`.
fn best_of(scores: &[Score], turns: f64) -> Vec<f64> {
    let mut worse = 0.0;
    let chances = scores.iter().map(|score| {
        let so_far = score.so_far.powf(turns);
        so_far - std::mem::replace(&mut worse, so_far)
    });
    chances.collect()
}
