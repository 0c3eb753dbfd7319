//! Builds the state machine, by a depth-first search that bowls every ball from every lane.
//!
//! Ten-pin has about 6 × 10¹⁸ games, but two things keep the search small:
//!
//! 1. A lane forgets each frame once its score is settled. After that, games that differ only in
//!    their settled frames are the same lane, and it is explored once.
//! 2. Lanes whose rows of transitions turn out the same share one state. This is how a finite-state
//!    machine with no cycles is minimised.

use kernel::watch::Watch;
use kernel::{Effort, Error, Numbering, limits};
use rustc_hash::FxHashMap;

use super::machine::{ILLEGAL, Machine, Summary, Transition};
use crate::plain::{Ball, Lane, Rules, ScoredFrame};
use crate::roles::WORDS_WERE_READ;

const MAX_LANES: usize = 500_000;
/// Limits on time and memory are not checked below this. So few lanes take a few hundredths of a
/// second and a few MiB.
const FEW_LANES: usize = 1 << 14;
const LANES_BETWEEN_CHECKS: usize = 1 << 10;
/// Only void balls can make a game this long.
const MAX_GAME_BALLS: usize = 1000;

/// One state. Two lanes with the same row have the same future.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Row {
    frames_ended: usize,
    is_over: bool,
    transitions: Vec<Transition>,
}

struct Compiler<'a> {
    rules: &'a Rules,
    effort: &'a Effort,
    /// The ball of each column.
    balls: &'a [Ball],
    row_width: u32,
    rows: Numbering<Row>,
    /// The state of each lane that has been explored.
    explored: FxHashMap<Lane, u32>,
    /// How many frames those lanes have room for in all, to estimate their size.
    frames_kept: usize,
    /// The answers of [`possible_counts`](Self::possible_counts), by what has fallen from the rack.
    counts_by_rack: FxHashMap<Vec<u8>, u32>,
}

impl Machine {
    /// Compiles the rules. Frames forget their words at first, which makes far fewer lanes. If a
    /// rule turns out to read the words, the work is done again with frames that keep them.
    pub fn new(rules: &mut Rules, effort: &Effort) -> Result<Self, Error> {
        let (machine, words_were_read) = WORDS_WERE_READ.during(|| compile(rules, effort));
        rules.frames_keep_words = words_were_read;
        if rules.frames_keep_words { compile(rules, effort) } else { machine }
    }

    /// Adds a state. All the states that it leads to must have been added already.
    fn add_state(&mut self, Row { frames_ended, is_over, transitions }: Row) {
        let state = self.transitions.len() as u32;
        self.transitions.extend(transitions);
        let onward = || self.legal(state).map(|(_, step)| (step.gain, self.summary(step.to)));
        let min_gain = onward().map(|(gain, next)| gain + next.min_gain).min().unwrap_or(0);
        let max_gain = onward().map(|(gain, next)| gain + next.max_gain).max().unwrap_or(0);
        self.summaries.push(Summary { frames_ended, is_over, min_gain, max_gain });
    }
}

fn compile(rules: &Rules, effort: &Effort) -> Result<Machine, Error> {
    let balls: Vec<Ball> = rules.every_ball().collect();
    let not_a_ball_column = balls.len() as u8;
    let first_symbol_column = u32::from(not_a_ball_column) + 1;
    let row_width = first_symbol_column + rules.symbols().count() as u32;
    let mut compiler = Compiler {
        rules,
        effort,
        balls: &balls,
        row_width,
        rows: Numbering::default(),
        explored: FxHashMap::default(),
        frames_kept: 0,
        counts_by_rack: FxHashMap::default(),
    };
    // The first row is the state `ILLEGAL`.
    let transitions = vec![Transition::default(); row_width as usize];
    compiler.rows.insert(Row { frames_ended: 0, is_over: false, transitions });
    let start = compiler.explore(Lane::default(), 0)?;

    let mut machine = Machine {
        transitions: Vec::new(),
        row_width,
        first_symbol_column,
        columns: [not_a_ball_column; 256],
        choices: Vec::new(),
        summaries: Vec::new(),
        start,
    };
    for (column, &ball) in (0..).zip(&balls) {
        let number = rules.number(ball);
        machine.columns[usize::from(number)] = column;
        if rules.is_a_choice(ball) {
            machine.choices.push(number);
        }
    }
    for row in compiler.rows {
        machine.add_state(row);
    }
    Ok(machine)
}

