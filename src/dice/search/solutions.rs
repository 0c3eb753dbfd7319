//! Solves a card, and keeps the values for later questions.

use std::sync::{Arc, Mutex, PoisonError};

use kernel::{Effort, Error, Solution};
use once_cell::sync::OnceCell;

use super::approximate::estimates::BoxEstimates;
use super::figures::{left_out, rounded, rounded_chance, sign};
use super::target::TargetChances;
use super::values::ExpectedValues;
use super::{induction, statistics, target, values};
use crate::tables::states::compile;
use crate::{Card, Dice, State};

/// What one evaluator has solved so far.
#[derive(Default)]
pub(crate) struct Solutions {
    /// Oldest first. Each player's card may need values of its own.
    solved: Mutex<Vec<Arc<ExpectedValues>>>,
    /// The memory limit that was last asked about, and whether a whole game fits in it.
    is_solvable: Mutex<Option<(u64, bool)>>,
    estimates: OnceCell<BoxEstimates>,
}

impl Solutions {
    pub fn solve(&self, dice: &Dice, state: &State, effort: &Effort) -> Result<Solution, Error> {
        let card = between_turns(state)?;
        let bytes_per_state =
            values::STATE_BYTES + if effort.is_value_only() { 0 } else { statistics::STATE_BYTES };
        let values = match self.cached(|values| values.are_from(card, bytes_per_state, effort)) {
            Some(values) => values,
            None => self.cache(induction::solve(dice, card, bytes_per_state, effort)?, effort),
        };
        let to_come = sign(dice) * values.of(card).expect("the values were solved from this card");
        let value = rounded(card.score() as f64 + to_come);
        let mut solution = Solution::default().with("value", "expected score", value);
        if !effort.is_value_only() {
            let (shared, own) = (values.states.bytes(bytes_per_state), values.tables.turn_bytes());
            let follow = || statistics::add_to(solution, dice, &values, card, effort);
            solution = effort.run_within_memory(shared, own, follow)?;
        }
        Ok(solution.leaving_out(&left_out(dice)))
    }

    /// Whether the tables for a whole game fit in the memory. Time has no part in the answer.
    pub fn can_solve(&self, dice: &Dice, effort: &Effort) -> Result<bool, Error> {
        let known = || self.is_solvable.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, fits)) = known().filter(|(bytes, _)| *bytes == effort.memory_bytes()) {
            return Ok(fits);
        }
        let fits = match compile(dice, &dice.blank_card(0), values::STATE_BYTES, effort) {
            Err(Error::Limit(_)) => false,
            compiled => compiled.map(|_| true)?,
        };
        *known() = Some((effort.memory_bytes(), fits));
        Ok(fits)
    }

    pub(super) fn estimates(&self, dice: &Dice) -> &BoxEstimates {
        self.estimates.get_or_init(|| BoxEstimates::new(dice))
    }

    pub(super) fn cached_values(&self, card: &Card) -> Option<Arc<ExpectedValues>> {
        self.cached(|values| values.find(card).is_some())
    }

    fn cached(&self, suit: impl Fn(&ExpectedValues) -> bool) -> Option<Arc<ExpectedValues>> {
        let solved = self.solved.lock().unwrap_or_else(PoisonError::into_inner).clone();
        solved.into_iter().find(|values| suit(values))
    }

    pub(super) fn values_for(
        &self,
        dice: &Dice,
        card: &Card,
        effort: &Effort,
    ) -> Result<Arc<ExpectedValues>, Error> {
        if let Some(values) = self.cached_values(card) {
            return Ok(values);
        }
        let values = induction::solve(dice, card, values::STATE_BYTES, effort)?;
        Ok(self.cache(values, effort))
    }

    fn cache(&self, values: ExpectedValues, effort: &Effort) -> Arc<ExpectedValues> {
        let values = Arc::new(values);
        let mut solved = self.solved.lock().unwrap_or_else(PoisonError::into_inner);
        solved.push(values.clone());
        // The cache may take half the memory limit, which leaves room for the next solve.
        let bytes = |all: &[Arc<ExpectedValues>]| {
            all.iter().map(|v| v.states.count() as u64 * values::STATE_BYTES).sum::<u64>()
        };
        let is_too_large = |all: &[Arc<ExpectedValues>]| bytes(all) > effort.memory_bytes() / 2;
        while solved.len() > kernel::limits::PLAYERS || (solved.len() > 1 && is_too_large(&solved))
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
        f64::from(target::gap(dice, card, target) <= 0)
    } else {
        TargetChances::new(dice, card, target, effort)?.first_turn(card)?.values[0].0[0].into()
    };
    let solution = Solution::default().with("target", "target", target);
    Ok(solution
        .with_chance("chance", "chance of reaching it", rounded_chance(chance))
        .leaving_out(&left_out(dice)))
}

/// The card of the player to move, who must not have rolled yet.
fn between_turns(state: &State) -> Result<&Card, Error> {
    if state.rolls_left == state.card().rolls {
        return Ok(state.card());
    }
    Err(Error::Unsupported("a solve starts between turns; ask for advice on a roll".into()))
}
