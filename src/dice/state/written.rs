//! Points that are written straight into a box, at a table that rolls its own dice.
//!
//! They are taken to come from the plainest roll that scores them: the turn's last, and of those the
//! one that earns the least in bonuses. So 20 in chance is not five fours, though 20 in fours is.

use kernel::{Event, Refusal};

use crate::state::card::Effect;
use crate::state::scoring::Throw;
use crate::{BAD_DICE, Dice, State};

impl Dice {
    /// What writing `points` in a box does to the mover's card, if some roll could have done it.
    pub(crate) fn effect_of_points(
        &self,
        state: &State,
        index: usize,
        points: u16,
    ) -> Result<Effect, Refusal> {
        let (card, scored) = (state.card(), &self.boxes[index]);
        self.check_open(card, index)?;
        let rolls = state.dice.completions(self.count, self.faces);
        let effects_of = |number| {
            let throws = rolls.iter().map(|&roll| Throw::nth(roll, number, card.rolls));
            let throws = throws.filter(|&throw| {
                self.verdict(card, index, throw).points == points
                    && self.allowed(card, throw).has(index)
            });
            let effect =
                |throw| self.effect(card, index, throw, self.scores_in_full(card, index, throw));
            Vec::from_iter(throws.map(effect))
        };
        let still_to_roll = state.throw().number + 1..=card.rolls;
        let effects = still_to_roll.rev().map(effects_of).find(|effects| !effects.is_empty());
        let effects = effects.unwrap_or_default();
        let bonuses = |effect: &&Effect| -> i64 {
            effect.awards.iter().map(|award| i64::from(award.points).abs()).sum()
        };
        let Some(plainest) = effects.iter().min_by_key(bonuses) else {
            let reason = format!("no roll scores {points} in {} now", scored.name);
            return Err(Refusal::new(BAD_DICE, reason).by(scored.rule));
        };
        for (keeper, award) in plainest.awards.iter().enumerate() {
            if effects.iter().any(|other| other.awards[keeper].memory != award.memory) {
                let reason = format!("a rule needs to know the dice in {}", scored.name);
                return Err(Refusal::new(BAD_DICE, reason).by(self.keepers[keeper].id()));
            }
        }
        Ok(plainest.clone())
    }

    pub(crate) fn write_points(&self, state: &mut State, index: usize, points: u16) {
        let Ok(effect) = self.effect_of_points(state, index, points) else { return };
        let mover = state.mover();
        let card = &mut state.cards[mover];
        card.write_in(index, None, &effect);
        // A card's text has no dice for this box, so it must state what they may have earned.
        let Ok(read_back) = self.parse_card(mover, &self.card_text(card)) else { return };
        for (keeper, earned) in read_back.earned.into_iter().enumerate() {
            if earned != card.earned[keeper] && !card.stated_bonuses.contains(&keeper) {
                card.stated_bonuses.push(keeper);
            }
        }
    }

    pub(crate) fn explain_points(&self, state: &State, index: usize, points: u16) -> Vec<Event> {
        let scored = &self.boxes[index];
        let written = Event::new(scored.rule, format!("{points} is written in {}", scored.name));
        let awards = self.effect_of_points(state, index, points).map(|effect| effect.awards);
        [vec![written], self.explain_awards(state.card(), &awards.unwrap_or_default())].concat()
    }
}
