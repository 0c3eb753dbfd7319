//! One turn played perfectly, for a group of eight lanes that share their open boxes.

use multiversion::multiversion;

use super::lanes::{LANES, Lanes};
use super::lattice::ByKeep;
use super::plan::{Level, Plan};
use super::tables::Tables;
use super::values::Values;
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
        let worth = vec![Lanes::default(); tables.first_outcome[tables.rows.len()]];
        Self {
            tables,
            plan: Plan::default(),
            sign: dice.goals.best.sign() as f32,
            ranks: (!dice.restrictions.is_empty()).then(|| worth.clone()),
            worth,
            baseline: Lanes::default(),
            keeps: tables.lattice.room(),
            history: Vec::new(),
            values: Vec::new(),
        }
    }

    /// Works out `values`. With `keeps_history`, the best play can be followed afterwards.
    pub fn solve(&mut self, values: &Values, group: usize, keeps_history: bool) {
        self.weigh_outcomes(values, group);
        play_back(self, keeps_history || !self.plan.is_a_chain());
    }

    /// The keeps' values at a level: each keep's own, and that of the best keep within it.
    #[inline(always)]
    pub fn at(&self, level: usize) -> (&[Lanes], &[Lanes]) {
        let keeps = self.tables.lattice.keeps.len();
        self.history[2 * keeps * level..][..2 * keeps].split_at(keeps)
    }

    /// The value of keeping some dice, in a turn of so many `rolls` that has some `left`.
    pub fn keep_value(&self, kept: Roll, rolls: u8, left: u8, lane: usize) -> Option<f64> {
        let (_, first) = self.plan.starts.iter().find(|start| start.0 == rolls)?;
        let mut levels =
            std::iter::successors(Some(*first), |&level| self.plan.levels[level].below);
        let (own, _) = self.at(levels.nth(usize::from(rolls - left - 1))?);
        let keep = self.tables.lattice.keeps.iter().position(|other| *other == kept)?;
        Some(f64::from(own[keep].0[lane]) + f64::from(self.baseline.0[lane]))
    }

    fn weigh_outcomes(&mut self, values: &Values, group: usize) {
        let (tables, states, filled) = (self.tables, &values.states, self.plan.filled);
        let memories = &states.key(filled).memories;
        // Lanes past the last memory repeat it, and are thrown away.
        let memories: [u32; LANES] =
            std::array::from_fn(|lane| memories[(group * LANES + lane).min(memories.len() - 1)]);
        let mut baseline = None;
        for &(row, bit) in &self.plan.rows {
            let next = filled | 1 << bit;
            let (first, lane_of) = (states.first(next), &states.key(next).lane_of);
            let mut number = tables.first_outcome[row];
            for alike in tables.rows[row].outcomes.chunk_by(|a, b| a.step == b.step) {
                let step = &states.steps[alike[0].step];
                let after = Lanes(memories.map(|memory| {
                    let to = step[memory as usize];
                    let lane = first + usize::from(lane_of[to.memory as usize]);
                    to.gain + values.get(states.number(lane, to.next_rolls))
                }));
                let after = after - *baseline.get_or_insert(after);
                for (outcome, worth) in alike.iter().zip(&mut self.worth[number..]) {
                    *worth = after + Lanes::all(self.sign * f32::from(outcome.points));
                }
                if let Some(ranks) = &mut self.ranks {
                    let allowed =
                        Lanes(memories.map(|memory| f32::from(step[memory as usize].is_allowed)));
                    for (outcome, rank) in alike.iter().zip(&mut ranks[number..]) {
                        *rank =
                            allowed * ALLOWED + Lanes::all(f32::from(outcome.is_offered) * OFFERED);
                    }
                }
                number += alike.len();
            }
        }
        self.baseline = baseline.unwrap_or_default();
    }

    /// Whether a level's whole rolls are scored afresh. If not, they keep the value from below, which
    /// is that of scoring or of something better that rolling on beats too.
    #[inline(always)]
    pub fn scores_at(&self, level: Level) -> bool {
        level.below.is_none() || self.ranks.is_some() || !self.tables.rolls_are_alike()
    }

    /// Each of a roll's `options` with its worth, which is the worst there is where it may not be
    /// chosen. A player who `must_stop` may choose a forbidden box if all are.
    #[inline(always)]
    pub fn weighed(
        &self,
        options: &[u32],
        must_stop: bool,
    ) -> impl Iterator<Item = (usize, Lanes)> {
        let outcomes = options.iter().map(|&outcome| outcome as usize);
        let needed = self.ranks.as_ref().map(|ranks| {
            let least = Lanes::all(if must_stop { 0.0 } else { ALLOWED });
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
    pub fn must_stop(&self, level: Level, roll: usize) -> bool {
        level.below.is_none() || self.tables.stuck[level.stuck].binary_search(&roll).is_ok()
    }

    /// Gives each whole roll the worth of its best box.
    #[inline(always)]
    fn score_rolls(&self, level: Level, scored: &mut [Lanes]) {
        let rolls = scored.iter_mut().zip(self.plan.options(level.stage));
        if self.ranks.is_some() {
            for (roll, (value, options)) in rolls.enumerate() {
                let weighed = self.weighed(options, self.must_stop(level, roll));
                *value = weighed.fold(Lanes::all(f32::MIN), |best, (_, worth)| best.max(worth));
            }
            return;
        }
        for (value, options) in rolls {
            let mut best = Lanes::all(f32::MIN);
            for &outcome in options {
                best = best.max(self.worth[outcome as usize]);
            }
            *value = best;
        }
    }
}

#[multiversion(targets("x86_64+avx2"))]
fn play_back(turn: &mut Turn, keeps_history: bool) {
    let (lattice, stuck) = (&turn.tables.lattice, &turn.tables.stuck);
    let (rolls, mut room) = (lattice.rolls(), std::mem::take(&mut turn.keeps));
    let mut keeps = ByKeep::new(&mut room);
    turn.history.clear();
    turn.values.resize(turn.plan.starts.len(), Lanes::default());
    for index in 0..turn.plan.levels.len() {
        let level = turn.plan.levels[index];
        if let Some(below) = level.below {
            if below + 1 != index {
                keeps.part(rolls.clone()).copy_from_slice(&turn.at(below).1[rolls.clone()]);
            }
            lattice.average(&mut keeps);
        }
        if turn.scores_at(level) {
            turn.score_rolls(level, keeps.part(rolls.clone()));
        }
        if keeps_history {
            turn.history.extend_from_slice(keeps.part(0..rolls.end));
        }
        if level.below.is_some() {
            let stuck = stuck[level.stuck].iter().map(|roll| rolls.start + roll);
            let scored: Vec<_> = stuck.map(|roll| (roll, keeps[roll])).collect();
            lattice.choose(&mut keeps);
            scored.into_iter().for_each(|(roll, value)| keeps[roll] = value);
        }
        if keeps_history {
            turn.history.extend_from_slice(keeps.part(0..rolls.end));
        }
        if let Some(start) = turn.plan.starts.iter().position(|(_, first)| *first == index) {
            turn.values[start] = lattice.mean(&keeps);
        }
    }
    turn.keeps = room;
}
