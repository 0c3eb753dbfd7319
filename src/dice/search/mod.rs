//! Perfect play for one player, under whatever rules are installed.
//!
//! The rules are asked once ([`tables`]). The cards that can arise are numbered ([`states`]) and
//! valued from the last turn back ([`values`]), sixteen at a time ([`turn`]). A second pass follows
//! perfect play forwards, for every other figure ([`statistics`]). The same tables serve to
//! play for a [`target`]. A game that is too large for them has an [`approximate`] player.

pub(crate) mod advice;
pub(crate) mod approximate;
pub(crate) mod statistics;
pub(crate) mod target;
pub(crate) mod turn;
pub(crate) mod values;

use std::sync::{Arc, Mutex, PoisonError};

use kernel::{Effort, Error, Solution};
use once_cell::sync::OnceCell;

pub(crate) use self::advice::for_target as advise_for_target;
use super::{Card, Dice, State};
use crate::search::approximate::estimates::Pars;
use crate::search::target::Chances;
use crate::search::turn::Turn;
use crate::search::values::Values;
use crate::tables::Tables;

/// What one evaluator has worked out so far.
#[derive(Default)]
pub(crate) struct Solver {
    /// Oldest first. Each player's card may need its own.
    solved: Mutex<Vec<Arc<Values>>>,
    /// Whether a whole game could be solved, within the bytes that were last asked about.
    is_solvable: Mutex<Option<(u64, bool)>>,
    pars: OnceCell<Pars>,
}

impl Solver {
    pub fn solve(&self, dice: &Dice, state: &State, effort: &Effort) -> Result<Solution, Error> {
        let card = between_turns(state)?;
        let bytes_a_state =
            values::STATE_BYTES + if effort.is_value_only() { 0 } else { statistics::STATE_BYTES };
        let values = Values::new(dice, card, bytes_a_state, effort)?;
        let to_come = sign(dice) * values.of(card).expect("the values were solved from this card");
        let value = rounded(card.score() as f64 + to_come);
        let mut solution = Solution::default().with("value", "expected score", value);
        if !effort.is_value_only() {
            let (shared, own) = (values.states.bytes(bytes_a_state), Turn::bytes(&values.tables));
            let follow = || statistics::add_to(solution, dice, &values, card, effort);
            solution = effort.run_with_room(shared, own, follow)?;
        }
        self.remember(values, effort);
        Ok(solution.leaving_out(&left_out(dice)))
    }

    /// Whether the tables for a whole game fit in the memory. Time has no part in the answer.
    pub fn can_solve(&self, dice: &Dice, effort: &Effort) -> Result<bool, Error> {
        let known = || self.is_solvable.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, fits)) = known().filter(|(bytes, _)| *bytes == effort.memory_bytes()) {
            return Ok(fits);
        }
        let fits = match values::lay_out(dice, &dice.blank_card(0), values::STATE_BYTES, effort) {
            Err(Error::Limit(_)) => false,
            laid_out => laid_out.map(|_| true)?,
        };
        *known() = Some((effort.memory_bytes(), fits));
        Ok(fits)
    }

    fn known_values(&self, card: &Card) -> Option<Arc<Values>> {
        let solved = self.solved.lock().unwrap_or_else(PoisonError::into_inner).clone();
        solved.into_iter().find(|values| values.find(card).is_some())
    }

    fn values_for(&self, dice: &Dice, card: &Card, effort: &Effort) -> Result<Arc<Values>, Error> {
        match self.known_values(card) {
            Some(values) => Ok(values),
            None => {
                Ok(self.remember(Values::new(dice, card, values::STATE_BYTES, effort)?, effort))
            }
        }
    }

    fn remember(&self, values: Values, effort: &Effort) -> Arc<Values> {
        let values = Arc::new(values);
        let mut solved = self.solved.lock().unwrap_or_else(PoisonError::into_inner);
        solved.push(values.clone());
        // Half the limit, which leaves room for the next solve.
        let bytes = |all: &[Arc<Values>]| {
            all.iter().map(|v| v.states.count() as u64 * values::STATE_BYTES).sum::<u64>()
        };
        while solved.len() > kernel::limits::PLAYERS
            || solved.len() > 1 && bytes(&solved) > effort.memory_bytes() / 2
        {
            solved.remove(0);
        }
        values
    }
}

pub(crate) fn solve_for_target(
    dice: &Dice,
    state: &State,
    target: i64,
    effort: &Effort,
) -> Result<Solution, Error> {
    let card = between_turns(state)?;
    let chance = if card.is_full() {
        f64::from(target::need(dice, card, target) <= 0)
    } else {
        Chances::new(dice, card, target, effort)?.first_turn(card)?.values[0].0[0].into()
    };
    let solution = Solution::default().with("target", "target", target);
    Ok(solution
        .with("chance", "chance of reaching it", rounded_chance(chance))
        .leaving_out(&left_out(dice)))
}

/// The mover's card, if they have not rolled yet.
fn between_turns(state: &State) -> Result<&Card, Error> {
    if state.rolls_left == state.card().rolls {
        return Ok(state.card());
    }
    Err(Error::Unsupported("a solve starts between turns; ask for advice on a roll".into()))
}

/// The solver makes its values as large as it can, so where the lowest total wins it negates them.
fn sign(dice: &Dice) -> f64 {
    dice.goals.best.sign().into()
}

fn left_out(dice: &Dice) -> Vec<&'static str> {
    dice.referees.iter().map(|rule| rule.id).collect()
}

/// The digits that single precision can vouch for.
fn rounded(value: f64) -> f64 {
    // Adding zero turns -0 into 0.
    (value * 1e4).round() / 1e4 + 0.0
}

/// The same for a chance, which may be tiny: five digits, wherever they begin.
fn rounded_chance(chance: f64) -> f64 {
    format!("{:.4e}", chance.min(1.0)).parse().unwrap_or(chance)
}
