//! A player's card, and the plain path that fills it by asking the rules.

use kernel::{Event, Refusal, text};

use crate::state::scoring::{Answer, Standing, Throw, Verdict};
use crate::{Award, BOX_FORBIDDEN, BOX_USED, Boxes, Dice, Fill};

/// One player's score card.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Card {
    /// In the order of filling, which a bonus may care about.
    pub(crate) entries: Vec<Entry>,
    pub(crate) standing: Standing,
    /// What each keeper has paid, less what it has taken.
    pub(crate) earned: Vec<i64>,
    /// The keepers that have paid what a card from paper states, and its boxes do not show.
    pub(crate) stated_bonuses: Vec<usize>,
    pub(crate) head_start: i32,
    /// How many rolls the player's next turn has.
    pub(crate) rolls: u8,
    /// That number, if the position gave it and no rule did.
    pub(crate) stated_rolls: Option<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Entry {
    pub index: usize,
    /// A card that was copied from paper has points and no dice.
    pub throw: Option<Throw>,
    pub points: u16,
    /// The card's `stated_rolls` before this turn.
    pub stated_rolls: Option<u8>,
}

/// All that filling a box does to a card.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Effect {
    pub verdict: Verdict,
    /// Each keeper's answer.
    pub awards: Vec<Award>,
}

impl Card {
    /// What the box at this index of [`Dice::boxes`] holds, unless it is open.
    pub fn points(&self, index: usize) -> Option<u16> {
        self.standing.points.get(index).copied().flatten()
    }

    /// The boxes, the bonuses and any head start together, which may be below zero.
    pub fn score(&self) -> i64 {
        let boxes: i64 = self.entries.iter().map(|entry| i64::from(entry.points)).sum();
        boxes + self.earned.iter().sum::<i64>() + i64::from(self.head_start)
    }

    /// The [`score`](Self::score), or 0 if that is below zero.
    pub fn total(&self) -> u32 {
        self.score().max(0) as u32
    }

    pub(crate) fn write_in(&mut self, index: usize, throw: Option<Throw>, effect: &Effect) {
        for (keeper, award) in effect.awards.iter().enumerate() {
            self.standing.memories[keeper] = award.memory;
            self.earned[keeper] += i64::from(award.points);
        }
        let Verdict { points, next_rolls, .. } = effect.verdict;
        self.entries.push(Entry { index, throw, points, stated_rolls: self.stated_rolls.take() });
        self.standing.points[index] = Some(points);
        self.standing.open = self.standing.open.without(index);
        self.rolls = next_rolls;
    }
}

impl Dice {
    pub(crate) fn blank_card(&self, player: usize) -> Card {
        let (boxes, keepers) = (self.boxes.len(), self.keepers.len());
        let open = Boxes::of(0..boxes);
        Card {
            entries: Vec::with_capacity(boxes),
            standing: Standing { open, points: vec![None; boxes], memories: vec![0; keepers] },
            earned: vec![0; keepers],
            stated_bonuses: Vec::new(),
            head_start: self.goals.head_start(player),
            rolls: self.roll_givers.iter().fold(self.rolls, |rolls, rule| rule.first(rolls).max(1)),
            stated_rolls: None,
        }
    }

    pub(crate) fn may_roll_again(&self, throw: Throw) -> bool {
        throw.left > 0 && self.stopper(&throw.roll, throw.number).is_none()
    }

    /// The open boxes that the restrictions leave. They give way if that would leave no move.
    fn unrestricted(&self, card: &Card, throw: Throw) -> Boxes {
        let open = card.standing.open;
        if self.restrictions.is_empty() {
            return open;
        }
        let is_allowed = |&index: &usize| self.verdict(card, index, throw).forbidden_by.is_none();
        let allowed = Boxes::of(open.indices().filter(is_allowed));
        if allowed.is_empty() && !self.may_roll_again(throw) { open } else { allowed }
    }

    /// The boxes that the dice may go in. A joker's offer gives way to the restrictions.
    pub(crate) fn allowed(&self, card: &Card, throw: Throw) -> Boxes {
        let unrestricted = self.unrestricted(card, throw);
        let offered = self.offer(&throw.roll, card.standing.open).allowed.within(unrestricted);
        if offered.is_empty() { unrestricted } else { offered }
    }

    /// Refuses a box of `card` that is filled.
    pub(crate) fn check_open(&self, card: &Card, index: usize) -> Result<(), Refusal> {
        if card.standing.open.has(index) {
            return Ok(());
        }
        let scored = &self.boxes[index];
        Err(Refusal::new(BOX_USED, format!("{} is already filled", scored.name)).by(scored.rule))
    }

