//! Every choice of kept dice, linked to those with one die more and one die fewer.
//!
//! Rolling the other dice one at a time makes a keep's value the mean of one for each face, and giving
//! them up one at a time makes the best keep the best of as many at most. So a re-roll costs a few
//! steps for each keep, and not a sum over every roll.

use std::array::from_fn;
use std::ops::{Index, IndexMut, Range};

use kernel::{Error, Random, limits};
use rustc_hash::FxHashMap;

use super::lanes::Lanes;
use crate::Roll;
use crate::roll::MOST_FACES;

/// A value for each keep. Its length is a power of two, so that masking an index spares the hot
/// loops a bounds check.
pub struct ByKeep<'a>(&'a mut [Lanes]);

impl<'a> ByKeep<'a> {
    /// Takes the room that [`Lattice::room`] gave.
    #[inline(always)]
    pub fn new(room: &'a mut [Lanes]) -> Self {
        assert!(room.len().is_power_of_two());
        Self(room)
    }

    #[inline(always)]
    pub fn part(&mut self, keeps: Range<usize>) -> &mut [Lanes] {
        &mut self.0[keeps]
    }
}

impl Index<usize> for ByKeep<'_> {
    type Output = Lanes;

    #[inline(always)]
    fn index(&self, keep: usize) -> &Lanes {
        &self.0[keep & (self.0.len() - 1)]
    }
}

impl IndexMut<usize> for ByKeep<'_> {
    #[inline(always)]
    fn index_mut(&mut self, keep: usize) -> &mut Lanes {
        &mut self.0[keep & (self.0.len() - 1)]
    }
}

/// Calls the copy of a method that is compiled for this many faces, whose loops are unrolled.
macro_rules! for_each_count {
    ($faces:expr, $lattice:ident.$method:ident $arguments:tt) => {
        match $faces {
            2 => $lattice.$method::<2> $arguments,
            3 => $lattice.$method::<3> $arguments,
            4 => $lattice.$method::<4> $arguments,
            5 => $lattice.$method::<5> $arguments,
            6 => $lattice.$method::<6> $arguments,
            7 => $lattice.$method::<7> $arguments,
            8 => $lattice.$method::<8> $arguments,
            _ => $lattice.$method::<MOST_FACES> $arguments,
        }
    };
}

pub struct Lattice {
    faces: u8,
    /// By size, so the whole rolls come last, and then by how many faces they show.
    pub keeps: Vec<Roll>,
    /// For each keep short of a whole roll, those with one more die.
    larger: Vec<[u16; MOST_FACES]>,
    /// For each keep, those with one die fewer: as many as it shows faces.
    smaller: Vec<[u16; MOST_FACES]>,
    /// Stretches of keeps that show the same number of faces, with that number.
    runs: Vec<(Range<usize>, usize)>,
    /// The chance of each whole roll.
    pub chances: Vec<f32>,
}

impl Lattice {
    pub fn new(dice: u8, faces: u8) -> Result<Self, Error> {
        let shown = |keep: &Roll| keep.counts().count();
        let mut keeps: Vec<Roll> =
            (0..=dice).flat_map(|size| Roll::default().completions(size, faces)).collect();
        keeps.sort_by_key(|keep| (keep.size(), shown(keep)));
        limits::check("choices of dice to solve for", keeps.len(), u16::MAX.into())?;
        let index: FxHashMap<Roll, u16> = keeps.iter().copied().zip(0..).collect();

        let partial = keeps.iter().filter(|keep| keep.size() < dice);
        let larger: Vec<_> = partial
            .map(|keep| from_fn(|place| index[&keep.with(faces.min(place as u8 + 1))]))
            .collect();
        let mut smaller = vec![[0; MOST_FACES]; keeps.len()];
        for (keep, links) in keeps.iter().zip(&mut smaller) {
            keep.counts()
                .zip(links)
                .for_each(|((face, _), link)| *link = index[&keep.without(face)]);
        }
        let runs = keeps.chunk_by(|a, b| shown(a) == shown(b)).map(|run| {
            let start = usize::from(index[&run[0]]);
            (start..start + run.len(), shown(&run[0]))
        });
        let factorial = |count: u8| (1..=count).map(f64::from).product::<f64>();
        let chances = keeps[larger.len()..].iter().map(|roll| {
            let orders =
                factorial(dice) / roll.counts().map(|(_, count)| factorial(count)).product::<f64>();
            (orders / f64::from(faces).powi(dice.into())) as f32
        });
        Ok(Self { faces, runs: runs.collect(), chances: chances.collect(), larger, smaller, keeps })
    }

    /// Room for a [`ByKeep`].
    pub fn room(&self) -> Vec<Lanes> {
        vec![Lanes::default(); self.keeps.len().next_power_of_two()]
    }

    /// Where the whole rolls stand among the keeps.
    pub fn rolls(&self) -> Range<usize> {
        self.larger.len()..self.keeps.len()
    }

    /// From the value of each whole roll, gives every other keep the value of rolling on from it.
    #[inline(always)]
    pub fn average(&self, values: &mut ByKeep) {
        for_each_count!(self.faces, self.average_of(values));
    }

    #[inline(always)]
    fn average_of<const FACES: usize>(&self, values: &mut ByKeep) {
        for (keep, larger) in self.larger.iter().enumerate().rev() {
            // Two sums, so that each addition need not wait for the last.
            let mut sums = [values[larger[0].into()], values[larger[1].into()]];
            for face in 2..FACES {
                sums[face % 2] = sums[face % 2] + values[larger[face].into()];
            }
            values[keep] = (sums[0] + sums[1]) * (1.0 / FACES as f32);
        }
    }

    /// Raises each keep's value to that of the best keep within it.
    #[inline(always)]
    pub fn choose(&self, values: &mut ByKeep) {
        for (run, faces) in &self.runs {
            match faces {
                0 => {}
                1 => self.choose_among::<1>(run, values),
                _ => for_each_count!(faces, self.choose_among(run, values)),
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

    /// Moves the `chances` of each whole roll to its best keep, given the values before and after
    /// [`choose`](Self::choose). A roll that is best kept whole keeps its chance.
    #[inline(always)]
    pub fn keep_the_best(&self, chances: &mut ByKeep, own: &[Lanes], best: &[Lanes]) {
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
    }

    /// Spreads the `chances` of each keep over the whole rolls that it can become.
    #[inline(always)]
    pub fn roll_the_rest(&self, chances: &mut ByKeep) {
        for (keep, larger) in self.larger.iter().enumerate() {
            let share = std::mem::take(&mut chances[keep]) * (1.0 / f32::from(self.faces));
            for &link in &larger[..self.faces.into()] {
                chances[link.into()] = chances[link.into()] + share;
            }
        }
    }

    /// [`keep_the_best`](Self::keep_the_best) for one roll in one lane.
    pub fn best_keep(&self, mut keep: usize, own: &[Lanes], best: &[Lanes], lane: usize) -> usize {
        let value = best[keep].0[lane];
        while own[keep].0[lane] < value {
            let mut smaller = self.smaller[keep].iter().map(|&link| usize::from(link));
            keep =
                smaller.find(|&link| best[link].0[lane] >= value).expect("the value came from one");
        }
        keep
    }

    /// Rolls the dice that `keep` lacks.
    pub fn throw(&self, mut keep: usize, random: &mut Random) -> usize {
        while let Some(larger) = self.larger.get(keep) {
            keep = larger[random.below(self.faces.into())].into();
        }
        keep
    }
}
