//! An estimate of the points still to come on a card, found without listing any states.
//!
//! Each box is first studied alone: what does a turn score there, if it aims at nothing else? With
//! many boxes open a player does better than that, by giving each roll to the box that suits it. So
//! a box's estimate is the expected best of several such turns, and the more boxes are open, the
//! more turns. Each bonus is then followed through the open boxes, as if they all scored in that
//! way.

use std::collections::BTreeMap;
use std::iter::zip;

use crate::roles::fill::Throw;
use crate::tables::keeps::KeepGraph;
use crate::tables::lanes::{LANES, Lanes};
use crate::{Award, Boxes, Card, Dice, Roll};

/// With *n* boxes left open, an estimate is the best of *n* to this power turns. It is a rough
/// figure, below 1 because the boxes compete for the same good rolls.
const CHOICE_EXPONENT: f64 = 0.4;

pub struct BoxEstimates {
    pub graph: KeepGraph,
    /// For each box, what a turn that aims at it can score, the worst first.
    scores_by_box: Vec<Vec<Score>>,
    /// What each keep scores after one more roll, with a lane for each box.
    hopes: Vec<Vec<Lanes>>,
    /// What one more roll adds to a turn.
    extra_roll: f64,
}

struct Score {
    /// Signed so that more is better.
    points: f64,
    /// The chance of this score or a worse one.
    cumulative: f64,
    /// For each slot, its rule's award from each memory. A list is empty if the rule does nothing.
    awards: Vec<Vec<Award>>,
}

/// The estimated points to come once one more box of some card is filled.
pub struct Outlook {
    /// For each box that might be filled: the sum of the other boxes' estimates, and each slot's
    /// value by its memory.
    after: Vec<(f64, Vec<Vec<f64>>)>,
    extra_roll: f64,
}

impl BoxEstimates {
    pub fn new(dice: &Dice) -> Self {
        let (graph, card) = (KeepGraph::new(dice.count, dice.faces), dice.blank_card(0));
        let (rolls, sign) = (&graph.keeps()[graph.rolls()], dice.goals.best.sign());
        let (mut scores_by_box, mut hopes, mut extra_roll) = (Vec::new(), Vec::new(), 0.0);
        let points_in = |index| {
            let judge =
                |&roll| dice.judge(&card.summary, index, Throw::last(roll, dice.rolls), false);
            Vec::from_iter(rolls.iter().map(judge).map(|verdict| sign * i32::from(verdict.points)))
        };
        let points_by_box = Vec::from_iter((0..dice.boxes.len()).map(points_in));
        for boxes in points_by_box.chunks(LANES) {
            let mean = |rolls| graph.expected_value(&values_of_rolls(&graph, boxes, rolls));
            let gained = mean(dice.rolls + 1) - mean(dice.rolls);
            let chances = final_roll_chances(&graph, boxes, dice.rolls);
            let mut of_keeps = values_of_rolls(&graph, boxes, 1);
            graph.average_over_rerolls(&mut of_keeps);
            hopes.push(of_keeps);
            for (lane, points) in boxes.iter().enumerate() {
                extra_roll += f64::from(gained.0[lane]) / dice.boxes.len() as f64;
                let chances = chances[graph.rolls()].iter().map(|all| all.0[lane].into());
                let scored = zip(points.iter().copied(), zip(rolls.iter().copied(), chances));
                scores_by_box.push(scores(dice, scores_by_box.len(), scored));
            }
        }
        Self { graph, scores_by_box, hopes, extra_roll }
    }

    /// The mean points of a turn that aims at this box.
    pub fn par(&self, index: usize) -> f64 {
        let scores = &self.scores_by_box[index];
        zip(scores, best_of(scores, 1.0)).map(|(score, chance)| score.points * chance).sum()
    }

    /// The mean points in the box with some index, if the dice that are not `kept` are rolled once.
    pub fn after_one_roll(&self, kept: Roll) -> impl Fn(usize) -> f64 {
        let keep = self.graph.index_of(kept);
        move |index| self.hopes[index / LANES][keep].0[index % LANES].into()
    }

    pub fn outlook(&self, dice: &Dice, card: &Card) -> Outlook {
        let open = card.open_boxes();
        let turns = (open.count() as f64 - 1.0).max(1.0).powf(CHOICE_EXPONENT);
        let chances =
            Vec::from_iter(self.scores_by_box.iter().map(|scores| best_of(scores, turns)));
        let estimate = |index: usize| {
            self.scores_by_box[index]
                .iter()
                .zip(&chances[index])
                .map(|(score, chance)| score.points * chance)
                .sum::<f64>()
        };
        let all: f64 = open.indices().map(estimate).sum();
        let mut after = Vec::from_iter(
            (0..self.scores_by_box.len()).map(|index| (all - estimate(index), Vec::new())),
        );
        for slot in 0..dice.memory_rules.len() {
            let matters = |&index: &usize| {
                self.scores_by_box[index].iter().any(|score| !score.awards[slot].is_empty())
            };
            let boxes = Boxes::of(open.indices().filter(matters));
            let values = |boxes| self.bonus_values(dice, slot, boxes, &chances);
            let usual = values(boxes);
            for index in open.indices() {
                after[index].1.push(if boxes.has(index) {
                    values(boxes.without(index))
                } else {
                    usual.clone()
                });
            }
        }
        Outlook { after, extra_roll: if open.count() > 1 { self.extra_roll } else { 0.0 } }
    }