    /// Refuses dice that may not go in a box of `card`.
    pub(crate) fn check_fill(
        &self,
        card: &Card,
        index: usize,
        throw: Throw,
    ) -> Result<(), Refusal> {
        self.check_open(card, index)?;
        let name = self.boxes[index].name;
        let allowed = self.allowed(card, throw);
        if allowed.has(index) {
            return Ok(());
        }
        let others = text::joined(allowed.indices().map(|other| self.boxes[other].name), " or ");
        let (reason, rule) = if self.unrestricted(card, throw).has(index) {
            let reason = format!("{} is a joker, and must go in {others}", throw.roll);
            (reason, self.joker.as_ref().map(|joker| joker.id))
        } else {
            let instead =
                if allowed.is_empty() { "roll again".into() } else { format!("fill {others}") };
            (
                format!("{name} may not be filled now; {instead}"),
                self.verdict(card, index, throw).forbidden_by,
            )
        };
        let mut refusal = Refusal::new(BOX_FORBIDDEN, reason);
        refusal.rule = rule;
        Err(refusal)
    }

    pub(crate) fn scores_in_full(&self, card: &Card, index: usize, throw: Throw) -> bool {
        self.offer(&throw.roll, card.standing.open).in_full.has(index)
    }

    pub(crate) fn verdict(&self, card: &Card, index: usize, throw: Throw) -> Verdict {
        let in_full = self.scores_in_full(card, index, throw);
        self.judge(&card.standing, index, throw, in_full, &mut |_, _| ())
    }

    pub(crate) fn effect(&self, card: &Card, index: usize, throw: Throw, in_full: bool) -> Effect {
        let verdict = self.judge(&card.standing, index, throw, in_full, &mut |_, _| ());
        let awards = self.awards(card, self.fill(index, throw, verdict.points));
        Effect { verdict, awards }
    }

    fn awards(&self, card: &Card, fill: Fill) -> Vec<Award> {
        let awards = self.keepers.iter().zip(&card.standing.memories).map(|(keeper, &memory)| {
            let shown = self.shown_to(keeper, fill);
            shown.map_or(Award::remember(memory), |fill| keeper.award(memory, &fill))
        });
        awards.collect()
    }

    /// Fills a box. The card keeps which roll it was only if that makes a difference to some rule.
    pub(crate) fn fill_in(&self, card: &mut Card, index: usize, throw: Throw) {
        let in_full = self.scores_in_full(card, index, throw);
        let (effect, last) =
            (self.effect(card, index, throw, in_full), Throw::last(throw.roll, card.rolls));
        let is_like_the_last = throw == last
            || self.referees.is_empty()
                && self.effect(card, index, last, in_full) == effect
                && self.allowed(card, last).has(index);
        card.write_in(index, Some(if is_like_the_last { last } else { throw }), &effect);
    }

    /// What each rule would do if a box were filled.
    pub(crate) fn explain_fill(&self, card: &Card, index: usize, throw: Throw) -> Vec<Event> {
        let (roll, name, mut events) = (throw.roll, self.boxes[index].name, Vec::new());
        let offer = self.joker_offer(&roll, card.standing.open);
        if let Some(joker) = self.joker.as_ref().filter(|_| offer.is_some()) {
            events.push(Event::new(joker.id, format!("{roll} is a joker")));
        }
        let in_full = self.scores_in_full(card, index, throw);
        let verdict = self.judge(&card.standing, index, throw, in_full, &mut |rule, answer| {
            let text = match answer {
                Answer::Reads(reading) => format!("{roll} is read as {reading}"),
                Answer::Scores(points) => format!("{roll} scores {points} in {name}"),
                Answer::Changes { from, to } => format!("{from} becomes {to}"),
                Answer::Forbids => "no box is allowed, so any may be filled".into(),
                Answer::GivesRolls(rolls) => {
                    format!("the next turn has {}", text::counted(rolls, "roll"))
                }
            };
            events.push(Event::new(rule, text));
        });
        let awards = self.awards(card, self.fill(index, throw, verdict.points));
        [events, self.explain_awards(card, &awards)].concat()
    }

    pub(crate) fn explain_awards(&self, card: &Card, awards: &[Award]) -> Vec<Event> {
        let mut events = Vec::new();
        for ((keeper, award), &before) in
            self.keepers.iter().zip(awards).zip(&card.standing.memories)
        {
            let text = match award.points {
                1.. => Some(format!("a bonus of {}", award.points)),
                ..0 => Some(format!("a penalty of {}", -award.points)),
                0 if keeper.is_bonus() || award.memory == before => None,
                0 => keeper.describe(award.memory),
            };
            events.extend(text.map(|text| Event::new(keeper.id(), text)));
        }
        events
    }

    /// The sum of the upper boxes, or of the lower ones, without bonuses.
    pub(crate) fn subtotal(&self, card: &Card, upper: bool) -> u32 {
        let entries =
            card.entries.iter().filter(|entry| self.boxes[entry.index].section.is_upper() == upper);
        entries.map(|entry| u32::from(entry.points)).sum()
    }
}
