//! What some dice score in one box. Play asks this for every move, and the solver asks it once for
//! each roll and box.

use kernel::{Error, Installed, RuleSet};

use super::card::Summary;
use crate::{Card, CardBox, Category, Dice, Fallback, Fill, Roll, Scores, Section, View};

/// The rule that scores a box.
pub(crate) enum BoxRule {
    Category(Installed<dyn Category>),
    Fallback(Installed<dyn Fallback>),
}

/// The card's boxes in the set's order, and the rule of each.
pub(crate) fn boxes_of(set: &RuleSet) -> (Vec<CardBox>, Vec<BoxRule>) {
    let mut boxes = Vec::new();
    for rule in set.all::<dyn Category>() {
        let scored = CardBox { name: rule.fills, rule: rule.id, section: rule.section() };
        boxes.push((scored, BoxRule::Category(rule)));
    }
    for rule in set.all::<dyn Fallback>() {
        let scored = CardBox { name: rule.fills, rule: rule.id, section: Section::Lower };
        boxes.push((scored, BoxRule::Fallback(rule)));
    }
    boxes.sort_by_key(|(scored, _)| {
        set.entries().position(|(rule, _)| rule.about.id == scored.rule)
    });
    boxes.into_iter().unzip()
}

/// A roll, and its place in the turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Throw {
    pub roll: Roll,
    /// Which roll of the turn it is, from 1.
    pub number: u8,
    /// How many rolls of the turn are unused.
    pub left: u8,
}

impl Throw {
    /// The roll with this `number`, in a turn of so many `rolls`.
    pub fn nth(roll: Roll, number: u8, rolls: u8) -> Self {
        Self { roll, number, left: rolls - number }
    }

    /// The last of so many `rolls`.
    pub fn last(roll: Roll, rolls: u8) -> Self {
        Self::nth(roll, rolls, rolls)
    }
}

/// What the rules say about putting some dice in a box, before the bonuses are told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Verdict {
    pub points: u16,
    /// The first restriction that forbids it.
    pub forbidden_by: Option<&'static str>,
    /// How many rolls the player's next turn has.
    pub next_rolls: u8,
}

/// One rule's contribution to a [`Verdict`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Answer {
    Reads(Roll),
    Scores(u16),
    Changes { from: u16, to: u16 },
    Forbids,
    GivesRolls(u8),
}

impl Dice {
    /// What the rules say about putting some dice in a box of `card`.
    pub(crate) fn verdict(&self, card: &Card, index: usize, throw: Throw) -> Verdict {
        self.judge(&card.summary, index, throw, self.scores_in_full(card, index, &throw.roll))
    }

    /// What `roll` scores in a box of `card` as the last roll of a turn, if it is no joker.
    pub(crate) fn ordinary_points(&self, card: &Card, index: usize, roll: Roll) -> u16 {
        self.judge(&card.summary, index, Throw::last(roll, card.rolls), false).points
    }

    /// Asks the rules about a box. The caller says whether the roll is a joker that scores
    /// `in_full`.
    pub(crate) fn judge(
        &self,
        summary: &Summary,
        index: usize,
        throw: Throw,
        in_full: bool,
    ) -> Verdict {
        self.judge_and_log(summary, index, throw, in_full, &mut |_, _| ())
    }

