//! The Mancala game: its rules, and a game in progress.

use std::ops::RangeInclusive;
use std::sync::atomic::AtomicBool;

use serde_json::json;

use super::play::Deed;
use super::sowing::{self, Handfuls};
use super::stones::Stones;
use super::{Bin, Capture, Ending, ExtraTurn, Layout, Repetition, Reprieve, Restriction, Side};
use super::{EMPTY_BIN, MOST_PITS, NO_SUCH_BIN, STORE_BIN, Sowing, Sweep, WRONG_PLAYER, solver};
use kernel::evaluator::offered_moves;
use kernel::text;
use kernel::{
    Advice, Drawing, Effort, Error, Evaluator, Event, Installed, Outcome, Refusal, RuleSet,
    Solution, Turn,
};

const FULLEST_PIT: u8 = 100;
/// So many moves in a row that store nothing end any game whose stones can circulate.
const IDLE_MOVES: usize = 1000;

/// The evaluator for a set of Mancala rules. A move is one of the mover's pits.
pub struct Mancala {
    pub(super) pits: u8,
    stones: u8,
    pub(super) sowing: Installed<dyn Sowing>,
    pub(super) handfuls: Handfuls,
    pub(super) can_repeat: bool,
    pub(super) captures: Vec<Installed<dyn Capture>>,
    pub(super) reprieves: Vec<Installed<dyn Reprieve>>,
    pub(super) extra_turns: Vec<Installed<dyn ExtraTurn>>,
    pub(super) restrictions: Vec<Installed<dyn Restriction>>,
    pub(super) endings: Vec<Installed<dyn Ending>>,
    repetition: Option<Installed<dyn Repetition>>,
    pub(super) sweep: Option<Installed<dyn Sweep>>,
    pub(super) looked_past_pits: AtomicBool,
}

/// The stones, and whose move it is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct State {
    pub(super) stones: Stones,
    pub(super) pits: u8,
    ended_by: Option<&'static str>,
    /// The positions since a stone was last stored, where positions can repeat.
    earlier: Vec<Stones>,
}

impl State {
    /// What each bin holds: the first player's pits and store, and then the second's.
    pub fn bins(&self) -> Vec<u16> {
        (0..2 * (self.pits + 1)).map(|number| self.stones.get(self.bin(number))).collect()
    }

    /// The bin that players know by `number`.
    pub(super) fn bin(&self, number: u8) -> Bin {
        let side =
            if number / (self.pits + 1) == self.stones.mover { Side::Own } else { Side::Other };
        Bin::new(side, number % (self.pits + 1), self.pits)
    }

    pub(super) fn number(&self, bin: Bin) -> u8 {
        (self.stones.mover ^ bin.side() as u8) * (self.pits + 1) + bin.place()
    }
}

impl Mancala {
    /// The state with these bins, which is over at once if the rules say so.
    pub(super) fn state(&self, bins: &[u16], mover: u8) -> State {
        let stones = Stones::none(mover);
        let mut state = State { stones, pits: self.pits, ended_by: None, earlier: Vec::new() };
        for (number, &held) in (0..).zip(bins) {
            state.stones.put(state.bin(number), held);
        }
        self.end_if_due(&mut state.stones, |rule, deed| {
            if let Deed::Ended = deed {
                state.ended_by = Some(rule);
            }
        });
        state
    }

    #[inline(always)]
    fn make(&self, state: &mut State, from: Bin, mut note: impl FnMut(&'static str, Deed)) {
        let State { stones, ended_by, earlier, .. } = state;
        let mut note = |rule, deed| {
            if let Deed::Ended = deed {
                *ended_by = Some(rule);
            }
            note(rule, deed);
        };
        if !self.can_repeat {
            return self.advance(stones, from, note);
        }
        if earlier.is_empty() {
            earlier.push(*stones);
        }
        self.advance(stones, from, &mut note);
        if stones.is_over || stones.stores != earlier[0].stores {
            return earlier.clear();
        }
        let times = 1 + earlier.iter().filter(|&other| other == stones).count();
        earlier.push(*stones);
        match self.repetition.as_ref().filter(|rule| times >= rule.times().into()) {
            Some(rule) => note(rule.id, Deed::Ended),
            None if earlier.len() > IDLE_MOVES => {}
            None => return,
        }
        self.end(stones, note);
    }
}

impl Evaluator for Mancala {
    const NAME: &'static str = "mancala";
    const PLAYERS: RangeInclusive<usize> = 2..=2;
    const HOW_TO_MOVE: &'static str = "Type the number of one of your pits.";

    type State = State;
    type Move = Bin;

