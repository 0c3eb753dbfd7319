//! One turn played perfectly, for a group of sixteen lanes that share their open boxes.
//!
//! The lanes are sixteen memories or, in play for a target, sixteen needs with one memory.

use multiversion::multiversion;

use crate::search::target::curves::Layer;
use crate::search::values::Values;
use crate::tables::Tables;
use crate::tables::lanes::{LANES, Lanes};
use crate::tables::plan::{BLOCK, Level, Plan};
use crate::tables::rows::Outcome;
use crate::tables::states::States;
use crate::{Dice, Roll};

/// A player must choose among the options of the highest rank. The restrictions count for more than
/// the joker rule's offer.
const ALLOWED: f32 = 2.0;
const OFFERED: f32 = 1.0;

/// Room for the work of one thread.
pub struct Turn<'a> {
    pub tables: &'a Tables,
    pub plan: Plan,
    sign: f32,
    /// What each outcome is worth, with the rest of the game, less `baseline`.
    pub worth: Vec<Lanes>,
    /// Sums of small differences lose far less to rounding than sums of whole values.
    pub baseline: Lanes,
    /// Each outcome's rank, if the set has restrictions.
    ranks: Option<Vec<Lanes>>,
    keeps: Vec<Lanes>,
    /// For each level, the keeps' values before the best is chosen, and after.
    history: Vec<Lanes>,
    /// The value of each of the plan's starts, less `baseline`.
    pub values: Vec<Lanes>,
}

impl<'a> Turn<'a> {
    pub fn new(dice: &Dice, tables: &'a Tables) -> Self {
        let worth =
            vec![Lanes::default(); tables.first_outcome[tables.rows.len()].next_power_of_two()];
        Self {
            tables,
            plan: Plan::default(),
            sign: dice.goals.best.sign() as f32,
            ranks: (!dice.restrictions.is_empty()).then(|| worth.clone()),
            worth,
            baseline: Lanes::default(),
            keeps: vec![Lanes::default(); tables.lattice.keeps().len()],
            history: Vec::new(),
            values: Vec::new(),
        }
    }

    /// About how much memory a thread needs, to work out a turn and to follow it forwards.
    pub fn bytes(tables: &Tables) -> u64 {
        let (levels, lattice) = (tables.most_levels(), &tables.lattice);
        let a_level = 2 * lattice.keeps().len() + lattice.rolls().len();
        let outcomes = tables.first_outcome[tables.rows.len()];
        // Lists that grow, and what the allocator keeps of them, take as much again.
        (2 * ((levels + 1) * a_level + 4 * outcomes) * size_of::<Lanes>()) as u64
    }

    /// Works out `values`.
    pub fn solve(&mut self, values: &Values, group: usize) {
        weigh_outcomes(self, values, group, u8::MAX);
        play_back(self, u8::MAX, !self.plan.is_a_chain());
    }

    /// Works out `values` for the turns of up to `most_rolls`, so that their best play can be followed.
    pub fn trace(&mut self, values: &Values, group: usize, most_rolls: u8) {
        weigh_outcomes(self, values, group, most_rolls);
        play_back(self, most_rolls, true);
    }

    /// Works out `values` as the chances of gaining `need` points, and the numbers after it.
    pub fn solve_for_need(
        &mut self,
        states: &States,
        next: &Layer,
        memory: u32,
        need: i32,
        is_traced: bool,
    ) {
        let (tables, filled, sign) = (self.tables, self.plan.filled, self.sign as i32);
        for &(row, bit) in self.plan.rows(u8::MAX) {
            let (curves, lane_of) =
                (next.of(filled | 1 << bit), &states.key(filled | 1 << bit).lane_of);
            let mut number = tables.first_outcome[row];
            for alike in tables.rows[row].outcomes.chunk_by(|a, b| a.step == b.step) {
                let to = states.steps[alike[0].step][memory as usize];
                let curve =
                    curves.get(states.number(lane_of[to.memory as usize].into(), to.next_rolls));
                for (outcome, worth) in alike.iter().zip(&mut self.worth[number..]) {
                    *worth = curve.from(need - to.gain as i32 - sign * i32::from(outcome.points));
                }
                if let Some(ranks) = &mut self.ranks {
                    rank(alike, Lanes::all(to.is_allowed.into()), &mut ranks[number..]);
                }
                number += alike.len();
            }
        }
        play_back(self, u8::MAX, is_traced || !self.plan.is_a_chain());
    }

