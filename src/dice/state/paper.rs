//! A card that is copied from paper: points with no dice, in no known order.
//!
//! `fours=20` shows five fours, but not whether they came before the yahtzee or after it. So a bonus
//! that depends on both the dice and the order is paid only if the card states it: `BONUS=POINTS`.

use std::collections::BTreeSet;

use kernel::{Error, Refusal, text};

use crate::state::card::Effect;
use crate::state::scoring::Throw;
use crate::{BOX_USED, Card, Dice, Fill, Roll};

/// A bonus that could have come to more different sums than this is taken on trust.
const MOST_SUMS: usize = 10_000;

/// What is known of one card's entries from paper.
pub(crate) struct Paper<'a> {
    dice: &'a Dice,
    rolls: Vec<Roll>,
    entries: Vec<Entry>,
    /// What the card says that each keeper has paid in all.
    stated: Vec<Option<i64>>,
}

struct Entry {
    /// Each way to have scored its points.
    fills: Vec<Fill>,
    /// What it is taken to have done.
    effect: Effect,
}

impl<'a> Paper<'a> {
    pub fn new(dice: &'a Dice) -> Self {
        Self {
            dice,
            rolls: Vec::new(),
            entries: Vec::new(),
            stated: vec![None; dice.keepers.len()],
        }
    }

    /// Reads `NAME=POINTS`, where the name is a box's or a bonus's.
    pub fn read(&mut self, card: &mut Card, name: &str, points: i64) -> Result<(), Error> {
        let (keepers, id) = (&self.dice.keepers, text::slug(name));
        let bonus = keepers.iter().position(|keeper| keeper.is_bonus() && keeper.id() == id);
        match (self.dice.find_box(name), bonus) {
            (Err(_), Some(keeper)) => match self.stated[keeper].replace(points) {
                Some(_) => Err(twice(&id)),
                None => Ok(()),
            },
            (index, _) => self.fill_box(card, index?, points),
        }
    }

    /// Fills a box as if with the most rolls, provided that the dice make no difference to what any
    /// rule remembers.
    fn fill_box(&mut self, card: &mut Card, index: usize, points: i64) -> Result<(), Error> {
        let (dice, name) = (self.dice, self.dice.boxes[index].name);
        if !card.standing.open.has(index) {
            return Err(twice(name));
        } else if self.rolls.is_empty() {
            self.rolls = dice.every_roll();
        }
        let mut by_number =
            (1..=card.rolls).rev().map(|number| self.ways(card, index, number, points));
        let Some((fills, effects)) = by_number.find(|(fills, _)| !fills.is_empty()) else {
            let reason = format!("no roll scores {points} in {name}");
            return Err(Refusal::impossible(reason).by(dice.boxes[index].rule).into());
        };
        let mut effect = effects[0].clone();
        for (keeper, award) in effect.awards.iter_mut().enumerate() {
            let awards = || effects.iter().map(|other| other.awards[keeper]);
            if awards().any(|other| other.memory != award.memory) {
                let id = dice.keepers[keeper].id();
                let reason = format!("`{id}` needs to know the dice in {name}; write {name}:DICE");
                return Err(Error::Input(reason));
            }
            let mut paid = Vec::from_iter(awards().map(|other| other.points));
            if self.depends_on_the_dice(keeper, card.standing.memories[keeper], fills[0]) {
                // The box may as well have been the first that was filled.
                paid.extend(fills.iter().map(|&fill| self.pay(keeper, 0, fill)));
            }
            award.points = paid.into_iter().min_by_key(|paid| paid.abs()).unwrap_or_default();
        }
        card.write_in(index, None, &effect);
        self.entries.push(Entry { fills, effect });
        Ok(())
    }

    /// Each way to score `points` in a box with the turn's roll of this `number`.
    fn ways(&self, card: &Card, index: usize, number: u8, points: i64) -> (Vec<Fill>, Vec<Effect>) {
        let jokers =
            self.rolls.iter().filter(|roll| self.dice.is_joker(roll)).map(|roll| (roll, true));
        let ways =
            self.rolls.iter().map(|roll| (roll, false)).chain(jokers).map(|(&roll, in_full)| {
                let throw = Throw::nth(roll, number, card.rolls);
                let effect = self.dice.effect(card, index, throw, in_full);
                (self.dice.fill(index, throw, effect.verdict.points), effect)
            });
        ways.filter(|(fill, _)| i64::from(fill.points) == points).unzip()
    }

    fn pay(&self, keeper: usize, memory: u16, fill: Fill) -> i32 {
        let keeper = &self.dice.keepers[keeper];
        self.dice.shown_to(keeper, fill).map_or(0, |fill| keeper.award(memory, &fill).points)
    }

    /// Whether a keeper would pay otherwise for the same points from other dice.
    fn depends_on_the_dice(&self, keeper: usize, memory: u16, fill: Fill) -> bool {
        let paid = self.pay(keeper, memory, fill);
        self.rolls.iter().any(|&roll| self.pay(keeper, memory, Fill { roll, ..fill }) != paid)
    }

    /// Adds the stated bonuses to a card whose boxes are all written in.
    pub fn finish(self, card: &mut Card) -> Result<(), Error> {
        for (keeper, &stated) in self.stated.iter().enumerate() {
            let Some(stated) = stated else { continue };
            let unseen = stated.saturating_sub(card.earned[keeper]);
            if !self.could_have_paid(card, keeper, unseen) {
                let id = self.dice.keepers[keeper].id();
                let reason = format!("no dice in these boxes earn {stated} from `{id}`");
                return Err(Refusal::impossible(reason).by(id).into());
            }
            if unseen != 0 {
                card.earned[keeper] = stated;
                card.stated_bonuses.push(keeper);
            }
        }
        Ok(())
    }

    /// Whether other dice, or another order, would make a keeper pay so much more.
    fn could_have_paid(&self, card: &Card, keeper: usize, more: i64) -> bool {
        let mut memories = BTreeSet::from([0, card.standing.memories[keeper]]);
        memories.extend(self.entries.iter().map(|entry| entry.effect.awards[keeper].memory));
        let mut sums = BTreeSet::from([0]);
        for Entry { fills, effect } in &self.entries {
            let paid = effect.awards[keeper].points;
            let mut extras = BTreeSet::from([0]);
            for &memory in
                memories.iter().filter(|&&it| self.depends_on_the_dice(keeper, it, fills[0]))
            {
                extras.extend(
                    fills.iter().map(|&fill| i64::from(self.pay(keeper, memory, fill) - paid)),
                );
            }
            sums =
                sums.iter().flat_map(|sum| extras.iter().map(move |extra| sum + extra)).collect();
            if sums.len() > MOST_SUMS {
                return more.abs() <= i32::MAX.into();
            }
        }
        sums.contains(&more)
    }
}

fn twice(name: &str) -> Error {
    Refusal::new(BOX_USED, format!("{name} is on the card twice")).into()
}