impl Compiler<'_> {
    /// The state of a lane, which is found by exploring all that can follow it.
    fn explore(&mut self, mut lane: Lane, balls_bowled: usize) -> Result<u32, Error> {
        // Points that are already won make no difference to what follows.
        lane.adjustment = 0;
        lane.frames.retain(|frame| !frame.is_settled());
        if let Some(&state) = self.explored.get(&lane) {
            return Ok(state);
        }
        limits::check("ways for a game to stand", self.explored.len(), MAX_LANES)?;
        limits::check("balls in a game, which must end", balls_bowled, MAX_GAME_BALLS)?;

        let rules = self.rules;
        let mut transitions = vec![Transition::default(); self.row_width as usize];
        let total = rules.total(&lane);
        let is_over = rules.is_over(&lane);
        let possible_counts = if is_over { 0 } else { self.possible_counts(&lane) };
        for (column, &ball) in self.balls.iter().enumerate() {
            let can_fall = possible_counts & (1 << ball.pins) != 0;
            if can_fall && rules.is_offered(&lane, ball) {
                let next = rules.after(&lane, ball)?;
                check_bonuses_are_pure(rules, &next)?;
                let gain = rules.total(&next) - total;
                transitions[column] =
                    Transition { to: self.explore(next, balls_bowled + 1)?, gain };
            }
        }
        let plain_balls = &transitions[..=rules.full_rack.into()];
        if !is_over && plain_balls.iter().all(|transition| transition.to == ILLEGAL) {
            let reason = format!("it allows no ball after {:?}", lane.rack);
            return Err(Error::contract(rules.rack.id, reason));
        }
        // A symbol such as `/` does whatever the ball that it stands for here does.
        for (column, symbol) in (self.balls.len() + 1..).zip(rules.symbols()) {
            if let Ok(ball) = rules.resolve(&lane, symbol)
                && let Some(same) = self.balls.iter().position(|&other| other == ball)
            {
                transitions[column] = transitions[same];
            }
        }

        let row = Row { frames_ended: lane.frames_ended, is_over, transitions };
        let state = self.rows.insert_full(row).0 as u32 * self.row_width;
        let lanes = self.explored.len();
        if lanes >= FEW_LANES && lanes.is_multiple_of(LANES_BETWEEN_CHECKS) {
            self.check_effort(&lane)?;
        }
        self.frames_kept += lane.frames.capacity();
        self.explored.insert(lane, state);
        Ok(state)
    }

    /// A bit for each count of pins that the next ball can knock down.
    fn possible_counts(&mut self, lane: &Lane) -> u32 {
        let rules = self.rules;
        *self.counts_by_rack.entry(lane.fallen().to_vec()).or_insert_with(|| {
            let counts = (0..=rules.full_rack).filter(|&pins| rules.can_fall(lane, pins));
            counts.map(|pins| 1 << pins).sum()
        })
    }

    /// Reports progress, and fails if the limit on time or memory is reached.
    fn check_effort(&self, latest: &Lane) -> Result<(), Error> {
        // The last frames are finished first, so an earlier frame means more progress.
        let done = 1.0 - latest.frames_ended as f64 / self.rules.frames as f64;
        self.effort.report("asking the rules", Some(done));
        // While a map grows, it holds both its old table and its new one.
        let lanes = 2 * self.explored.capacity() * size_of::<(Lane, u32)>();
        // Each row is kept twice here, and once more in the machine.
        let rows = 3 * self.rows.len() * self.row_width as usize * size_of::<Transition>();
        let bytes = lanes + self.frames_kept * size_of::<ScoredFrame>() + rows;
        let size = format!("{} or more ways for a game to stand", self.explored.len());
        self.effort.check_memory(&size, bytes as f64)?;
        self.effort.check()
    }
}

/// Asks each bonus twice. One that changes its answer cannot be put in a table.
fn check_bonuses_are_pure(rules: &Rules, lane: &Lane) -> Result<(), Error> {
    for frame in &lane.frames {
        for ((rule, first), (_, second)) in rules.bonus_points(frame).zip(rules.bonus_points(frame))
        {
            if first != second {
                return Err(Error::contract(rule, "it gives one frame two different scores"));
            }
        }
    }
    Ok(())
}