    fn build(set: &RuleSet) -> Result<Self, Error> {
        let (layout, sowing) = (set.one::<dyn Layout>()?, set.one()?);
        let (pits, stones) = (layout.pits(), layout.stones());
        if !(1..=MOST_PITS).contains(&pits) || !(1..=FULLEST_PIT).contains(&stones) {
            let reason = format!("a row has 1 to {MOST_PITS} pits of 1 to {FULLEST_PIT} stones");
            return Err(Error::contract(layout.id, reason));
        }
        let handfuls = Handfuls::new(&sowing, pits)?;
        Ok(Self {
            pits,
            stones,
            sowing,
            can_repeat: handfuls.can_circulate(),
            handfuls,
            captures: set.all(),
            reprieves: set.all(),
            extra_turns: set.all(),
            restrictions: set.all(),
            endings: set.all(),
            repetition: set.all().pop(),
            sweep: set.all().pop(),
            looked_past_pits: AtomicBool::new(false),
        })
    }

    /// Every capture counts, and in each other role one rule is as good as another.
    fn sequences(_set: &RuleSet) -> Vec<Vec<&'static str>> {
        Vec::new()
    }

    fn start(&self, _players: usize, _seed: u64) -> State {
        let mut side = vec![self.stones.into(); self.pits.into()];
        side.push(0);
        self.state(&side.repeat(2), 0)
    }

    #[inline]
    fn turn(&self, state: &State) -> Turn {
        if !state.stones.is_over {
            return Turn::Player(state.stones.mover.into());
        }
        let [first, second] = state.stones.stores;
        let mut outcome = if first == second {
            Outcome::draw()
        } else {
            Outcome::win(usize::from(second > first))
        };
        outcome.rule = state.ended_by;
        Turn::Over(outcome)
    }

    #[inline]
    fn moves(&self, state: &State, moves: &mut Vec<Bin>) {
        if state.stones.is_over {
            return;
        }
        // Every pit is written and only the legal ones are kept, which takes no hard-to-guess branch.
        let (legal, mut kept) = (self.legal(&state.stones), moves.len());
        let pit = |place| Bin::new(Side::Own, place, self.pits);
        moves.extend([pit(0); MOST_PITS as usize + 1]);
        for place in 0..self.pits {
            moves[kept] = pit(place);
            kept += usize::from(legal.contains(pit(place)));
        }
        moves.truncate(kept);
    }

    fn play(&self, state: &mut State, from: Bin) {
        self.make(state, from, |_, _| ());
    }

    fn read_move(&self, state: &State, text: &str) -> Result<Bin, Refusal> {
        self.parse_move(state, text)
    }

    fn write_move(&self, state: &State, from: Bin) -> String {
        state.number(from).to_string()
    }

    fn read_position(&self, text: &str) -> Result<State, Error> {
        self.parse_position(text)
    }

    fn write_position(&self, state: &State) -> String {
        format!("{}/{}", text::joined(state.bins(), ","), state.stones.mover + 1)
    }

    fn explain(&self, state: &State, from: Bin) -> Vec<Event> {
        let mut events = Vec::new();
        self.make(&mut state.clone(), from, |rule, deed| {
            events.push(Event::new(rule, state.describe(from, deed)));
        });
        events
    }

    fn draw(&self, state: &State, names: &[String]) -> String {
        state.picture(names)
    }

    fn drawing(&self, state: &State) -> Option<Drawing> {
        let legal = offered_moves(self, state).into_iter().map(|pit| self.write_move(state, pit));
        let legal = Vec::from_iter(legal);
        Some(Drawing::Described(json!({ "kind": "mancala", "bins": state.bins(), "legal": legal })))
    }

    fn scores(&self, state: &State) -> Vec<i64> {
        state.stones.stores.map(i64::from).into()
    }

    fn case_state(&self, state: &State, _expected: &str) -> String {
        text::joined(state.bins(), ",")
    }

    fn codes(&self) -> Vec<&'static str> {
        let own = self.restrictions.iter().map(|rule| rule.refusal().code);
        [Refusal::GAME_OVER, NO_SUCH_BIN, STORE_BIN, WRONG_PLAYER, EMPTY_BIN]
            .into_iter()
            .chain(own)
            .collect()
    }

    fn audit(&self, state: &State) -> Result<(), Error> {
        for from in self.legal(&state.stones).bins(self.pits).filter(|_| !state.stones.is_over) {
            let (mut plain, mut tabulated) = (state.stones, state.stones);
            let last = sowing::one_by_one(&self.sowing.lap(from), &mut plain, from);
            if (self.handfuls.sow(&mut tabulated, from), tabulated) != (last, plain) {
                return Err(Error::contract(self.sowing.id, "it gives two laps from one pit"));
            }
            let [first, second] = [(); 2].map(|()| self.explain(state, from));
            let mut odd = first
                .iter()
                .chain(&second)
                .filter(|event| first.contains(event) != second.contains(event));
            if let Some(event) = odd.next() {
                return Err(Error::contract(event.rule, "it gives two answers to one question"));
            }
        }
        Ok(())
    }

    fn advise(&self, state: &State, effort: &Effort) -> Result<Advice, Error> {
        effort.run(|| solver::advise(self, state, effort))
    }

    fn solve(&self, state: &State, effort: &Effort) -> Result<Solution, Error> {
        effort.run(|| solver::solve(self, state, effort))
    }
}
