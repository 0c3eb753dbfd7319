//! Asks the rules for the rows, and checks their answers.

use std::collections::BTreeSet;

use kernel::numbering::Numbering;
use kernel::{Effort, Error, limits};

use crate::roles::reads::{ReadSet, take_reads};
use crate::state::card::Summary;
use crate::state::scoring::{Throw, Verdict};
use crate::tables::inputs::Facts;
use crate::tables::rows::{Case, Outcome, Row, RowIndex, Situation, Step};
use crate::{Award, Card, Dice, Fill, Roll};

const MOST_MEMORY: u16 = 4096;
/// Rows times rolls, which bounds both the time and the memory that asking takes.
const MOST_ANSWERS: usize = 1 << 26;
const ANSWERS_BETWEEN_CHECKS: usize = 256;

pub struct Asker<'a> {
    dice: &'a Dice,
    rolls: &'a [Roll],
    jokers: &'a [(usize, Roll)],
    facts: &'a Facts,
    effort: &'a Effort,
    summary: Summary,
    answers: usize,
    pub index: Vec<RowIndex>,
    pub rows: Numbering<Row>,
    pub steps: Numbering<Step>,
    /// Each list holds every keeper's award for each of its memories, one keeper after another.
    pub awards: Numbering<Vec<Award>>,
    /// Everything that any rule has read, each box's scores, and the rolls that a turn was given.
    pub read: ReadSet,
    pub scores: Vec<BTreeSet<u16>>,
    pub next_rolls: BTreeSet<u8>,
}

impl<'a> Asker<'a> {
    pub fn new(
        dice: &'a Dice,
        card: &Card,
        rolls: &'a [Roll],
        jokers: &'a [(usize, Roll)],
        facts: &'a Facts,
        effort: &'a Effort,
    ) -> Result<Self, Error> {
        if let Some(keeper) =
            dice.memory_rules.iter().find(|keeper| !(1..=MOST_MEMORY).contains(&keeper.size()))
        {
            let reason = format!("a memory takes from 1 to {MOST_MEMORY} values");
            return Err(Error::contract(keeper.id(), reason));
        }
        Ok(Self {
            dice,
            rolls,
            jokers,
            facts,
            effort,
            summary: card.summary.clone(),
            answers: 0,
            index: vec![RowIndex::default(); dice.boxes.len()],
            rows: Numbering::default(),
            steps: Numbering::default(),
            awards: Numbering::default(),
            read: ReadSet::default(),
            scores: vec![BTreeSet::new(); dice.boxes.len()],
            next_rolls: BTreeSet::new(),
        })
    }

    /// Makes sure that a box has a row for `situation`, and returns what that row depends on.
    pub fn cover(&mut self, index: usize, situation: Situation) -> Result<ReadSet, Error> {
        self.effort.check()?;
        if let Some((_, read)) = self.index[index].find(situation) {
            return Ok(read);
        }
        self.summary.open = situation.open;
        let (rolls, jokers, mut read) = (self.rolls, self.jokers, ReadSet::default());
        let mut outcomes = |rolls: &mut dyn Iterator<Item = Roll>, in_full| -> Result<Vec<_>, _> {
            let (number, left) = (situation.roll_number, situation.rolls_left);
            rolls
                .map(|roll| self.outcome(index, Throw { roll, number, left }, in_full, &mut read))
                .collect()
        };
        let ordinary = outcomes(&mut rolls.iter().copied(), false)?;
        let in_full = outcomes(&mut jokers.iter().map(|(_, roll)| *roll), true)?;
        // Without a restriction, nothing ever sends a joker to a box that is not offered.
        let is_offered = self.dice.restrictions.is_empty();
        let others = self.jokers.iter().map(|&(roll, _)| Outcome { is_offered, ..ordinary[roll] });
        let row = self.rows.number(Row::new(index, &ordinary, &in_full, &Vec::from_iter(others)));
        self.index[index].insert(situation, read, row);
        self.read = self.read.union(read);
        Ok(read)
    }

