//! Every choice of kept dice, linked to those with one die more and one die fewer.
//!
//! Rolling the other dice one at a time makes a keep's value the mean of six others, and giving
//! them up one at a time makes the best keep the best of at most six. So a re-roll costs a few
//! steps for each keep, and not a sum over every roll.

use std::ops::{Index, IndexMut, Range};

use rustc_hash::FxHashMap;

use super::lanes::Lanes;
use crate::Roll;

/// A power of two that holds the 8,008 keeps of ten dice.
const SLOTS: usize = 8192;

/// A value for each keep. Masking the index spares the hot loops a bounds check.
pub struct ByKeep(Box<[Lanes; SLOTS]>);

impl ByKeep {
    pub fn new() -> Self {
        Self(vec![Lanes::default(); SLOTS].try_into().ok().expect("the length is right"))
    }

    pub fn first(&self, count: usize) -> &[Lanes] {
        &self.0[..count]
    }
}

impl Index<usize> for ByKeep {
    type Output = Lanes;

    #[inline(always)]
    fn index(&self, keep: usize) -> &Lanes {
        &self.0[keep % SLOTS]
    }
}

impl IndexMut<usize> for ByKeep {
    #[inline(always)]
    fn index_mut(&mut self, keep: usize) -> &mut Lanes {
        &mut self.0[keep % SLOTS]
    }
}

pub struct Lattice {
    /// By size, so the whole rolls come last, and then by how many faces they show.
    pub keeps: Vec<Roll>,
    /// For each keep short of a whole roll, those with one more die.
    larger: Vec<[u16; 6]>,
    /// For each keep, those with one die fewer: as many as it shows faces.
    smaller: Vec<[u16; 6]>,
    /// Stretches of keeps that show the same number of faces, with that number.
    runs: Vec<(Range<usize>, usize)>,
    /// The chance of each whole roll.
    pub chances: Vec<f32>,
}

impl Lattice {
    pub fn new(dice: u8) -> Self {
        let faces = |keep: &Roll| keep.counts().count();
        let mut keeps: Vec<Roll> =
            (0..=dice).flat_map(|size| Roll::default().completions(size)).collect();
        keeps.sort_by_key(|keep| (keep.size(), faces(keep)));
        let index: FxHashMap<Roll, u16> = keeps.iter().copied().zip(0..).collect();

        let partial = keeps.iter().filter(|keep| keep.size() < dice);
        let larger: Vec<_> =
            partial.map(|keep| [1, 2, 3, 4, 5, 6].map(|face| index[&keep.with(face)])).collect();
        let mut smaller = vec![[0; 6]; keeps.len()];
        for (keep, links) in keeps.iter().zip(&mut smaller) {
            keep.counts()
                .zip(links)
                .for_each(|((face, _), link)| *link = index[&keep.without(face)]);
        }
        let runs = keeps.chunk_by(|a, b| faces(a) == faces(b)).map(|run| {
            let start = usize::from(index[&run[0]]);
            (start..start + run.len(), faces(&run[0]))
        });
        let factorial = |count: u8| (1..=count).map(f64::from).product::<f64>();
        let chances = keeps[larger.len()..].iter().map(|roll| {
            let orders =
                factorial(dice) / roll.counts().map(|(_, count)| factorial(count)).product::<f64>();
            (orders / f64::from(6_u32.pow(dice.into()))) as f32
        });
        Self { runs: runs.collect(), chances: chances.collect(), larger, smaller, keeps }
    }

    /// Where the whole rolls stand among the keeps.
    pub fn rolls(&self) -> Range<usize> {
        self.larger.len()..self.keeps.len()
    }

    /// From the value of each whole roll, gives every other keep the value of rolling on from it.
    #[inline(always)]
    pub fn average(&self, values: &mut ByKeep) {
        for (keep, larger) in self.larger.iter().enumerate().rev() {
            let with = |face: usize| values[larger[face].into()];
            values[keep] =
                (with(0) + with(1) + with(2) + (with(3) + with(4) + with(5))) * (1.0 / 6.0);
        }
    }

    /// Raises each keep's value to that of the best keep within it.
    #[inline(always)]
    pub fn choose(&self, values: &mut ByKeep) {
        for (run, faces) in &self.runs {
            match faces {
                0 => {}
                1 => self.choose_among::<1>(run, values),
                2 => self.choose_among::<2>(run, values),
                3 => self.choose_among::<3>(run, values),
                4 => self.choose_among::<4>(run, values),
                5 => self.choose_among::<5>(run, values),
                _ => self.choose_among::<6>(run, values),
            }
        }
    }

    #[inline(always)]
    fn choose_among<const FACES: usize>(&self, run: &Range<usize>, values: &mut ByKeep) {
        for (keep, smaller) in run.clone().zip(&self.smaller[run.clone()]) {
            let mut best = values[keep];
            for &link in &smaller[..FACES] {
                best = best.max(values[link.into()]);
            }
            values[keep] = best;
        }
    }

    /// The mean value of a fresh roll.
    #[inline(always)]
    pub fn mean(&self, values: &ByKeep) -> Lanes {
        let mut sum = Lanes::default();
        for (roll, &chance) in self.rolls().zip(&self.chances) {
            sum = sum + values[roll] * chance;
        }
        sum
    }

    /// Carries the `chances` of each whole roll through one re-roll of the best keep, given the
    /// values before and after [`choose`](Self::choose).
    #[inline(always)]
    pub fn follow(&self, chances: &mut ByKeep, own: &[Lanes], best: &[Lanes]) {
        for (run, faces) in self.runs.iter().rev() {
            for keep in run.clone().rev() {
                let mut rest = chances[keep];
                chances[keep] = rest.take_where_best(own[keep], best[keep]);
                for &link in &self.smaller[keep][..*faces] {
                    let link = usize::from(link);
                    chances[link] = chances[link] + rest.take_where_best(best[link], best[keep]);
                }
            }
        }
        for (keep, larger) in self.larger.iter().enumerate() {
            let share = std::mem::take(&mut chances[keep]) * (1.0 / 6.0);
            for &link in larger {
                chances[link.into()] = chances[link.into()] + share;
            }
        }
    }
}
