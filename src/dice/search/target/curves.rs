//! A state's *curve*: for each gap, its chance of gaining at least that many points.

use crate::tables::lanes::{LANES, Lanes};

/// The curves of every state with the same boxes filled.
pub struct Curves {
    /// For each state, where its curve starts and ends in `chances`, and its first gap.
    places: Vec<(u32, u32, i32)>,
    chances: Vec<f32>,
}

/// Each curve begins with sixteen ones and ends with sixteen zeros, which stand for all the gaps
/// below and above it. So sixteen chances can be read at once, starting from any gap.
#[derive(Clone, Copy)]
pub struct Curve<'a> {
    first_gap: i32,
    chances: &'a [f32],
}

impl Curves {
    /// Every curve is that of a full card, which gains nothing more, until it is
    /// [`set`](Self::set).
    pub fn new(states: usize, room: usize) -> Self {
        let mut curves =
            Self { places: vec![(0, 0, 0)], chances: Vec::with_capacity(room + 2 * LANES) };
        curves.set(0, 1, &[]);
        curves.places.resize(states, curves.places[0]);
        curves
    }

    /// How many numbers it takes to store a curve of so many `groups` of sixteen gaps.
    pub fn room(groups: usize) -> usize {
        (groups + 2) * LANES
    }

    /// Gives a state its chances for each gap from `first_gap` up.
    pub fn set(&mut self, state: usize, first_gap: i32, groups: &[Lanes]) {
        let start = self.chances.len() as u32;
        self.chances.extend([1.0; LANES]);
        groups.iter().for_each(|group| self.chances.extend(group.0));
        self.chances.extend([0.0; LANES]);
        self.places[state] = (start, self.chances.len() as u32, first_gap - LANES as i32);
    }

    #[inline(always)]
    pub fn get(&self, state: usize) -> Curve<'_> {
        let (start, end, first_gap) = self.places[state];
        Curve { first_gap, chances: &self.chances[start as usize..end as usize] }
    }
}

impl Curve<'_> {
    /// The chances for `gap` and the fifteen gaps after it.
    #[inline(always)]
    pub fn from(self, gap: i32) -> Lanes {
        let start = ((gap - self.first_gap).max(0) as usize).min(self.chances.len() - LANES);
        Lanes(*self.chances[start..].first_chunk().expect("a curve ends with a whole group"))
    }
}

/// The curves of every state with one number of boxes filled.
pub struct Layer {
    /// In rising order.
    pub masks: Vec<usize>,
    pub curves: Vec<Curves>,
}

impl Layer {
    #[inline(always)]
    pub fn of(&self, filled: usize) -> &Curves {
        &self.curves[self.masks.partition_point(|&other| other < filled)]
    }
}
