//! The bowling game: bowlers take a frame each in turn.

use std::io::Read;
use std::ops::RangeInclusive;

use super::lane::{Lane, Rules};
use super::machine::{DEAD, Machine};
use super::{BAD_PINS, FrameEnd, Frames, INCOMPLETE, Rack, census, drawing, report};
use kernel::{
    Drawing, Effort, Error, Evaluator, Event, Outcome, Refusal, Report, RuleSet, Solution, Turn,
};
use kernel::{limits, text};

const MOST_FRAMES: u8 = 100;
const FULLEST_RACK: u8 = 30;

/// The evaluator for a set of bowling rules. A move is the pins that a ball fells.
pub struct Bowling {
    pub(super) rules: Rules,
    pub(super) machine: Machine,
}

/// Each bowler's game so far.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct State(Vec<Line>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Line {
    balls: Vec<u8>,
    state: u32,
    total: i32,
}

impl State {
    /// Each bowler's balls.
    pub fn lines(&self) -> impl Iterator<Item = &[u8]> {
        self.0.iter().map(|line| &line.balls[..])
    }
}

impl Bowling {
    /// The score of a whole game, or nothing if the balls are not one; [`sheet`](Self::sheet) says
    /// why not.
    #[inline]
    pub fn total(&self, balls: &[u8]) -> Option<u32> {
        let (state, total) = self.machine.run(balls);
        self.machine.facts(state).is_over.then_some(total as u32)
    }

    /// What a full rack is worth.
    pub fn full_rack(&self) -> u8 {
        self.rules.rack.full()
    }

    fn line(&self, balls: Vec<u8>) -> Line {
        let (state, total) = self.machine.run(&balls);
        Line { balls, state, total }
    }

    /// How many frames of the sheet are finished. The last one includes its extra balls.
    fn finished(&self, line: &Line) -> usize {
        let facts = self.machine.facts(line.state);
        facts.frames_ended.min(self.rules.frames - usize::from(!facts.is_over))
    }

    fn mover(&self, state: &State) -> usize {
        (0..state.0.len()).min_by_key(|&player| self.finished(&state.0[player])).unwrap_or(0)
    }

    /// The mover's game, on the plain path.
    fn lane(&self, state: &State) -> Lane {
        let mut lane = Lane::default();
        for &pins in &state.0[self.mover(state)].balls {
            self.rules.bowl(&mut lane, pins).expect("the machine was built from these rules");
        }
        lane
    }
}

impl Evaluator for Bowling {
    const NAME: &'static str = "bowling";
    const PLAYERS: RangeInclusive<usize> = 1..=limits::PLAYERS;
    const HOW_TO_MOVE: &'static str = "Type what one ball felled: a number, or X, / or -.";

    type State = State;
    type Move = u8;

    fn build(set: &RuleSet) -> Result<Self, Error> {
        let (frames, rack) = (set.one::<dyn Frames>()?, set.one::<dyn Rack>()?);
        if !(1..=MOST_FRAMES).contains(&frames.count()) {
            return Err(Error::contract(
                frames.id,
                format!("a game has 1 to {MOST_FRAMES} frames"),
            ));
        } else if !(1..=FULLEST_RACK).contains(&rack.full()) {
            return Err(Error::contract(rack.id, format!("a rack is worth 1 to {FULLEST_RACK}")));
        }
        let (counting, extra) = (set.all().pop(), set.all().pop());
        let rules = Rules {
            frames: frames.count().into(),
            rack,
            counting,
            ends: set.all(),
            bonuses: set.all(),
            extra,
        };
        match Machine::new(&rules) {
            Err(Error::Missing { .. }) => Err(set.lacks::<dyn FrameEnd>()),
            machine => Ok(Self { machine: machine?, rules }),
        }
    }

