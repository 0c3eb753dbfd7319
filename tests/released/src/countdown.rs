//! A game of its own.

use std::ops::RangeInclusive;

use houserules::{Error, Evaluator, Outcome, Refusal, Rule, RuleSet, Turn, role, rule, rule_set};

pub trait Setup: Rule {
    fn counters(&self) -> u8;
}

role!(Setup in Countdown, "setup", Setting);
rule_set!("countdown.toml");

rule! {
    /// The game begins with five counters.
    pub struct Heap: Setup {}
    id = "heap";
    examples = ["2" => "3/1"];
}

impl Setup for Heap {
    fn counters(&self) -> u8 {
        5
    }
}

pub struct Countdown(u8);

impl Evaluator for Countdown {
    const NAME: &'static str = "countdown";
    const PLAYERS: RangeInclusive<usize> = 2..=2;

    /// The counters left, and the mover.
    type State = (u8, usize);
    type Move = u8;

    fn build(set: &RuleSet) -> Result<Self, Error> {
        Ok(Self(set.one::<dyn Setup>()?.counters()))
    }

    fn start(&self, _players: usize, _seed: u64) -> Self::State {
        (self.0, 0)
    }

    fn turn(&self, &(left, mover): &Self::State) -> Turn {
        if left == 0 { Turn::Over(Outcome::win(1 - mover)) } else { Turn::Player(mover) }
    }

    fn moves(&self, &(left, _): &Self::State, moves: &mut Vec<u8>) {
        moves.extend(1..=left.min(2));
    }

    fn play(&self, state: &mut Self::State, taken: u8) {
        *state = (state.0 - taken, 1 - state.1);
    }

    fn read_move(&self, &(left, _): &Self::State, text: &str) -> Result<u8, Refusal> {
        let taken = text.parse().ok().filter(|taken| (1..=left.min(2)).contains(taken));
        taken.ok_or_else(|| Refusal::new("BAD_COUNT", "take one or two"))
    }

    fn write_move(&self, _state: &Self::State, taken: u8) -> String {
        taken.to_string()
    }

    fn read_position(&self, text: &str) -> Result<Self::State, Error> {
        let read = |(left, mover): (&str, &str)| left.parse().ok().zip(mover.parse().ok());
        let state = text.split_once('/').and_then(read).filter(|&(_, mover)| mover < 2);
        state.ok_or_else(|| Error::Input("a position is COUNTERS/MOVER".into()))
    }

    fn write_position(&self, (left, mover): &Self::State) -> String {
        format!("{left}/{mover}")
    }
}
