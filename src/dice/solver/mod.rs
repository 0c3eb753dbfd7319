//! Perfect play for one player, under whatever rules are installed.
//!
//! The rules are asked once ([`tables`]). The cards that can arise are numbered ([`states`]) and
//! valued from the last turn back ([`values`]), eight at a time ([`turn`]). A second pass follows
//! perfect play forwards, for every other figure ([`statistics`]).

mod lanes;
mod lattice;
mod states;
mod statistics;
mod tables;
mod turn;
mod values;

use std::sync::{Arc, Mutex, PoisonError};

use once_cell::sync::OnceCell;

use self::lanes::LANES;
use self::states::States;
use self::tables::Tables;
use self::turn::Turn;
use self::values::Values;
use super::{Card, Dice, Move, State};
use kernel::{Advice, Choice, Effort, Error, Evaluator, Refusal, Solution};

/// Single-precision sums taken in another order differ by less than this.
const NOISE: f64 = 0.000_05;

/// What one evaluator has worked out so far.
#[derive(Default)]
pub(super) struct Solver {
    tables: OnceCell<Tables>,
    /// Oldest first. Each player's card may need its own.
    solved: Mutex<Vec<Arc<Values>>>,
}

impl Solver {
    pub fn tables(&self, dice: &Dice) -> Result<&Tables, Error> {
        self.tables.get_or_try_init(|| Tables::new(dice))
    }

    pub fn solve(&self, dice: &Dice, state: &State, effort: &Effort) -> Result<Solution, Error> {
        if state.rolls_left != dice.rolls {
            return Err(Error::Unsupported(
                "a solve starts between turns; ask for advice on a roll".into(),
            ));
        }
        let (tables, card) = (self.tables(dice)?, state.card());
        let bytes_a_state =
            values::STATE_BYTES + if effort.is_value_only() { 0 } else { statistics::STATE_BYTES };
        let values =
            Values::new(dice, tables, States::new(tables, card, bytes_a_state, effort)?, effort)?;
        let value = f64::from(card.total()) + values.of(card).unwrap_or_default();
        let mut solution = Solution::default().with("value", "expected score", rounded(value));
        if !effort.is_value_only() {
            solution = statistics::add_to(solution, dice, tables, &values, card.total(), effort)?;
        }
        self.remember(values, effort);
        Ok(solution)
    }

    pub fn advise(&self, dice: &Dice, state: &State, effort: &Effort) -> Result<Advice, Error> {
        let (tables, card) = (self.tables(dice)?, state.card());
        if card.open.is_empty() {
            return Err(Refusal::new(Refusal::GAME_OVER, "every box is filled").into());
        } else if !dice.is_rolled(state) {
            return Err(Error::Input("advice needs the dice that were rolled".into()));
        }
        let values = self.values_for(dice, card, effort)?;
        let (filled, lane) =
            values.states.find(card).expect("the values were solved from this card");
        let mut turn = Turn::new(tables);
        turn.open(dice, &values.states, filled);
        turn.value_keeps(&values, lane / LANES, state.rolls_left);

        let mut moves = Vec::new();
        dice.moves(state, &mut moves);
        let value = |chosen| match chosen {
            Move::Keep(kept) => turn.keep_value(kept, lane % LANES),
            _ => {
                let mut next = state.clone();
                dice.play(&mut next, chosen);
                let after = &next.cards[state.mover()];
                f64::from(after.total() - card.total()) + values.of(after).unwrap_or_default()
            }
        };
        let choices = moves
            .into_iter()
            .map(|chosen| Choice::new(dice.write_move(state, chosen), value(chosen)));
        Ok(Advice::new(without_noise(choices.collect()), "expected points still to come", true))
    }

    fn values_for(&self, dice: &Dice, card: &Card, effort: &Effort) -> Result<Arc<Values>, Error> {
        let solved = self.solved.lock().unwrap_or_else(PoisonError::into_inner).clone();
        if let Some(values) = solved.into_iter().find(|values| values.of(card).is_some()) {
            return Ok(values);
        }
        let tables = self.tables(dice)?;
        let states = States::new(tables, card, values::STATE_BYTES, effort)?;
        Ok(self.remember(Values::new(dice, tables, states, effort)?, effort))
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

/// Makes values that differ only by rounding equal, so that their order goes by the move's text.
fn without_noise(mut choices: Vec<Choice>) -> Vec<Choice> {
    choices.sort_by(|a, b| b.value.total_cmp(&a.value));
    let mut level = f64::INFINITY;
    for choice in &mut choices {
        if level - choice.value > NOISE {
            level = choice.value;
        }
        choice.value = rounded(level);
    }
    choices
}

/// The digits that single precision can vouch for.
fn rounded(value: f64) -> f64 {
    (value * 1e4).round() / 1e4
}
