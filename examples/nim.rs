//! A whole new game from another crate: `cargo run --example nim -- play nim`.

use std::ops::RangeInclusive;

use houserules::{Error, Evaluator, Installed, Outcome, Refusal, Rule, RuleSet, Turn, role, rule};

/// The pile before the first move.
trait Pile: Rule {
    fn matches(&self) -> u8;
}

/// Lets a player take some numbers of matches.
trait Take: Rule {
    fn allows(&self, taken: u8) -> bool;
}

role!(Pile in Nim, "pile", Setting);
role!(Take in Nim, "take", Many);

/// Players take matches from one pile in turn, and whoever cannot take any loses.
struct Nim {
    matches: u8,
    takes: Vec<Installed<dyn Take>>,
}

#[derive(Clone)]
struct State {
    left: u8,
    mover: usize,
}

impl Nim {
    fn legal(&self, state: &State) -> impl Iterator<Item = u8> {
        (1..=state.left).filter(|&taken| self.takes.iter().any(|rule| rule.allows(taken)))
    }
}

impl Evaluator for Nim {
    const NAME: &'static str = "nim";
    const PLAYERS: RangeInclusive<usize> = 2..=2;
    const HOW_TO_MOVE: &'static str = "Type how many matches you take.";

    type State = State;
    type Move = u8;

    fn build(set: &RuleSet) -> Result<Self, Error> {
        Ok(Self { matches: set.one::<dyn Pile>()?.matches(), takes: set.all() })
    }

    fn start(&self, _players: usize, _seed: u64) -> State {
        State { left: self.matches, mover: 0 }
    }

    fn turn(&self, state: &State) -> Turn {
        match self.legal(state).next() {
            Some(_) => Turn::Player(state.mover),
            None => Turn::Over(Outcome::win(1 - state.mover)),
        }
    }

    fn moves(&self, state: &State, moves: &mut Vec<u8>) {
        moves.extend(self.legal(state));
    }

    fn play(&self, state: &mut State, taken: u8) {
        *state = State { left: state.left - taken, mover: 1 - state.mover };
    }

    fn read_move(&self, state: &State, text: &str) -> Result<u8, Refusal> {
        let taken = self.legal(state).find(|&taken| text.parse() == Ok(taken));
        taken.ok_or_else(|| Refusal::new("BAD_TAKE", "no rule lets you take that many"))
    }

    fn write_move(&self, _state: &State, taken: u8) -> String {
        taken.to_string()
    }

    fn read_position(&self, text: &str) -> Result<State, Error> {
        match text.split_once('/').map(|(left, mover)| (left.parse(), mover)) {
            Some((Ok(left), "1")) => Ok(State { left, mover: 0 }),
            Some((Ok(left), "2")) => Ok(State { left, mover: 1 }),
            _ => Err(Error::Input("a position is MATCHES/PLAYER".into())),
        }
    }

    fn write_position(&self, state: &State) -> String {
        format!("{}/{}", state.left, state.mover + 1)
    }
}

rule! {
    /// The game starts with one pile of matches.
    struct OnePile: Pile {
        /// How many there are.
        matches: u8 = 21,
    }
    id = "pile";
    examples = ["" => "21/1"];
}

impl Pile for OnePile {
    fn matches(&self) -> u8 {
        self.matches
    }
}

rule! {
    /// A player takes one, two or three matches.
    struct TakeAFew: Take {
        /// The most that may be taken.
        most: u8 = 3,
    }
    id = "take-a-few";
    examples = ["3" => "18/2", "4" => "BAD_TAKE"];
}

impl Take for TakeAFew {
    fn allows(&self, taken: u8) -> bool {
        taken <= self.most
    }
}

houserules::rule_set!("nim.toml");

fn main() -> std::process::ExitCode {
    houserules::cli::main()
}

#[test]
fn every_rule_keeps_its_contract() {
    houserules::assert_conformance();
}
