//! The rules compiled to a finite-state machine: one look-up for each ball.
//!
//! It is built by bowling every ball from every lane that can arise, forgetting each frame once it
//! is settled. Lanes with the same future become one state.

use rustc_hash::FxHashMap;

use crate::notation::marks::Mark;
use crate::roles::frame::WORDS_WERE_READ;
use crate::state::ball::Ball;
use crate::state::lane::{Lane, Rules, Scoring};
use kernel::numbering::Numbering;
use kernel::{Effort, Error};

const MOST_LANES: usize = 500_000;
/// So many lanes take a few hundredths of a second and a few MiB, which no limit is meant to deny.
const FEW_LANES: usize = 1 << 14;
const LANES_BETWEEN_CHECKS: usize = 1 << 10;
/// Only void balls can make a game this long.
const LONGEST_GAME: usize = 1000;
/// Where every illegal ball leads, and nothing leads out.
pub(crate) const DEAD: u32 = 0;

pub(crate) struct Machine {
    /// For each state: a step for each ball, one for any number that is no ball, and one for each
    /// sign, such as X.
    steps: Vec<Step>,
    width: u32,
    first_sign: u32,
    /// Where each move's step stands among those.
    columns: [u8; 256],
    /// The moves that a bowler would choose.
    choices: Vec<u8>,
    states: Vec<Facts>,
    pub start: u32,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct Step {
    /// A state is known by where its steps begin. Every step leads to an earlier state.
    pub to: u32,
    pub gain: i32,
}

#[derive(Clone, Copy)]
pub(crate) struct Facts {
    pub frames_ended: usize,
    pub is_over: bool,
    /// The least and the most that can still be gained.
    pub least: i32,
    pub most: i32,
}

struct Compiler<'a> {
    rules: &'a Rules,
    balls: &'a [Ball],
    effort: &'a Effort,
    width: u32,
    known: FxHashMap<Lane, u32>,
    /// How many frames those lanes have room for, together.
    frames_kept: usize,
    /// For what has fallen from a rack, a bit for each count of pins that can fall next.
    racks: FxHashMap<Vec<u8>, u32>,
    /// Each state's ended frames, whether it is over, and its steps.
    rows: Numbering<(usize, bool, Vec<Step>)>,
}

impl Machine {
    pub fn new(rules: &mut Rules, effort: &Effort) -> Result<Self, Error> {
        WORDS_WERE_READ.set(false);
        let machine = Self::compile(rules, effort);
        rules.frames_keep_words = WORDS_WERE_READ.get();
        if rules.frames_keep_words { Self::compile(rules, effort) } else { machine }
    }

    fn compile(rules: &Rules, effort: &Effort) -> Result<Self, Error> {
        let balls: Vec<Ball> = rules.every_ball().collect();
        let first_sign = balls.len() as u32 + 1;
        let width = first_sign + rules.signs().count() as u32;
        let mut compiler = Compiler {
            rules,
            balls: &balls,
            effort,
            width,
            known: FxHashMap::default(),
            frames_kept: 0,
            racks: FxHashMap::default(),
            rows: Numbering::default(),
        };
        compiler.rows.number((0, false, vec![Step::default(); width as usize]));
        let start = compiler.state(Lane::default(), 0)?;

        let mut columns = [balls.len() as u8; 256];
        for (column, &ball) in (0..).zip(&balls) {
            columns[usize::from(rules.number(ball))] = column;
        }
        let chosen = balls
            .iter()
            .filter(|ball| ball.special.is_none_or(|index| rules.specials[index].is_a_choice()));
        let choices = chosen.map(|&ball| rules.number(ball)).collect();
        let mut machine = Self {
            steps: Vec::new(),
            width,
            first_sign,
            columns,
            choices,
            states: Vec::new(),
            start,
        };
        for (frames_ended, is_over, steps) in compiler.rows.into_items() {
            let chosen = machine
                .choices
                .iter()
                .map(|&number| steps[usize::from(columns[usize::from(number)])]);
            let onward = chosen
                .filter(|step| step.to != DEAD)
                .map(|step| (step.gain, machine.facts(step.to)));
            let least = onward.clone().map(|(gain, next)| gain + next.least).min().unwrap_or(0);
            let most = onward.map(|(gain, next)| gain + next.most).max().unwrap_or(0);
            machine.states.push(Facts { frames_ended, is_over, least, most });
            machine.steps.extend(steps);
        }
        Ok(machine)
    }

    #[inline]
    pub fn step(&self, state: u32, ball: u8) -> Step {
        self.steps[(state + u32::from(self.columns[usize::from(ball)])) as usize]
    }

    /// The step for a ball as it is written.
    pub fn step_by_mark(&self, rules: &Rules, state: u32, mark: Mark) -> Step {
        let sign = |index: usize| self.steps[(state + self.first_sign) as usize + index];
        match mark {
            Mark::Pins(pins) => self.step(state, pins),
            Mark::Special(ball) => self.step(state, rules.number(ball)),
            Mark::Strike => sign(0),
            Mark::Spare => sign(1),
            Mark::Named(index) => sign(2 + index),
            Mark::Unknown(_) => Step::default(),
        }
    }

