//! Every choice of kept dice, linked to those with one die more and one die fewer.
//!
//! Rolling the other dice one at a time makes a keep's value the mean of one for each face, and giving
//! them up one at a time makes the best keep the best of as many at most. So a re-roll costs a few
//! steps for each keep, and not a sum over every roll.

use std::array::from_fn;
use std::ops::{Deref, Index, IndexMut, Range};

use kernel::Random;
use rustc_hash::FxHashMap;

use super::lanes::Lanes;
use crate::Roll;
use crate::roll::MOST_FACES;

/// A keep of one lattice, as the place of its value in bytes. The hot loops do little but follow
/// links, and a solve takes a sixth fewer instructions for not scaling or checking them.
#[derive(Clone, Copy, Default)]
struct Link(u32);

impl Link {
    fn to(keep: usize) -> Self {
        Self((keep * size_of::<Lanes>()) as u32)
    }

    #[inline(always)]
    fn keep(self) -> usize {
        self.0 as usize / size_of::<Lanes>()
    }
}

/// A value for each keep of one lattice. Only [`Lattice::by_keep`] makes one, and only that
/// lattice's links are followed in it.
struct ByKeep<Values>(Values);

#[allow(unsafe_code)]
impl<Values: Deref<Target = [Lanes]>> Index<Link> for ByKeep<Values> {
    type Output = Lanes;

    #[inline(always)]
    fn index(&self, link: Link) -> &Lanes {
        // SAFETY: a link is the offset of one of the lattice's keeps, and `by_keep` has checked that
        // there is a value for each.
        unsafe { &*self.0.as_ptr().byte_add(link.0 as usize) }
    }
}

#[allow(unsafe_code)]
impl IndexMut<Link> for ByKeep<&mut [Lanes]> {
    #[inline(always)]
    fn index_mut(&mut self, link: Link) -> &mut Lanes {
        // SAFETY: as for `index`.
        unsafe { &mut *self.0.as_mut_ptr().byte_add(link.0 as usize) }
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
    keeps: Vec<Roll>,
    /// For each keep short of a whole roll, those with one more die.
    larger: Vec<[Link; MOST_FACES]>,
    /// For each keep, those with one die fewer: as many as it shows faces.
    smaller: Vec<[Link; MOST_FACES]>,
    /// Stretches of keeps that show the same number of faces, with that number.
    runs: Vec<(Range<usize>, usize)>,
    /// The chance of each whole roll.
    pub chances: Vec<f32>,
}

impl Lattice {
    pub fn new(dice: u8, faces: u8) -> Self {
        let shown = |keep: &Roll| keep.counts().count();
        let mut keeps: Vec<Roll> =
            (0..=dice).flat_map(|size| Roll::default().completions(size, faces)).collect();
        keeps.sort_by_key(|keep| (keep.size(), shown(keep)));
        let index: FxHashMap<Roll, Link> = keeps.iter().copied().zip((0..).map(Link::to)).collect();

        let partial = keeps.iter().filter(|keep| keep.size() < dice);
        let larger: Vec<_> = partial
            .map(|keep| from_fn(|place| index[&keep.with(faces.min(place as u8 + 1))]))
            .collect();
        let mut smaller = vec![[Link::default(); MOST_FACES]; keeps.len()];
        for (keep, links) in keeps.iter().zip(&mut smaller) {
            keep.counts()
                .zip(links)
                .for_each(|((face, _), link)| *link = index[&keep.without(face)]);
        }
        let runs = keeps.chunk_by(|a, b| shown(a) == shown(b)).map(|run| {
            let start = index[&run[0]].keep();
            (start..start + run.len(), shown(&run[0]))
        });
        let factorial = |count: u8| (1..=count).map(f64::from).product::<f64>();
        let chances = keeps[larger.len()..].iter().map(|roll| {
            let orders =
                factorial(dice) / roll.counts().map(|(_, count)| factorial(count)).product::<f64>();
            (orders / f64::from(faces).powi(dice.into())) as f32
        });
        Self { faces, runs: runs.collect(), chances: chances.collect(), larger, smaller, keeps }
    }

    /// Every choice of dice.
    pub fn keeps(&self) -> &[Roll] {
        &self.keeps
    }

    /// Where some of the game's dice stand among those.
    pub fn place_of(&self, kept: Roll) -> usize {
        kept.dice().fold(0, |keep, face| self.larger[keep][usize::from(face) - 1].keep())
    }

    #[inline(always)]
    fn by_keep<Values: Deref<Target = [Lanes]>>(&self, values: Values) -> ByKeep<Values> {
        assert_eq!(values.len(), self.keeps.len());
        ByKeep(values)
    }

    /// Where the whole rolls stand among the keeps.
    pub fn rolls(&self) -> Range<usize> {
        self.larger.len()..self.keeps.len()
    }

    /// From the value of each whole roll, gives every other keep the value of rolling on from it.
    #[inline(always)]
    pub fn average(&self, values: &mut [Lanes]) {
        let values = &mut self.by_keep(values);
        for_each_count!(self.faces, self.average_of(values));
    }