    /// Bonuses add up, and any one rule ends a frame, in any order.
    fn sequences(_set: &RuleSet) -> Vec<Vec<&'static str>> {
        Vec::new()
    }

    fn start(&self, players: usize, _seed: u64) -> State {
        State(vec![self.line(Vec::new()); players.max(1)])
    }

    fn turn(&self, state: &State) -> Turn {
        let mover = self.mover(state);
        if self.machine.facts(state.0[mover].state).is_over {
            Turn::Over(Outcome::highest(&self.scores(state)))
        } else {
            Turn::Player(mover)
        }
    }

    fn moves(&self, state: &State, moves: &mut Vec<u8>) {
        moves.extend(self.machine.legal(state.0[self.mover(state)].state).map(|(pins, _)| pins));
    }

    fn play(&self, state: &mut State, pins: u8) {
        let mover = self.mover(state);
        let line = &mut state.0[mover];
        let step = self.machine.step(line.state, pins);
        line.balls.push(pins);
        (line.state, line.total) = (step.to, line.total + step.gain);
    }

    fn read_move(&self, state: &State, text: &str) -> Result<u8, Refusal> {
        match text.parse() {
            Ok(pins) if self.machine.step(state.0[self.mover(state)].state, pins).to != DEAD => {
                Ok(pins)
            }
            Ok(pins) => self.rules.check(&self.lane(state), pins).map(|()| pins),
            Err(_) => match self.rules.marks(text)[..] {
                [mark] => self.rules.resolve(&self.lane(state), mark),
                _ => Err(Refusal::new(
                    BAD_PINS,
                    format!("`{}` is not what one ball can fell", text::excerpt(text)),
                )),
            },
        }
    }

    fn write_move(&self, _state: &State, pins: u8) -> String {
        pins.to_string()
    }

    fn read_position(&self, text: &str) -> Result<State, Error> {
        limits::check("players", text.split(';').count(), limits::PLAYERS)?;
        let lines = text.split(';').map(|line| Ok(self.line(self.read_line(line)?)));
        Ok(State(lines.collect::<Result<_, Error>>()?))
    }

    fn write_position(&self, state: &State) -> String {
        text::joined(state.lines().map(|balls| text::joined(balls, ",")), ";")
    }

    fn label(&self, state: &State, pins: u8) -> String {
        let lane = self.lane(state);
        if self.rules.counted(&lane, pins) == pins {
            self.rules.mark(&lane, pins)
        } else {
            pins.to_string()
        }
    }

    fn explain(&self, state: &State, pins: u8) -> Vec<Event> {
        self.rules.explain(&self.lane(state), pins)
    }

    fn draw(&self, state: &State, names: &[String]) -> String {
        let sheets = state.lines().filter_map(|balls| self.sheet(balls).ok()).enumerate();
        text::joined(
            sheets.map(|(player, sheet)| format!("{}\n{sheet}", text::player_name(names, player))),
            "\n\n",
        )
    }

    fn drawing(&self, state: &State) -> Option<Drawing> {
        drawing::board(self, state).map(Drawing::Described)
    }

    fn score_text(&self, typed: &str) -> Result<Report, Error> {
        report::of_line(self, typed)
    }

    fn score_file(&self, file: &mut dyn Read, options: &[(&str, &str)]) -> Result<Report, Error> {
        report::of_league(self, file, options)
    }

    fn scores(&self, state: &State) -> Vec<i64> {
        state.0.iter().map(|line| line.total.into()).collect()
    }

    fn case_state(&self, state: &State, _expected: &str) -> String {
        match self.turn(state) {
            Turn::Over(_) => text::joined(self.scores(state), ","),
            _ => INCOMPLETE.into(),
        }
    }

    fn codes(&self) -> Vec<&'static str> {
        vec![Refusal::GAME_OVER, BAD_PINS, INCOMPLETE]
    }

    /// A bowling rule's example is a line, whole or in progress, and its total so far.
    fn example(&self, _rule: &str, given: &str) -> Option<Result<String, Error>> {
        match self.read_line(given).and_then(|balls| self.sheet(&balls)) {
            Ok(sheet) => Some(Ok(sheet.total.to_string())),
            Err(error) => match error.cause() {
                Error::Refused(refusal) => Some(Ok(refusal.code.into())),
                _ => Some(Err(error)),
            },
        }
    }

    fn audit(&self, state: &State) -> Result<(), Error> {
        if self.rules.total(&self.lane(state)) as i32 == state.0[self.mover(state)].total {
            return Ok(());
        }
        let suspects = text::joined(self.rules.bonuses.iter().map(|bonus| bonus.id), ", ");
        Err(Error::Input(format!(
            "a rule has changed its answer since the game was built: one of {suspects}"
        )))
    }

    fn solve(&self, state: &State, effort: &Effort) -> Result<Solution, Error> {
        let line = &state.0[self.mover(state)];
        effort.run(|| Ok(census::census(&self.machine, line.state, line.total, effort)))
    }
}

impl Rules {
    fn explain(&self, before: &Lane, pins: u8) -> Vec<Event> {
        let (mut after, mut events) = (before.clone(), Vec::new());
        if self.bowl(&mut after, pins).is_err() {
            return events;
        }
        let counted = self.counted(before, pins);
        let counting = self.counting.iter().filter(|_| counted != pins);
        events.extend(
            counting.map(|rule| Event::new(rule.id, format!("{pins} counts as {counted}"))),
        );
        for (index, scoring) in after.frames.iter().enumerate() {
            let earlier =
                before.frames.get(index).into_iter().flat_map(|scoring| self.shares(scoring));
            for ((rule, now), then) in self
                .shares(scoring)
                .zip(earlier.map(|(_, points)| points).chain(std::iter::repeat(0)))
            {
                let gain = i32::from(now) - i32::from(then);
                events.extend(
                    (gain != 0)
                        .then(|| Event::new(rule, format!("frame {} gains {gain}", index + 1))),
                );
            }
        }
        if let Some(last) = after.frames.last().filter(|_| after.ended > before.ended) {
            let ends = self.ends.iter().filter(|rule| rule.ends(&last.frame));
            events.extend(
                ends.map(|rule| Event::new(rule.id, format!("frame {} ends", after.ended))),
            );
            let extra = self.extra.iter().filter(|_| after.extra_balls > 0);
            events.extend(
                extra.map(|rule| {
                    Event::new(rule.id, text::counted(after.extra_balls, "extra ball"))
                }),
            );
        }
        events
    }
}