    /// The state and the total after `balls`.
    #[inline]
    pub fn run(&self, balls: &[u8]) -> (u32, i32) {
        balls.iter().fold((self.start, 0), |(state, total), &ball| {
            let step = self.step(state, ball);
            (step.to, total + step.gain)
        })
    }

    /// Refuses to keep so many `totals`, of so many bytes each, if they do not fit beside the machine.
    pub fn check_memory(&self, totals: usize, each: u64, effort: &Effort) -> Result<(), Error> {
        let own = size_of_val(&self.steps[..]) + size_of_val(&self.states[..]);
        let bytes = own as u64 + totals as u64 * each;
        effort.check_memory(&format!("{totals} or more totals at once"), bytes as f64)
    }

    pub fn highest_total(&self) -> u32 {
        self.facts(self.start).most.max(0) as u32
    }

    /// Each legal ball that a bowler would choose, with its step.
    pub fn legal(&self, state: u32) -> impl Iterator<Item = (u8, Step)> {
        self.choices
            .iter()
            .map(move |&ball| (ball, self.step(state, ball)))
            .filter(|(_, step)| step.to != DEAD)
    }

    #[inline]
    pub fn facts(&self, state: u32) -> Facts {
        self.states[self.index(state)]
    }

    /// Every state, the earliest first.
    pub fn states(&self) -> impl Iterator<Item = u32> {
        (0..self.states.len() as u32).map(|index| index * self.width)
    }

    /// A state's place among them.
    #[inline]
    pub fn index(&self, state: u32) -> usize {
        (state / self.width) as usize
    }
}

impl Compiler<'_> {
    fn can_fall(&mut self, lane: &Lane) -> u32 {
        let rules = self.rules;
        let ask =
            || (0..=rules.full).map(|pins| u32::from(rules.can_fall(lane, pins)) << pins).sum();
        *self.racks.entry(lane.fallen().to_vec()).or_insert_with(ask)
    }

    fn state(&mut self, mut lane: Lane, bowled: usize) -> Result<u32, Error> {
        lane.adjustment = 0;
        lane.frames.retain(|scoring| !scoring.has_ended || scoring.owed > 0);
        if let Some(&state) = self.known.get(&lane) {
            return Ok(state);
        }
        kernel::limits::check("ways for a game to stand", self.known.len(), MOST_LANES)?;
        kernel::limits::check("balls in a game, which must end", bowled, LONGEST_GAME)?;
        let (rules, mut steps) = (self.rules, vec![Step::default(); self.width as usize]);
        let total = rules.total(&lane);
        let is_over = rules.is_over(&lane);
        let can_fall = if is_over { 0 } else { self.can_fall(&lane) };
        for (column, &ball) in self.balls.iter().enumerate() {
            if can_fall >> ball.pins & 1 == 0 || !rules.is_offered(&lane, ball) {
                continue;
            }
            let next = rules.after(&lane, ball)?;
            for scoring in &next.frames {
                if let Some(((rule, _), _)) =
                    rules.shares(scoring).zip(rules.shares(scoring)).find(|(a, b)| a != b)
                {
                    return Err(Error::contract(rule, "it gives one frame two different scores"));
                }
            }
            let gain = rules.total(&next) - total;
            steps[column] = Step { to: self.state(next, bowled + 1)?, gain };
        }
        if !is_over && steps[..=rules.full.into()].iter().all(|step| step.to == DEAD) {
            return Err(Error::contract(
                rules.rack.id,
                format!("it allows no ball after {:?}", lane.rack),
            ));
        }
        for (column, sign) in (self.balls.len() + 1..).zip(rules.signs()) {
            if let Ok(ball) = rules.resolve(&lane, sign) {
                steps[column] = steps[usize::from(ball.pins)];
            }
        }
        let state = self.rows.number((lane.ended, is_over, steps)) as u32 * self.width;
        if self.known.len() >= FEW_LANES && self.known.len().is_multiple_of(LANES_BETWEEN_CHECKS) {
            self.check_effort(&lane)?;
        }
        self.frames_kept += lane.frames.capacity();
        self.known.insert(lane, state);
        Ok(state)
    }

    /// The last frames are finished first, so the `latest` lane shows how far the work has come.
    fn check_effort(&self, latest: &Lane) -> Result<(), Error> {
        let done = 1.0 - latest.ended as f64 / self.rules.frames as f64;
        self.effort.report("asking the rules", Some(done));
        // While a map grows it has both its old room and its new.
        let lanes = 2 * self.known.capacity() * size_of::<(Lane, u32)>();
        // Each row is kept twice here, and once more in the machine.
        let rows = 3 * self.rows.items().len() * self.width as usize * size_of::<Step>();
        let bytes = lanes + self.frames_kept * size_of::<Scoring>() + rows;
        let size = format!("{} or more ways for a game to stand", self.known.len());
        self.effort.check_memory(&size, bytes as f64)?;
        self.effort.check()
    }
}