    /// From each of its memories, what a bonus is expected to pay as these `boxes` are filled. It
    /// is backward induction with the order of the boxes fixed.
    fn bonus_values(
        &self,
        dice: &Dice,
        slot: usize,
        boxes: Boxes,
        chances: &[Vec<f64>],
    ) -> Vec<f64> {
        let (sign, size) = (dice.goals.best.sign(), dice.memory_rules[slot].size());
        let mut later = vec![0.0; size.into()];
        for index in boxes.indices() {
            let mut values = vec![0.0; size.into()];
            for (score, chance) in self.scores_by_box[index].iter().zip(&chances[index]) {
                for (memory, value) in (0..size).zip(&mut values) {
                    let award = score.awards[slot].get(usize::from(memory)).copied();
                    let award = award.unwrap_or(Award::remember(memory));
                    *value += chance
                        * (f64::from(sign) * award.points as f64 + value_at(&later, award.memory));
                }
            }
            later = values;
        }
        later
    }
}

impl Outlook {
    /// After the box at `index` is filled, with these `awards`, and so many `more_rolls` than
    /// usual.
    pub fn after(&self, index: usize, awards: &[Award], more_rolls: f64) -> f64 {
        let (estimates, by_slot) = &self.after[index];
        let bonuses: f64 =
            by_slot.iter().zip(awards).map(|(values, award)| value_at(values, award.memory)).sum();
        estimates + bonuses + self.extra_roll * more_rolls
    }
}

/// A memory that is out of range is for the conformance check to report.
fn value_at(values: &[f64], memory: u16) -> f64 {
    values.get(usize::from(memory)).copied().unwrap_or(0.0)
}

/// For each of some `boxes`, the value of each whole roll to a player who aims at that box, with so
/// many `rolls` in the turn. A box is given as its points for each roll, and takes one lane.
fn values_of_rolls(graph: &KeepGraph, boxes: &[Vec<i32>], rolls: u8) -> Vec<Lanes> {
    let mut values = vec![Lanes::default(); graph.keeps().len()];
    for (lane, points) in boxes.iter().enumerate() {
        for (value, &points) in zip(&mut values[graph.rolls()], points) {
            value.0[lane] = points as f32;
        }
    }
    for _ in 1..rolls {
        graph.average_over_rerolls(&mut values);
        graph.maximise_over_keeps(&mut values);
    }
    values
}

/// The chance that such a turn ends on each whole roll.
fn final_roll_chances(graph: &KeepGraph, boxes: &[Vec<i32>], rolls: u8) -> Vec<Lanes> {
    let mut chances = vec![Lanes::default(); graph.keeps().len()];
    for (all, &chance) in zip(&mut chances[graph.rolls()], &graph.chances) {
        *all = Lanes::all(chance);
    }
    // With many dice each level's values take megabytes, so they are worked out again and not kept.
    for left in (1..rolls).rev() {
        let mut own = values_of_rolls(graph, boxes, left);
        graph.average_over_rerolls(&mut own);
        let mut best = own.clone();
        graph.maximise_over_keeps(&mut best);
        graph.move_to_best_keeps(&mut chances, &own, &best);
        graph.spread_over_rolls(&mut chances);
    }
    chances
}

/// Groups a box's rolls by their points. The bonuses are asked only about the likeliest roll of
/// each group.
fn scores(
    dice: &Dice,
    index: usize,
    rolls: impl Iterator<Item = (i32, (Roll, f64))>,
) -> Vec<Score> {
    let (mut by_points, mut cumulative) = (BTreeMap::<_, Vec<_>>::new(), 0.0);
    for (points, roll) in rolls {
        by_points.entry(points).or_default().push(roll);
    }
    let scores = by_points.into_iter().map(|(points, mut rolls)| {
        cumulative += rolls.iter().map(|(_, chance)| chance).sum::<f64>();
        rolls.sort_by(|a, b| b.1.total_cmp(&a.1));
        let fill =
            dice.fill(index, Throw::last(rolls[0].0, dice.rolls), points.unsigned_abs() as u16);
        let awards = dice.memory_rules.iter().map(|rule| {
            let Some(fill) = dice.shown_to(rule, fill) else { return Vec::new() };
            let awards = Vec::from_iter((0..rule.size()).map(|memory| rule.award(memory, &fill)));
            let does_nothing = awards.iter().copied().eq((0..rule.size()).map(Award::remember));
            if does_nothing { Vec::new() } else { awards }
        });
        Score { points: points.into(), cumulative, awards: awards.collect() }
    });
    scores.collect()
}

/// The chance that each score is the best of so many `turns`.
fn best_of(scores: &[Score], turns: f64) -> Vec<f64> {
    let (mut chances, mut all_are_worse) = (Vec::new(), 0.0);
    for score in scores {
        let none_is_better = score.cumulative.powf(turns);
        chances.push(none_is_better - all_are_worse);
        all_are_worse = none_is_better;
    }
    chances
}