    #[inline(always)]
    fn average_of<const FACES: usize>(&self, values: &mut ByKeep<&mut [Lanes]>) {
        for (keep, larger) in self.larger.iter().enumerate().rev() {
            // Two sums, so that each addition need not wait for the last.
            let mut sums = [values[larger[0]], values[larger[1]]];
            for face in 2..FACES {
                sums[face % 2] = sums[face % 2] + values[larger[face]];
            }
            values[Link::to(keep)] = (sums[0] + sums[1]) * (1.0 / FACES as f32);
        }
    }

    /// Raises each keep's value to that of the best keep within it.
    #[inline(always)]
    pub fn choose(&self, values: &mut [Lanes]) {
        let values = &mut self.by_keep(values);
        for (run, faces) in &self.runs {
            match faces {
                0 => {}
                1 => self.choose_among::<1>(run, values),
                _ => for_each_count!(faces, self.choose_among(run, values)),
            }
        }
    }

    #[inline(always)]
    fn choose_among<const FACES: usize>(
        &self,
        run: &Range<usize>,
        values: &mut ByKeep<&mut [Lanes]>,
    ) {
        for (keep, smaller) in run.clone().zip(&self.smaller[run.clone()]) {
            let mut best = values[Link::to(keep)];
            for &link in &smaller[..FACES] {
                best = best.max(values[link]);
            }
            values[Link::to(keep)] = best;
        }
    }

    /// The mean value of a fresh roll.
    #[inline(always)]
    pub fn mean(&self, values: &[Lanes]) -> Lanes {
        // Four sums, so that each addition need not wait for the last.
        let mut sums = [Lanes::default(); 4];
        let (values, last_values) = values[self.rolls()].as_chunks::<4>();
        let (chances, last_chances) = self.chances.as_chunks::<4>();
        for (values, chances) in values.iter().zip(chances) {
            for part in 0..4 {
                sums[part] = sums[part] + values[part] * chances[part];
            }
        }
        let rest = last_values.iter().zip(last_chances);
        rest.fold(sums[0] + sums[1] + (sums[2] + sums[3]), |sum, (&value, &chance)| {
            sum + value * chance
        })
    }

    /// Moves the `chances` of each whole roll to its best keep, given the values before and after
    /// [`choose`](Self::choose). A roll that is best kept whole keeps its chance.
    #[inline(always)]
    pub fn keep_the_best(&self, chances: &mut [Lanes], own: &[Lanes], best: &[Lanes]) {
        let (chances, own, best) =
            (&mut self.by_keep(chances), &self.by_keep(own), &self.by_keep(best));
        for (run, faces) in self.runs.iter().rev() {
            match faces {
                0 => {}
                1 => self.keep_among::<1>(run, chances, own, best),
                _ => for_each_count!(faces, self.keep_among(run, chances, own, best)),
            }
        }
    }

    #[inline(always)]
    fn keep_among<const FACES: usize>(
        &self,
        run: &Range<usize>,
        chances: &mut ByKeep<&mut [Lanes]>,
        own: &ByKeep<&[Lanes]>,
        best: &ByKeep<&[Lanes]>,
    ) {
        for (keep, smaller) in run.clone().map(Link::to).zip(&self.smaller[run.clone()]).rev() {
            let (mut rest, value) = (chances[keep], best[keep]);
            chances[keep] = rest.take_where_best(own[keep], value);
            for &link in &smaller[..FACES] {
                chances[link] = chances[link] + rest.take_where_best(best[link], value);
            }
        }
    }

    /// Spreads the `chances` of each keep over the whole rolls that it can become.
    #[inline(always)]
    pub fn roll_the_rest(&self, chances: &mut [Lanes]) {
        let chances = &mut self.by_keep(chances);
        for_each_count!(self.faces, self.roll_among(chances));
    }

    #[inline(always)]
    fn roll_among<const FACES: usize>(&self, chances: &mut ByKeep<&mut [Lanes]>) {
        for (keep, larger) in self.larger.iter().enumerate() {
            let share = std::mem::take(&mut chances[Link::to(keep)]) * (1.0 / FACES as f32);
            for &link in &larger[..FACES] {
                chances[link] = chances[link] + share;
            }
        }
    }

    /// [`keep_the_best`](Self::keep_the_best) for one roll in one lane.
    pub fn best_keep(&self, mut keep: usize, own: &[Lanes], best: &[Lanes], lane: usize) -> usize {
        let value = best[keep].0[lane];
        while own[keep].0[lane] < value {
            let mut smaller = self.smaller[keep].iter().map(|&link| link.keep());
            keep =
                smaller.find(|&link| best[link].0[lane] >= value).expect("the value came from one");
        }
        keep
    }

    /// Rolls the dice that `keep` lacks.
    pub fn throw(&self, mut keep: usize, random: &mut Random) -> usize {
        while let Some(larger) = self.larger.get(keep) {
            keep = larger[random.below(self.faces.into())].keep();
        }
        keep
    }
}