    /// The keeps' values at a level: each keep's own, and that of the best keep within it.
    #[inline(always)]
    pub fn at(&self, level: usize) -> (&[Lanes], &[Lanes]) {
        let keeps = self.tables.lattice.keeps().len();
        self.history[2 * keeps * level..][..2 * keeps].split_at(keeps)
    }

    /// The value of keeping some dice, in a turn of so many `rolls` that has some `left`.
    pub fn keep_value(&self, kept: Roll, rolls: u8, left: u8, lane: usize) -> Option<f64> {
        let first = self.plan.start(rolls).level;
        let mut levels = std::iter::successors(Some(first), |&level| self.plan.levels[level].below);
        let (own, _) = self.at(levels.nth(usize::from(rolls - left - 1))?);
        let keep = self.tables.lattice.place_of(kept);
        Some(f64::from(own[keep].0[lane]) + f64::from(self.baseline.0[lane]))
    }

    /// Whether a level's whole rolls are scored afresh. If not, they keep the value from below, which
    /// is that of scoring or of something better that rolling on beats too.
    #[inline(always)]
    pub fn scores_at(&self, level: Level) -> bool {
        level.below.is_none() || self.ranks.is_some() || !self.tables.rolls_are_alike()
    }

    /// Each of a roll's outcomes with its worth, which is the worst there is where it may not be
    /// chosen. A player who must stop may choose a forbidden box if all are.
    #[inline(always)]
    pub fn weighed(&self, level: Level, roll: usize) -> impl Iterator<Item = (usize, Lanes)> {
        let outcomes = self.plan.options(level.stage, roll);
        let needed = self.ranks.as_ref().map(|ranks| {
            let least = Lanes::all(if self.must_stop(level, roll) { 0.0 } else { ALLOWED });
            (ranks, outcomes.clone().fold(least, |highest, outcome| highest.max(ranks[outcome])))
        });
        outcomes.map(move |outcome| match needed {
            Some((ranks, needed)) => {
                (outcome, self.worth[outcome].where_ranked(ranks[outcome], needed))
            }
            None => (outcome, self.worth[outcome]),
        })
    }

    #[inline(always)]
    fn must_stop(&self, level: Level, roll: usize) -> bool {
        level.below.is_none() || self.tables.stuck[level.stuck].binary_search(&roll).is_ok()
    }

    /// Gives each whole roll the worth of its best box.
    #[inline(always)]
    fn score_rolls(&self, level: Level, scored: &mut [Lanes]) {
        let in_blocks = if self.ranks.is_none() { self.score_blocks(level, scored) } else { 0 };
        for (roll, value) in scored.iter_mut().enumerate().skip(in_blocks) {
            let mut best = Lanes::all(f32::MIN);
            for (_, worth) in self.weighed(level, roll) {
                best = best.max(worth);
            }
            *value = best;
        }
    }

    /// The same for the rolls that fill a block, if every box may be chosen. Returns their count.
    #[inline(always)]
    fn score_blocks(&self, level: Level, scored: &mut [Lanes]) -> usize {
        // Masking an index spares the loop a bounds check.
        let mask = self.worth.len() - 1;
        let worth = &self.worth[..mask + 1];
        assert!(mask < worth.len());
        let (blocks, _) = scored.as_chunks_mut::<BLOCK>();
        for (values, boxes) in blocks.iter_mut().zip(self.plan.blocks(level.stage)) {
            // Spelled out, so that the four stay in registers.
            let [mut first, mut second, mut third, mut fourth] = [Lanes::all(f32::MIN); BLOCK];
            for outcomes in boxes {
                first = first.max(worth[outcomes[0] as usize & mask]);
                second = second.max(worth[outcomes[1] as usize & mask]);
                third = third.max(worth[outcomes[2] as usize & mask]);
                fourth = fourth.max(worth[outcomes[3] as usize & mask]);
            }
            *values = [first, second, third, fourth];
        }
        blocks.len() * BLOCK
    }
}

