//! The solver: perfect play for one player, under whatever rules are in the set.
//!
//! It is a dynamic programme over the states in `tables/`. The *expected value* of a state is the
//! points still to come with perfect play. A full card has none to come, and each turn fills one
//! box, so the values are found by backward induction, from the last turn to the first.
//!
//! - `values.rs`: that backward induction over all the states.
//! - `turn.rs`: the value of one turn, from the values of the states that it leads to.
//! - `statistics/`: a forward pass, for the distribution of scores and the figures of each box.
//! - `target/`: the same induction for the chance of reaching a total.
//! - `approximate/`: a player for games that have too many states.
//! - `advice.rs`: which of these to use for a move, and its answer as advice.
//! - `solver.rs`: what the commands ask of all this.

mod advice;
mod approximate;
pub(crate) mod solver;
mod statistics;
mod target;
mod turn;
mod values;

use std::sync::{Arc, Mutex, PoisonError};

use kernel::{Effort, Error, Solution};
use once_cell::sync::OnceCell;

pub(crate) use self::advice::for_target as advise_for_target;
pub(crate) use self::approximate::check_memory;
use self::approximate::estimates::BoxEstimates;
use self::target::TargetChances;
use self::values::ExpectedValues;
use crate::{Card, Dice, State, tables};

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
            None => self.cache(ExpectedValues::new(dice, card, bytes_per_state, effort)?, effort),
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
        let fits = match tables::compile(dice, &dice.blank_card(0), values::STATE_BYTES, effort) {
            Err(Error::Limit(_)) => false,
            compiled => compiled.map(|_| true)?,
        };
        *known() = Some((effort.memory_bytes(), fits));
        Ok(fits)
    }

    fn cached_values(&self, card: &Card) -> Option<Arc<ExpectedValues>> {
        self.cached(|values| values.find(card).is_some())
    }

    fn cached(&self, suit: impl Fn(&ExpectedValues) -> bool) -> Option<Arc<ExpectedValues>> {
        let solved = self.solved.lock().unwrap_or_else(PoisonError::into_inner).clone();
        solved.into_iter().find(|values| suit(values))
    }

    fn values_for(
        &self,
        dice: &Dice,
        card: &Card,
        effort: &Effort,
    ) -> Result<Arc<ExpectedValues>, Error> {
        if let Some(values) = self.cached_values(card) {
            return Ok(values);
        }
        let values = ExpectedValues::new(dice, card, values::STATE_BYTES, effort)?;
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
        .with("chance", "chance of reaching it", rounded_chance(chance))
        .leaving_out(&left_out(dice)))
}

/// The card of the player to move, who must not have rolled yet.
fn between_turns(state: &State) -> Result<&Card, Error> {
    if state.rolls_left == state.card().rolls {
        return Ok(state.card());
    }
    Err(Error::Unsupported("a solve starts between turns; ask for advice on a roll".into()))
}

/// The solver always maximises. Where the lowest total wins, it multiplies the points by -1.
fn sign(dice: &Dice) -> f64 {
    dice.goals.best.sign().into()
}

/// The rules that the solver ignores.
fn left_out(dice: &Dice) -> Vec<&'static str> {
    dice.referees.iter().map(|rule| rule.id).collect()
}

/// Rounds to four decimals, since single precision makes any others noise.
fn rounded(value: f64) -> f64 {
    // Adding zero turns -0 into 0.
    (value * 1e4).round() / 1e4 + 0.0
}

/// The same for a chance, which may be tiny: five digits, wherever they begin.
fn rounded_chance(chance: f64) -> f64 {
    format!("{:.4e}", chance.min(1.0)).parse().unwrap_or(chance)
}
