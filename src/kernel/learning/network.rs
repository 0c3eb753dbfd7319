//! The evaluation: a small neural network, from the features of a position to the mover's lead.
//!
//! Each feature has a *row* of weights, and the rows of each side's features are added up. Two of
//! the sums are the side's plain worth, early in the game and late in it. The others feed *hidden
//! units*, which can learn what no sum can say: that an open king matters only while the enemy has
//! a queen, for example.

use std::array::from_fn;

use multiversion::multiversion;

/// How many numbers are in each half of a row. That many fit in one vector register.
pub(super) const LANES: usize = 8;

/// The first half is the early worth, and then a weight for each of the side's own hidden units. The
/// second is the late worth, and then a weight for each of the other side's.
pub(super) type Row = [f32; 2 * LANES];
pub(super) const ZERO: Row = [0.0; 2 * LANES];

/// A hidden unit begins at this, where a change either way makes a difference.
const BIAS: f32 = 0.3;

/// A position, as the network sees it.
#[derive(Clone, Default)]
pub struct Input {
    /// The features of the mover, and then those of the other side.
    pub features: [Vec<u16>; 2],
    /// From 1 at the start of a game to 0 when nothing is left.
    pub phase: f32,
}

/// The weights.
#[derive(Clone, Debug, PartialEq)]
pub struct Network {
    pub(super) rows: Vec<Aligned>,
    /// What each hidden unit adds to the lead: the mover's units, and then the other side's.
    pub(super) outputs: Row,
}

/// A row that lies in one line of the processor's cache.
#[derive(Clone, Copy, Debug, PartialEq)]
#[repr(align(64))]
pub(super) struct Aligned(pub Row);

/// One position's way through the network.
pub(super) struct Pass {
    /// Each hidden unit's input, held between 0 and 1. It gives the square of that.
    pub hidden: Row,
    pub lead: f32,
}

impl Network {
    /// The mover's lead, as the logarithm of their odds to win. A draw counts as half a win.
    pub fn judge(&self, input: &Input) -> f32 {
        self.pass(input).lead
    }

    /// Roughly what one feature adds to its side's lead.
    #[inline]
    pub fn worth(&self, feature: u16) -> f32 {
        let Aligned(row) = &self.rows[usize::from(feature)];
        (row[0] + row[LANES]) / 2.0
    }

    #[inline(always)]
    pub(super) fn pass(&self, Input { features, phase }: &Input) -> Pass {
        let mut sums = [ZERO; 2];
        add_up(&self.rows, features, &mut sums);
        let worth = |sum: &Row| phase * sum[0] + (1.0 - phase) * sum[LANES];
        let hidden: Row = from_fn(|unit| {
            let (side, lane) = (unit / LANES, unit % LANES);
            (BIAS + sums[side][lane] + sums[1 - side][LANES + lane]).clamp(0.0, 1.0)
        });
        let added: Row = from_fn(|unit| self.outputs[unit] * hidden[unit] * hidden[unit]);
        let added: [f32; LANES] = from_fn(|lane| added[lane] + added[LANES + lane]);
        Pass { hidden, lead: worth(&sums[0]) - worth(&sums[1]) + added[1..].iter().sum::<f32>() }
    }

    pub(super) fn to_bytes(&self) -> Vec<u8> {
        let rows = self.rows.iter().map(|row| row.0).chain([self.outputs]);
        rows.flatten().flat_map(f32::to_le_bytes).collect()
    }

    pub(super) fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let weights = Vec::from_iter(bytes.as_chunks().0.iter().copied().map(f32::from_le_bytes));
        let (&outputs, rows) = weights.as_chunks().0.split_last()?;
        Some(Self { rows: rows.iter().copied().map(Aligned).collect(), outputs })
    }
}

/// Each lane is added in the same order on every processor, so all get the same answer. It is never
/// inlined, since the compiler then fails to use vector instructions.
#[inline(never)]
#[multiversion(targets("x86_64+avx2"))]
fn add_up(rows: &[Aligned], features: &[Vec<u16>; 2], sums: &mut [Row; 2]) {
    let row = |feature: u16| &rows[usize::from(feature)].0;
    for (features, sum) in features.iter().zip(sums) {
        // Two running sums let the processor add one row while it waits for the last.
        let (pairs, odd) = features.as_chunks();
        let (mut first, mut second) = (odd.first().map_or(ZERO, |&feature| *row(feature)), ZERO);
        for &[one, other] in pairs {
            add(&mut first, row(one), 1.0);
            add(&mut second, row(other), 1.0);
        }
        *sum = from_fn(|lane| first[lane] + second[lane]);
    }
}

#[inline(always)]
pub(super) fn add(sum: &mut Row, row: &Row, times: f32) {
    *sum = from_fn(|lane| sum[lane] + times * row[lane]);
}

/// The share of the points that a `lead` promises.
pub(super) fn score_of(lead: f32) -> f32 {
    1.0 / (1.0 + (-lead).exp())
}
