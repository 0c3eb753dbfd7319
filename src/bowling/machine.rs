//! The rules compiled to a finite-state machine: one look-up for each ball.
//!
//! It is built by bowling every ball from every lane that can arise, forgetting each frame once it
//! is settled. Lanes with the same future become one state.

use rustc_hash::FxHashMap;

use super::lane::{Lane, Rules};
use kernel::Error;
use kernel::numbering::Numbering;

const MOST_LANES: usize = 500_000;
/// Where every illegal ball leads, and nothing leads out.
pub(super) const DEAD: u32 = 0;

pub(super) struct Machine {
    /// For each state, a step for each count of pins, and a last one for any greater count.
    steps: Vec<Step>,
    width: u32,
    states: Vec<Facts>,
    pub start: u32,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) struct Step {
    /// A state is known by where its steps begin. Every step leads to an earlier state.
    pub to: u32,
    pub gain: i32,
}

#[derive(Clone, Copy)]
pub(super) struct Facts {
    pub frames_ended: usize,
    pub is_over: bool,
    /// The most that can still be gained.
    pub best: i32,
}

struct Compiler<'a> {
    rules: &'a Rules,
    width: u32,
    known: FxHashMap<Lane, u32>,
    /// Each state's ended frames, whether it is over, and its steps.
    rows: Numbering<(usize, bool, Vec<Step>)>,
}

impl Machine {
    pub fn new(rules: &Rules) -> Result<Self, Error> {
        let width = u32::from(rules.rack.full()) + 2;
        let mut compiler =
            Compiler { rules, width, known: FxHashMap::default(), rows: Numbering::default() };
        compiler.rows.number((0, false, vec![Step::default(); width as usize]));
        let start = compiler.state(Lane::default())?;

        let mut machine = Self { steps: Vec::new(), width, states: Vec::new(), start };
        for (frames_ended, is_over, steps) in compiler.rows.into_items() {
            let legal = steps.iter().filter(|step| step.to != DEAD);
            let best = legal.map(|step| step.gain + machine.facts(step.to).best).max().unwrap_or(0);
            machine.states.push(Facts { frames_ended, is_over, best });
            machine.steps.extend(steps);
        }
        Ok(machine)
    }

    #[inline]
    pub fn step(&self, state: u32, pins: u8) -> Step {
        self.steps[(state + u32::from(pins).min(self.width - 1)) as usize]
    }

    /// The state and the total after `balls`.
    #[inline]
    pub fn run(&self, balls: &[u8]) -> (u32, i32) {
        balls.iter().fold((self.start, 0), |(state, total), &pins| {
            let step = self.step(state, pins);
            (step.to, total + step.gain)
        })
    }

    /// Each legal ball, with its step.
    pub fn legal(&self, state: u32) -> impl Iterator<Item = (u8, Step)> {
        (0..self.width as u8)
            .map(move |pins| (pins, self.step(state, pins)))
            .filter(|(_, step)| step.to != DEAD)
    }

    #[inline]
    pub fn facts(&self, state: u32) -> Facts {
        self.states[(state / self.width) as usize]
    }
}

impl Compiler<'_> {
    fn state(&mut self, mut lane: Lane) -> Result<u32, Error> {
        lane.frames.retain(|scoring| !scoring.has_ended || scoring.owed > 0);
        if let Some(&state) = self.known.get(&lane) {
            return Ok(state);
        }
        kernel::limits::check("ways for a game to stand", self.known.len(), MOST_LANES)?;
        let (rules, mut steps) = (self.rules, vec![Step::default(); self.width as usize]);
        for pins in (0..=rules.rack.full()).filter(|&pins| rules.check(&lane, pins).is_ok()) {
            let mut next = lane.clone();
            rules.bowl(&mut next, pins)?;
            for scoring in &next.frames {
                if let Some(((rule, _), _)) =
                    rules.shares(scoring).zip(rules.shares(scoring)).find(|(a, b)| a != b)
                {
                    return Err(Error::contract(rule, "it gives one frame two different scores"));
                }
            }
            let gain = rules.total(&next) as i32 - rules.total(&lane) as i32;
            steps[usize::from(pins)] = Step { to: self.state(next)?, gain };
        }
        let is_over = rules.is_over(&lane);
        if !is_over && steps.iter().all(|step| step.to == DEAD) {
            return Err(Error::contract(
                rules.rack.id,
                format!("it allows no ball after {:?}", lane.rack),
            ));
        }
        let state = self.rows.number((lane.ended, is_over, steps)) as u32 * self.width;
        self.known.insert(lane, state);
        Ok(state)
    }
}