    fn outcome(
        &mut self,
        index: usize,
        throw: Throw,
        in_full: bool,
        read: &mut ReadSet,
    ) -> Result<Outcome, Error> {
        take_reads();
        let mut verdicts = vec![self.verdict(index, throw, in_full, 0)?];
        let first = take_reads();
        if first.memories != 0 || !first.points.is_empty() {
            for combination in 1..self.facts.count() {
                verdicts.push(self.verdict(index, throw, in_full, combination)?);
            }
        }
        if verdicts.iter().all(|verdict| *verdict == verdicts[0]) {
            verdicts.truncate(1);
        }

        let points = verdicts.iter().map(|verdict| verdict.points).min().unwrap_or(0);
        let watched = self.facts.boxes.iter().position(|watched| watched.index == index);
        let mut cases: Vec<Case> = Vec::new();
        for verdict in verdicts {
            let more_points = verdict.points - points;
            let awards = match cases.iter().find(|case| case.more_points == more_points) {
                Some(alike) => alike.awards,
                None => self.awards_for(self.dice.fill(index, throw, verdict.points))?,
            };
            let digit =
                watched.and_then(|place| self.facts.boxes[place].digit(Some(verdict.points)));
            self.scores[index].insert(verdict.points);
            self.next_rolls.insert(verdict.next_rolls);
            cases.push(Case {
                more_points,
                is_allowed: verdict.forbidden_by.is_none(),
                next_rolls: verdict.next_rolls,
                awards,
                digit: digit.unwrap_or(0),
            });
        }
        *read = read.union(first).union(take_reads());
        Ok(Outcome { step: self.steps.number(Step { cases, watched }), points, is_offered: true })
    }

    /// Asks twice, and blames the first rule that answers differently.
    fn verdict(
        &mut self,
        index: usize,
        throw: Throw,
        in_full: bool,
        combination: usize,
    ) -> Result<Verdict, Error> {
        self.answers += 1;
        limits::check("questions for the rules, to solve this set", self.answers, MOST_ANSWERS)?;
        if self.answers.is_multiple_of(ANSWERS_BETWEEN_CHECKS) {
            self.effort.report("asking the rules", None);
            self.effort.check()?;
        }
        self.facts.assume(combination, &mut self.summary);
        let ask = || {
            let mut answers = Vec::new();
            let verdict = self.dice.judge_and_log(
                &self.summary,
                index,
                throw,
                in_full,
                &mut |rule, answer| {
                    answers.push((rule, answer));
                },
            );
            (verdict, answers)
        };
        let ((verdict, first), (_, second)) = (ask(), ask());
        match first.iter().chain(&second).find(|one| first.contains(one) != second.contains(one)) {
            Some((rule, _)) => {
                Err(Error::contract(rule, format!("it gives {} two different answers", throw.roll)))
            }
            None => Ok(verdict),
        }
    }

    fn awards_for(&mut self, fill: Fill) -> Result<usize, Error> {
        let mut awards = Vec::new();
        for keeper in &self.dice.memory_rules {
            let (size, first, Fill { roll, name, .. }) = (keeper.size(), awards.len(), fill);
            let Some(fill) = self.dice.shown_to(keeper, fill) else {
                awards.extend((0..size).map(Award::remember));
                continue;
            };
            awards.extend((0..size).map(|memory| keeper.award(memory, &fill)));
            for (award, memory) in awards[first..].iter().zip(0..) {
                let fault = if award.memory >= size {
                    let (most, made) = (size - 1, award.memory);
                    format!(
                        "its memory is declared as 0 to {most}, but {name}:{roll} makes it {made}"
                    )
                } else if *award != keeper.award(memory, &fill) {
                    format!("it gives {name}:{roll} two different awards")
                } else {
                    continue;
                };
                return Err(Error::contract(keeper.id(), fault));
            }
        }
        Ok(self.awards.number(awards))
    }
}

/// Checks the rules' answers for one throw on one card.
pub fn check(dice: &Dice, card: &Card, throw: Throw) -> Result<(), Error> {
    let (facts, effort) = (Facts::default(), Effort::default());
    let mut asker = Asker::new(dice, card, &[], &[], &facts, &effort)?;
    let mut open = card.open_boxes().indices();
    open.try_for_each(|index| asker.outcome(index, throw, false, &mut ReadSet::default()).map(drop))
}
