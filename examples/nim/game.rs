//! The game: its roles, its state and its moves.

use std::ops::RangeInclusive;

use houserules::{
    Error, Evaluator, Installed, Outcome, Refusal, Rule, RuleSet, Turn, roles, scriptable,
};

pub(super) const MAX_PILES: usize = 8;

/// The matches before the first move.
#[scriptable]
pub trait Pile: Rule {
    /// How many each pile holds.
    fn piles(&self) -> Vec<u8>;
}

/// Lets a player take some numbers of matches.
#[scriptable]
pub trait Take: Rule {
    /// Whether so many may be taken from one pile.
    fn allows(&self, taken: u8) -> bool;
}

roles! {
    Nim {
        Pile: "pile", Setting;
        Take: "take", Many;
    }
}

/// Players take matches from one pile at a time, and whoever cannot take any loses.
pub struct Nim {
    piles: Vec<u8>,
    pub(super) takes: Vec<Installed<dyn Take>>,
    /// Every number that some rule allows, asked for once.
    allowed: Vec<u8>,
}

/// The piles, and whose move it is.
#[derive(Clone)]
pub struct State {
    pub(super) piles: Vec<u8>,
    pub(super) mover: usize,
}

/// So many matches from the pile with this index.
#[derive(Clone, Copy)]
pub struct Move {
    pub(super) pile: usize,
    pub(super) taken: u8,
}

impl Nim {
    pub(super) fn legal(&self, piles: &[u8]) -> impl Iterator<Item = Move> {
        piles.iter().enumerate().flat_map(move |(pile, &held)| {
            let fitting = self.allowed.iter().take_while(move |&&taken| taken <= held);
            fitting.map(move |&taken| Move { pile, taken })
        })
    }
}

impl Evaluator for Nim {
    const NAME: &'static str = "nim";
    const PLAYERS: RangeInclusive<usize> = 2..=2;

    type State = State;
    type Move = Move;

    fn build(set: &RuleSet) -> Result<Self, Error> {
        let (setup, takes) = (set.one::<dyn Pile>()?, set.all::<dyn Take>());
        let piles = setup.piles();
        if !(1..=MAX_PILES).contains(&piles.len()) {
            return Err(Error::contract(setup.id, format!("a game has 1 to {MAX_PILES} piles")));
        }
        let allowed = (1..=u8::MAX).filter(|&taken| takes.iter().any(|rule| rule.allows(taken)));
        Ok(Self { piles, allowed: allowed.collect(), takes })
    }

    /// Any one rule can allow a move, so their order changes nothing.
    fn sequences(_set: &RuleSet) -> Vec<Vec<&'static str>> {
        Vec::new()
    }

    fn start(&self, _players: usize, _seed: u64) -> State {
        State { piles: self.piles.clone(), mover: 0 }
    }

    fn turn(&self, state: &State) -> Turn {
        match self.legal(&state.piles).next() {
            Some(_) => Turn::Player(state.mover),
            None => Turn::Over(Outcome::win(1 - state.mover)),
        }
    }

    fn moves(&self, state: &State, moves: &mut Vec<Move>) {
        moves.extend(self.legal(&state.piles));
    }

    fn play(&self, state: &mut State, Move { pile, taken }: Move) {
        state.piles[pile] -= taken;
        state.mover = 1 - state.mover;
    }

    fn read_move(&self, state: &State, text: &str) -> Result<Move, Refusal> {
        let is_meant = |legal: &Move| self.write_move(state, *legal).eq_ignore_ascii_case(text);
        let meant = self.legal(&state.piles).find(is_meant);
        meant.ok_or_else(|| Refusal::new("BAD_TAKE", "no rule lets you take that"))
    }

    fn write_move(&self, state: &State, Move { pile, taken }: Move) -> String {
        match state.piles.len() {
            1 => taken.to_string(),
            _ => format!("{taken}{}", char::from(b'a' + pile as u8)),
        }
    }

    fn read_position(&self, text: &str) -> Result<State, Error> {
        let (piles, mover) = text.split_once('/').unwrap_or((text, "1"));
        let piles: Result<Vec<u8>, _> = piles.split(',').map(|held| held.trim().parse()).collect();
        match (piles, mover.parse::<usize>()) {
            (Ok(piles), Ok(player @ 1..=2)) if piles.len() <= MAX_PILES => {
                Ok(State { piles, mover: player - 1 })
            }
            _ => {
                Err(Error::Input("a position is the piles and the player to move: 3,4,5/1".into()))
            }
        }
    }

    fn write_position(&self, state: &State) -> String {
        let piles: Vec<_> = state.piles.iter().map(u8::to_string).collect();
        format!("{}/{}", piles.join(","), state.mover + 1)
    }
}