    /// The same, which also passes to `log` each answer that makes a difference, with its rule.
    pub(crate) fn judge_and_log(
        &self,
        summary: &Summary,
        index: usize,
        throw: Throw,
        in_full: bool,
        log: &mut dyn FnMut(&'static str, Answer),
    ) -> Verdict {
        let scored = &self.boxes[index];
        let view = |rule| View { dice: self, summary, throw, rule };
        let mut points = self.best_reading(view(scored.rule), index, in_full, log);
        if let BoxRule::Category(rule) = &self.box_rules[index] {
            points = rule.adjust(&view(rule.id), points);
        }
        self.check_fits(scored.rule, scored, points);
        log(scored.rule, Answer::Scores(points));
        for rule in &self.modifiers {
            let changed = rule.points(&view(rule.id), scored, points);
            if changed != points {
                self.check_fits(rule.id, scored, changed);
                log(rule.id, Answer::Changes { from: points, to: changed });
            }
            points = changed;
        }

        let forbidder = self.restrictions.iter().find(|rule| !rule.allows(&view(rule.id), scored));
        if let Some(rule) = forbidder {
            log(rule.id, Answer::Forbids);
        }

        let (fill, mut next_rolls) = (self.fill(index, throw, points), self.rolls);
        for rule in &self.roll_givers {
            let given = rule.next(&view(rule.id), &fill, next_rolls).max(1);
            if given != next_rolls {
                log(rule.id, Answer::GivesRolls(given));
            }
            next_rolls = given;
        }
        Verdict { points, forbidden_by: forbidder.map(|rule| rule.id), next_rolls }
    }

    /// Stops the game if a rule's answer has overflowed, which it says by saturating.
    fn check_fits(&self, rule: &'static str, scored: &CardBox, points: u16) {
        if points == u16::MAX && !self.monitor.is_lenient() {
            let (name, most) = (scored.name, u16::MAX - 1);
            let reason = format!("`{rule}` makes {name} worth more than a box's limit of {most}");
            self.monitor.fail(Error::Limit(reason));
        }
    }

    /// What a box gives for the best way in which the modifiers let it read the dice.
    fn best_reading(
        &self,
        view: View,
        index: usize,
        in_full: bool,
        log: &mut dyn FnMut(&'static str, Answer),
    ) -> u16 {
        let rolled = view.throw.roll;
        if self.modifiers.is_empty() {
            return self.box_points(index, &rolled, in_full);
        }
        // Each reading is kept with the last rule that changed it.
        let mut readings = vec![(rolled, None)];
        for rule in &self.modifiers {
            let view = View { rule: rule.id, ..view };
            for (roll, reader) in std::mem::take(&mut readings) {
                for reading in rule.readings(&view, &self.boxes[index], roll) {
                    readings.push((reading, if reading == roll { reader } else { Some(rule.id) }));
                }
            }
        }
        let scored = readings
            .into_iter()
            .map(|(roll, reader)| (self.box_points(index, &roll, in_full), roll, reader));
        let sign = self.goals.best.sign();
        // In a tie, the dice count as they were rolled.
        let best =
            scored.max_by_key(|&(points, roll, _)| (sign * i32::from(points), roll == rolled));
        let Some((points, roll, reader)) = best else { return 0 };
        if let Some(rule) = reader {
            log(rule, Answer::Reads(roll));
        }
        points
    }

    /// What the box's own rule gives for `roll`.
    pub(crate) fn box_points(&self, index: usize, roll: &Roll, in_full: bool) -> u16 {
        let points = match &self.box_rules[index] {
            BoxRule::Category(rule) if in_full => rule.joker_points(roll),
            BoxRule::Category(rule) => rule.score(roll),
            BoxRule::Fallback(rule) => {
                let mut others = Vec::new();
                for (&other, other_rule) in self.boxes.iter().zip(&self.box_rules) {
                    if let BoxRule::Category(category) = other_rule {
                        others.push((other, category.score(roll)));
                    }
                }
                rule.score(roll, &Scores(others))
            }
        };
        match &self.joker {
            Some(joker) if in_full => joker.points(roll, &self.boxes[index], points),
            _ => points,
        }
    }

    /// What the rules are told when a box is filled.
    pub(crate) fn fill(&self, index: usize, throw: Throw, points: u16) -> Fill {
        let (name, section) = (self.boxes[index].name, self.boxes[index].section);
        Fill { name, section, roll: throw.roll, points, roll_number: throw.number }
    }
}
