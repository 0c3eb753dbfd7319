//! Perfect play for one player, under whatever rules are installed.
//!
//! The rules are asked once ([`tables`]). The cards that can arise are numbered ([`states`]) and
//! valued from the last turn back ([`values`]), eight at a time ([`turn`]). A second pass follows
//! perfect play forwards, for every other figure ([`statistics`]).

mod asking;
mod facts;
mod flow;
mod lanes;
mod lattice;
mod memory;
mod plan;
mod rows;
mod states;
mod statistics;
mod sums;
mod tables;
mod turn;
mod values;

use std::sync::{Arc, Mutex, PoisonError};

use kernel::{Advice, Choice, Effort, Error, Evaluator, Refusal, Solution};
use once_cell::sync::OnceCell;

use self::lanes::LANES;
use self::tables::Tables;
use self::turn::Turn;
use self::values::Values;
use super::{Card, Dice, Move, State};

/// Single-precision sums taken in another order differ by less than this.
const NOISE: f64 = 0.000_05;

/// What one evaluator has worked out so far.
#[derive(Default)]
pub(super) struct Solver {
    first_turn_is_sound: OnceCell<()>,
    /// Oldest first. Each player's card may need its own.
    solved: Mutex<Vec<Arc<Values>>>,
}

impl Solver {
    /// Holds the rules to their contracts: for every roll of the first turn, and for the dice that
    /// are on the table.
    pub fn audit(&self, dice: &Dice, state: &State) -> Result<(), Error> {
        self.first_turn_is_sound.get_or_try_init(|| {
            match Tables::new(dice, &dice.blank_card(0), 1) {
                Ok(_) | Err(Error::Limit(_)) => Ok(()),
                Err(error) => Err(error),
            }
        })?;
        if dice.is_rolled(state) {
            asking::check(dice, state.card(), state.throw())
        } else {
            Ok(())
        }
    }

    pub fn solve(&self, dice: &Dice, state: &State, effort: &Effort) -> Result<Solution, Error> {
        let card = state.card();
        if state.rolls_left != card.rolls {
            return Err(Error::Unsupported(
                "a solve starts between turns; ask for advice on a roll".into(),
            ));
        }
        let bytes_a_state =
            values::STATE_BYTES + if effort.is_value_only() { 0 } else { statistics::STATE_BYTES };
        let values = Values::new(dice, card, bytes_a_state, effort)?;
        let to_come = sign(dice) * values.of(card).expect("the values were solved from this card");
        let value = rounded(card.score() as f64 + to_come);
        let mut solution = Solution::default().with("value", "expected score", value);
        if !effort.is_value_only() {
            solution = statistics::add_to(solution, dice, &values, card, effort)?;
        }
        self.remember(values, effort);
        Ok(solution.leaving_out(&left_out(dice)))
    }

    pub fn advise(&self, dice: &Dice, state: &State, effort: &Effort) -> Result<Advice, Error> {
        let card = state.card();
        if card.standing.open.is_empty() {
            return Err(Refusal::new(Refusal::GAME_OVER, "every box is filled").into());
        } else if dice.outcome(state).is_some() {
            return Err(Refusal::game_over().into());
        } else if !dice.is_rolled(state) {
            return Err(Error::Input("advice needs the dice that were rolled".into()));
        }
        let values = self.values_for(dice, card, effort)?;
        let (filled, lane) = values.find(card).expect("the values were solved from this card");
        let mut turn = Turn::new(dice, &values.tables);
        turn.plan.open(dice, &values.tables, &values.states, filled)?;
        turn.trace(&values, lane / LANES, card.rolls);

        let mut moves = Vec::new();
        dice.moves(state, &mut moves);
        let choice = |chosen| {
            let value = match chosen {
                Move::Keep(kept) => {
                    turn.keep_value(kept, card.rolls, state.rolls_left, lane % LANES)
                }
                _ => {
                    let mut next = state.clone();
                    dice.play(&mut next, chosen);
                    let after = &next.cards[state.mover()];
                    values
                        .of(after)
                        .map(|value| value + sign(dice) * (after.score() - card.score()) as f64)
                }
            };
            let changed =
                || Error::Input("a rule has changed its answer since the game was solved".into());
            Ok(Choice::new(dice.write_move(state, chosen), sign(dice) * value.ok_or_else(changed)?))
        };
        let choices = moves.into_iter().map(choice).collect::<Result<_, Error>>()?;
        let mut advice = Advice::new(without_noise(choices), "expected points still to come", true);
        advice.left_out = left_out(dice);
        Ok(advice.ordered(dice.goals.best))
    }

    fn values_for(&self, dice: &Dice, card: &Card, effort: &Effort) -> Result<Arc<Values>, Error> {
        let solved = self.solved.lock().unwrap_or_else(PoisonError::into_inner).clone();
        match solved.into_iter().find(|values| values.find(card).is_some()) {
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

/// The solver makes its values as large as it can, so where the lowest total wins it negates them.
fn sign(dice: &Dice) -> f64 {
    dice.goals.best.sign().into()
}

fn left_out(dice: &Dice) -> Vec<&'static str> {
    dice.referees.iter().map(|rule| rule.id).collect()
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
    // Adding zero turns -0 into 0.
    (value * 1e4).round() / 1e4 + 0.0
}
