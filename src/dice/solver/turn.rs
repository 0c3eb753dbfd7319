//! One turn played perfectly, for a group of eight lanes that share their open boxes.

use multiversion::multiversion;

use super::lanes::{LANES, Lanes};
use super::lattice::ByKeep;
use super::states::States;
use super::tables::Tables;
use super::values::Values;
use crate::{Dice, Offer, Roll};

/// Room for the work of one thread.
pub struct Turn<'a> {
    tables: &'a Tables,
    filled: usize,
    open_count: usize,
    /// For each roll, an outcome for each open box. A forbidden box repeats an allowed one's.
    options: Vec<u32>,
    /// What each outcome is worth, with the rest of the game, less `baseline`.
    pub worth: Vec<Lanes>,
    /// Sums of small differences lose far less to rounding than sums of whole values.
    pub baseline: Lanes,
    keeps: ByKeep,
}

impl<'a> Turn<'a> {
    pub fn new(tables: &'a Tables) -> Self {
        let (worth, baseline) = (vec![Lanes::default(); tables.outcomes.len()], Lanes::default());
        Self {
            tables,
            filled: 0,
            open_count: 0,
            options: Vec::new(),
            worth,
            baseline,
            keeps: ByKeep::new(),
        }
    }

    /// Lists what each roll may score with these boxes filled. Returns the joker rule's offers.
    pub fn open(&mut self, dice: &Dice, states: &States, filled: usize) -> Vec<Offer> {
        let (tables, open) = (self.tables, states.open(filled));
        (self.filled, self.open_count) = (filled, open.indices().count());
        self.options.resize(tables.lattice.rolls().len() * self.open_count, 0);
        for (column, index) in open.indices().enumerate() {
            let rows = self.options.chunks_exact_mut(self.open_count);
            rows.zip(&tables.boxes[index].ordinary)
                .for_each(|(row, &outcome)| row[column] = outcome);
        }
        let offers: Vec<Offer> =
            tables.jokers.iter().map(|(_, roll)| dice.offer(roll, open)).collect();
        for (joker, (&(roll, _), offer)) in tables.jokers.iter().zip(&offers).enumerate() {
            let row = &mut self.options[roll * self.open_count..][..self.open_count];
            for (column, index) in offer.allowed.indices().enumerate() {
                let table = &tables.boxes[index];
                row[column..].fill(if offer.in_full.has(index) {
                    table.in_full[joker]
                } else {
                    table.ordinary[roll]
                });
            }
        }
        offers
    }

    /// The value of the turn and the rest of the game, before the first of `rolls` rolls.
    pub fn value(&mut self, values: &Values, group: usize, rolls: u8) -> Lanes {
        self.weigh_outcomes(values, group);
        play_back(self, rolls) + self.baseline
    }

    /// Works out the value of each keep that has `rolls_left` rolls to come.
    pub fn value_keeps(&mut self, values: &Values, group: usize, rolls_left: u8) {
        self.value(values, group, rolls_left);
        self.tables.lattice.average(&mut self.keeps);
    }

    pub fn keep_value(&self, kept: Roll, lane: usize) -> f64 {
        let keep = self.tables.lattice.keeps.iter().position(|other| *other == kept).unwrap_or(0);
        f64::from(self.keeps[keep].0[lane]) + f64::from(self.baseline.0[lane])
    }

    /// The chance of each outcome under perfect play.
    pub fn chances(&mut self, values: &Values, group: usize, rolls: u8, room: &mut Flow) {
        self.weigh_outcomes(values, group);
        play_forward(self, rolls, room);
    }

    fn weigh_outcomes(&mut self, values: &Values, group: usize) {
        let states = &values.states;
        let memories = &states.key(self.filled).memories;
        // Lanes past the last memory repeat it, and are thrown away.
        let memories: [u32; LANES] =
            std::array::from_fn(|lane| memories[(group * LANES + lane).min(memories.len() - 1)]);
        let mut baseline = None;
        for bit in states.open_bits(self.filled) {
            let (next, table) = (self.filled | 1 << bit, &self.tables.boxes[states.boxes[bit]]);
            let (first, lane_of) = (states.first(next), &states.key(next).lane_of);
            let mut worth = self.worth[table.outcomes.clone()].iter_mut();
            for alike in
                self.tables.outcomes[table.outcomes.clone()].chunk_by(|a, b| a.step == b.step)
            {
                let step = &states.steps[alike[0].step];
                let after = Lanes(memories.map(|memory| {
                    let to = step[memory as usize];
                    to.points + values.get(first + usize::from(lane_of[to.memory as usize]))
                }));
                let after = after - *baseline.get_or_insert(after);
                alike.iter().zip(&mut worth).for_each(|(outcome, worth)| {
                    *worth = after + Lanes::all(outcome.points.into())
                });
            }
        }
        self.baseline = baseline.unwrap_or_default();
    }

    /// Gives each whole roll the worth of its best box.
    #[inline(always)]
    fn score_rolls(&mut self) {
        for (roll, options) in
            self.tables.lattice.rolls().zip(self.options.chunks_exact(self.open_count))
        {
            let mut best = Lanes::all(f32::MIN);
            for &outcome in options {
                best = best.max(self.worth[outcome as usize]);
            }
            self.keeps[roll] = best;
        }
    }
}

/// Room for following a turn forwards.
pub struct Flow {
    /// The keeps' values after each half of each re-roll, last re-roll first.
    history: Vec<Lanes>,
    rolls: ByKeep,
    pub outcomes: Vec<Lanes>,
}

impl Flow {
    pub fn new() -> Self {
        Self { history: Vec::new(), rolls: ByKeep::new(), outcomes: Vec::new() }
    }
}

#[multiversion(targets("x86_64+avx2"))]
fn play_back(turn: &mut Turn, rolls: u8) -> Lanes {
    let lattice = &turn.tables.lattice;
    turn.score_rolls();
    for _ in 1..rolls {
        lattice.average(&mut turn.keeps);
        lattice.choose(&mut turn.keeps);
    }
    lattice.mean(&turn.keeps)
}

#[multiversion(targets("x86_64+avx2"))]
fn play_forward(turn: &mut Turn, rolls: u8, flow: &mut Flow) {
    let (lattice, keeps) = (&turn.tables.lattice, turn.tables.lattice.keeps.len());
    turn.score_rolls();
    flow.history.clear();
    flow.history.extend(turn.keeps.first(keeps));
    for _ in 1..rolls {
        lattice.average(&mut turn.keeps);
        flow.history.extend(turn.keeps.first(keeps));
        lattice.choose(&mut turn.keeps);
        flow.history.extend(turn.keeps.first(keeps));
    }
    for (roll, &chance) in lattice.rolls().zip(&lattice.chances) {
        flow.rolls[roll] = Lanes::all(chance);
    }
    let (scored, rerolls) = flow.history.split_at(keeps);
    for reroll in rerolls.chunks_exact(2 * keeps).rev() {
        lattice.follow(&mut flow.rolls, &reroll[..keeps], &reroll[keeps..]);
    }
    flow.outcomes.clear();
    flow.outcomes.resize(turn.worth.len(), Lanes::default());
    for (roll, options) in lattice.rolls().zip(turn.options.chunks_exact(turn.open_count)) {
        let mut rest = flow.rolls[roll];
        for &outcome in options {
            let outcome = outcome as usize;
            flow.outcomes[outcome] =
                flow.outcomes[outcome] + rest.take_where_best(turn.worth[outcome], scored[roll]);
        }
    }
}
