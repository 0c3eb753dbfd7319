//! A player for games that are too large to solve.
//!
//! It plays one turn perfectly, by asking the rules about every roll, and takes the rest of the game
//! to be worth the [`Pars`] of the boxes that are left.

pub(crate) mod estimates;

use crate::roles::reads::take_reads;
use crate::search::approximate::estimates::{Outlook, Pars};
use crate::state::scoring::Throw;
use crate::tables::lanes::Lanes;
use crate::{Card, Dice, Move, State};

/// It plans for this many more rolls at most, and so keeps any others for later.
const MOST_ROLLS: u8 = 4;

/// The points that each move is likely to lead to, turned so that more is better.
pub fn values(dice: &Dice, pars: &Pars, state: &State, moves: &[Move]) -> Vec<f64> {
    let turn = Turn { dice, card: state.card(), outlook: pars.outlook(dice, state.card()) };
    let may_roll = dice.may_roll_again(state.throw());
    let keeps = if may_roll { turn.keeps(pars, state.rolls_left) } else { Vec::new() };
    let value = |chosen: &Move| match *chosen {
        Move::Score(index) => turn.worth(index, state.throw()),
        Move::Keep(kept) => keeps[pars.lattice.place_of(kept)].0[0].into(),
        Move::Roll(_) | Move::Fill(..) | Move::Write(..) => {
            unreachable!("a player is not offered these")
        }
    };
    moves.iter().map(value).collect()
}

struct Turn<'a> {
    dice: &'a Dice,
    card: &'a Card,
    outlook: Outlook,
}

impl Turn<'_> {
    fn worth(&self, index: usize, throw: Throw) -> f64 {
        let dice = self.dice;
        let effect = dice.effect(self.card, index, throw);
        let paid: i32 = effect.awards.iter().map(|award| award.points).sum();
        let gain = dice.goals.best.sign() * (i32::from(effect.verdict.points) + paid);
        let more_rolls = f64::from(effect.verdict.next_rolls) - f64::from(dice.rolls);
        f64::from(gain) + self.outlook.after(index, &effect.awards, more_rolls)
    }

    /// The worth of the best box, which is the worst there is if none is allowed.
    fn best_box(&self, throw: Throw) -> Lanes {
        let worths = self
            .dice
            .allowed_boxes(self.card, throw)
            .indices()
            .map(|index| self.worth(index, throw));
        Lanes::all(worths.fold(f32::MIN, |best, worth| best.max(worth as f32)))
    }

    /// The value of each keep, with so many rolls `left`.
    fn keeps(&self, pars: &Pars, left: u8) -> Vec<Lanes> {
        let (lattice, rolls) = (&pars.lattice, pars.lattice.rolls());
        let (mut values, mut scored) = (vec![Lanes::default(); lattice.keeps().len()], Vec::new());
        let (last, mut must_ask) = (left.saturating_sub(MOST_ROLLS), true);
        take_reads();
        for left in last..left {
            let throws = lattice.keeps()[rolls.clone()]
                .iter()
                .map(|&roll| Throw::nth(roll, self.card.rolls - left, self.card.rolls));
            if must_ask {
                scored = throws.clone().map(|throw| self.best_box(throw)).collect();
                let read = take_reads();
                must_ask =
                    read.roll_number || read.rolls_left || !self.dice.restrictions.is_empty();
            }
            if left == last {
                // Dice that no box allows are then taken to be as bad as the worst that one does.
                let allowed =
                    scored.iter().map(|worth| worth.0[0]).filter(|&worth| worth > f32::MIN);
                let worst = Lanes::all(allowed.reduce(f32::min).unwrap_or(0.0));
                values[rolls.clone()]
                    .iter_mut()
                    .zip(&scored)
                    .for_each(|(value, scored)| *value = scored.max(worst));
            } else {
                values[rolls.clone()].copy_from_slice(&scored);
                lattice.choose(&mut values);
                for ((value, throw), &scored) in
                    values[rolls.clone()].iter_mut().zip(throws).zip(&scored)
                {
                    if !self.dice.may_roll_again(throw) {
                        *value = scored;
                    }
                }
            }
            lattice.average(&mut values);
        }
        values
    }
}
