//! What some dice score in one box. Play asks this for every move, and the solver asks it once for
//! each roll and box.

use kernel::Error;

use super::box_rule::BoxRule;
use crate::roles::card::Summary;
use crate::roles::fill::Throw;
use crate::{Card, CardBox, Dice, Fill, Roll, Scores, View};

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
        let view = |rule| View {
            faces: self.faces,
            boxes: &self.boxes,
            summary,
            throw,
            slots: &self.slots,
            rule,
        };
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
        Fill::new(&self.boxes[index], throw, points)
    }
}
