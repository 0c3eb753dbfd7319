//! What the rules make of some dice in one box. Play asks this each time, and the solver once.

use crate::evaluator::Scorer;
use crate::state::memory_rule::Keeper;
use crate::{Boxes, Dice, Fill, Offer, OpenBoxes, Roll, Scores, View};

/// The dice as they lie, and where in its turn they were thrown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Throw {
    pub roll: Roll,
    /// Which roll of the turn it is, from 1.
    pub number: u8,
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

/// All that a rule can see of a card.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Standing {
    pub open: Boxes,
    /// What each box holds.
    pub points: Vec<Option<u16>>,
    /// What each keeper remembers.
    pub memories: Vec<u16>,
}

/// What would come of filling a box, before the bonuses have their say.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Verdict {
    pub points: u16,
    /// The first restriction that forbids it.
    pub forbidden_by: Option<&'static str>,
    /// How many rolls the player's next turn has.
    pub next_rolls: u8,
}

/// One rule's part in a [`Verdict`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Answer {
    Reads(Roll),
    Scores(u16),
    Changes { from: u16, to: u16 },
    Forbids,
    GivesRolls(u8),
}

impl Dice {
    /// Asks every rule about a box, and tells `note` each answer that changes anything. A joker that
    /// scores `in_full` gets the box's joker points.
    pub(crate) fn judge(
        &self,
        standing: &Standing,
        index: usize,
        throw: Throw,
        in_full: bool,
        note: &mut dyn FnMut(&'static str, Answer),
    ) -> Verdict {
        let scored = &self.boxes[index];
        let view = |rule| View { dice: self, standing, throw, rule };
        let mut points = self.best_reading(view(scored.rule), index, in_full, note);
        if let Scorer::Category(rule) = &self.scorers[index] {
            points = rule.adjust(&view(rule.id), points);
        }
        note(scored.rule, Answer::Scores(points));
        for rule in &self.modifiers {
            let changed = rule.points(&view(rule.id), scored, points);
            if changed != points {
                note(rule.id, Answer::Changes { from: points, to: changed });
            }
            points = changed;
        }

        let forbidder = self.restrictions.iter().find(|rule| !rule.allows(&view(rule.id), scored));
        forbidder.inspect(|rule| note(rule.id, Answer::Forbids));

        let mut next_rolls = self.rolls;
        for rule in &self.roll_givers {
            let given =
                rule.next(&view(rule.id), &self.fill(index, throw, points), next_rolls).max(1);
            if given != next_rolls {
                note(rule.id, Answer::GivesRolls(given));
            }
            next_rolls = given;
        }
        Verdict { points, forbidden_by: forbidder.map(|rule| rule.id), next_rolls }
    }

    /// What a box gives for the best way in which the modifiers let it read the dice.
    fn best_reading(
        &self,
        view: View,
        index: usize,
        in_full: bool,
        note: &mut dyn FnMut(&'static str, Answer),
    ) -> u16 {
        let plain = view.throw.roll;
        if self.modifiers.is_empty() {
            return self.box_points(index, &plain, in_full);
        }
        // Each reading is kept with the last rule that changed it.
        let mut readings = vec![(plain, None)];
        for rule in &self.modifiers {
            let view = View { rule: rule.id, ..view };
            let reread = readings.into_iter().flat_map(|(roll, reader)| {
                let others = rule.readings(&view, &self.boxes[index], roll).into_iter();
                others.map(move |other| (other, if other == roll { reader } else { Some(rule.id) }))
            });
            readings = reread.collect();
        }
        let scored = readings
            .into_iter()
            .map(|(roll, reader)| (self.box_points(index, &roll, in_full), roll, reader));
        let sign = self.goals.best.sign();
        let best =
            scored.max_by_key(|&(points, roll, _)| (sign * i32::from(points), roll == plain));
        let Some((points, roll, reader)) = best else { return 0 };
        reader.inspect(|rule| note(rule, Answer::Reads(roll)));
        points
    }

    /// What the box's own rule gives for `roll`.
    fn box_points(&self, index: usize, roll: &Roll, in_full: bool) -> u16 {
        let points = match &self.scorers[index] {
            Scorer::Category(rule) if in_full => rule.joker_points(roll),
            Scorer::Category(rule) => rule.score(roll),
            Scorer::Fallback(rule) => {
                let others =
                    self.boxes.iter().zip(&self.scorers).filter_map(
                        |(other, scorer)| match scorer {
                            Scorer::Category(rule) => Some((*other, rule.score(roll))),
                            Scorer::Fallback(_) => None,
                        },
                    );
                rule.score(roll, &Scores(others.collect()))
            }
        };
        match &self.joker {
            Some(joker) if in_full => joker.points(roll, &self.boxes[index], points),
            _ => points,
        }
    }

    pub(crate) fn fill(&self, index: usize, throw: Throw, points: u16) -> Fill {
        let (name, section) = (self.boxes[index].name, self.boxes[index].section);
        Fill { name, section, roll: throw.roll, points, roll_number: throw.number }
    }

    /// What the modifiers let `keeper` know of a fill.
    pub(crate) fn shown_to(&self, keeper: &Keeper, fill: Fill) -> Option<Fill> {
        if !keeper.is_bonus() {
            return Some(fill);
        }
        self.modifiers.iter().try_fold(fill, |fill, rule| rule.shown_to(keeper.id(), fill))
    }

    /// The restriction that forbids rolling again after the roll with this `number`.
    pub(crate) fn stopper(&self, roll: &Roll, number: u8) -> Option<&'static str> {
        let mut rules = self.restrictions.iter();
        rules.find(|rule| !rule.allows_another_roll(roll, number)).map(|rule| rule.id)
    }

    pub(crate) fn is_joker(&self, roll: &Roll) -> bool {
        self.joker.as_ref().is_some_and(|joker| joker.is_joker(roll))
    }

    /// The joker rule's offer, if `roll` is a joker with these boxes open.
    pub(crate) fn joker_offer(&self, roll: &Roll, open: Boxes) -> Option<Offer> {
        let joker = self.joker.as_ref().filter(|joker| joker.is_joker(roll))?;
        let offer = joker.offer(roll, &OpenBoxes { boxes: &self.boxes, open })?;
        let allowed = offer.allowed.within(open);
        (!allowed.is_empty()).then_some(Offer { allowed, ..offer })
    }

    pub(crate) fn offer(&self, roll: &Roll, open: Boxes) -> Offer {
        self.joker_offer(roll, open).unwrap_or(Offer::only(open))
    }
}