/// Works out the `worth` of each outcome, and its rank.
#[multiversion(targets("x86_64+avx512f+avx512dq+avx512vl", "x86_64+avx2"))]
fn weigh_outcomes(turn: &mut Turn, values: &Values, group: usize, most_rolls: u8) {
    let (tables, states, filled) = (turn.tables, &values.states, turn.plan.filled);
    let memories = &states.key(filled).memories;
    // Lanes past the last memory repeat it, and are thrown away.
    let memories: [u32; LANES] =
        std::array::from_fn(|lane| memories[(group * LANES + lane).min(memories.len() - 1)]);
    let mut baseline = None;
    for &(row, bit) in turn.plan.rows(most_rolls) {
        let next = filled | 1 << bit;
        let (first, lane_of) = (states.first(next), &states.key(next).lane_of[..]);
        let mut number = tables.first_outcome[row];
        for alike in tables.rows[row].outcomes.chunk_by(|a, b| a.step == b.step) {
            let step = &states.steps[alike[0].step][..];
            let mut after = Lanes::default();
            for (value, &memory) in after.0.iter_mut().zip(&memories) {
                let to = step[memory as usize];
                let lane = first + usize::from(lane_of[to.memory as usize]);
                *value = to.gain + values.get(states.number(lane, to.next_rolls));
            }
            let after = after - *baseline.get_or_insert(after);
            for (outcome, worth) in alike.iter().zip(&mut turn.worth[number..]) {
                *worth = after + Lanes::all(turn.sign * f32::from(outcome.points));
            }
            if let Some(ranks) = &mut turn.ranks {
                let allowed =
                    Lanes(memories.map(|memory| f32::from(step[memory as usize].is_allowed)));
                rank(alike, allowed, &mut ranks[number..]);
            }
            number += alike.len();
        }
    }
    turn.baseline = baseline.unwrap_or_default();
}

#[inline(always)]
fn rank(outcomes: &[Outcome], allowed: Lanes, ranks: &mut [Lanes]) {
    for (outcome, rank) in outcomes.iter().zip(ranks) {
        *rank = allowed * ALLOWED + Lanes::all(f32::from(outcome.is_offered) * OFFERED);
    }
}

#[multiversion(targets("x86_64+avx512f+avx512dq+avx512vl", "x86_64+avx2"))]
fn play_back(turn: &mut Turn, most_rolls: u8, keeps_history: bool) {
    let (lattice, stuck) = (&turn.tables.lattice, &turn.tables.stuck);
    let (rolls, mut keeps) = (lattice.rolls(), std::mem::take(&mut turn.keeps));
    turn.history.clear();
    turn.values.clear();
    for index in 0..turn.plan.levels(most_rolls).len() {
        let level = turn.plan.levels[index];
        if let Some(below) = level.below {
            if below + 1 != index {
                keeps[rolls.clone()].copy_from_slice(&turn.at(below).1[rolls.clone()]);
            }
            lattice.average(&mut keeps);
        }
        if turn.scores_at(level) {
            turn.score_rolls(level, &mut keeps[rolls.clone()]);
        }
        if keeps_history {
            turn.history.extend_from_slice(&keeps);
        }
        let is_last = index + 1 == turn.plan.levels(most_rolls).len();
        if is_last && !keeps_history && level.below.is_some() && stuck[level.stuck].is_empty() {
            turn.values.push(lattice.mean_of_best(&mut keeps));
            break;
        }
        if level.below.is_some() {
            let stuck = stuck[level.stuck].iter().map(|roll| rolls.start + roll);
            let scored: Vec<_> = stuck.map(|roll| (roll, keeps[roll])).collect();
            lattice.choose(&mut keeps);
            scored.into_iter().for_each(|(roll, value)| keeps[roll] = value);
        }
        if keeps_history {
            turn.history.extend_from_slice(&keeps);
        }
        if turn.plan.starts.get(turn.values.len()).is_some_and(|start| start.level == index) {
            turn.values.push(lattice.mean(&keeps));
        }
    }
    turn.keeps = keeps;
}
