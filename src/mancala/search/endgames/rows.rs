//! Numbers every way that a few stones can lie in one row.
//!
//! A stone's *distance* is how many pits it can reach before it meets a store, and a row's distance is
//! the sum for its stones. A move that stores nothing lowers its row's distance. Rows with the same
//! count of stones and the same distance are a *group*, and are numbered one after another.

use std::ops::Range;

use crate::roles::Stones;
use crate::{Bin, Mancala, Side};

/// The stones in each pit.
pub type Row = [u8; 16];

pub struct Rows {
    pits: usize,
    rows: Vec<Row>,
    /// For each count of stones and each distance, the numbers of the rows that have both.
    pub groups: Vec<Vec<Range<usize>>>,
    /// `ways[pit][stones]`: in how many ways fewer than that many stones can lie in `pit + 1` pits.
    /// Summed along a row, they give it a unique rank: the combinatorial number system.
    ways: Vec<[u32; 64]>,
    number_by_rank: Vec<u32>,
}

impl Rows {
    pub fn new(game: &Mancala, most_stones: u8) -> Self {
        let (pits, distances) = (usize::from(game.pits), game.sowings.distances());
        let mut rows = vec![Row::default()];
        for pit in 0..pits {
            for index in 0..rows.len() {
                let mut row = rows[index];
                for held in 1..=most_stones - total(&row) {
                    row[pit] = held;
                    rows.push(row);
                }
            }
        }
        let group = |row: &Row| {
            let distance = row.iter().zip(distances).map(|(&held, far)| u16::from(held) * far);
            (total(row), distance.sum::<u16>())
        };
        rows.sort_by_cached_key(group);

        let mut groups = vec![Vec::new(); usize::from(most_stones) + 1];
        let mut first = 0;
        for alike in rows.chunk_by(|a, b| group(a) == group(b)) {
            let (stones, distance) = group(&alike[0]);
            groups[usize::from(stones)].resize(distance.into(), 0..0);
            groups[usize::from(stones)].push(first..first + alike.len());
            first += alike.len();
        }
        let ways_in = |pits| std::array::from_fn(|stones| ways_below(stones, pits) as u32);
        let ways = (1..=pits).map(ways_in).collect();
        let mut numbered = Self { pits, number_by_rank: vec![0; rows.len()], rows, groups, ways };
        for (number, row) in (0..).zip(&numbered.rows) {
            let rank = numbered.rank(row);
            numbered.number_by_rank[rank] = number;
        }
        numbered
    }

    /// Every row, by its number.
    pub fn all(&self) -> &[Row] {
        &self.rows
    }

    /// The rows of no more than this many `stones`. They come first.
    pub fn up_to(&self, stones: u8) -> &[Row] {
        &self.rows[..self.end_of(stones.into())]
    }

    /// The numbers of the rows of exactly this many `stones`.
    pub fn holding(&self, stones: usize) -> Range<usize> {
        stones.checked_sub(1).map_or(0, |fewer| self.end_of(fewer))..self.end_of(stones)
    }

    fn end_of(&self, stones: usize) -> usize {
        self.groups[stones].last().map_or(0, |group| group.end)
    }

    #[inline(always)]
    pub fn number<Count: Copy + Into<usize>>(&self, row: &[Count; 16]) -> u32 {
        self.number_by_rank[self.rank(row)]
    }

    #[inline(always)]
    fn rank<Count: Copy + Into<usize>>(&self, row: &[Count; 16]) -> usize {
        let (mut so_far, mut rank) = (0, 0);
        for (&held, ways) in row.iter().zip(&self.ways) {
            so_far += held.into();
            rank += ways[so_far % ways.len()];
        }
        rank as usize
    }

    /// The position with these rows and empty stores.
    pub fn position(&self, own: &Row, other: &Row) -> Stones {
        let (mut stones, pits) = (Stones::empty(0), self.pits as u8);
        for (side, row) in [(Side::Own, own), (Side::Other, other)] {
            for (place, &held) in (0..pits).zip(row) {
                stones.put(Bin::new(side, place, pits), held.into());
            }
        }
        stones
    }
}

pub fn total(row: &Row) -> u8 {
    row.iter().sum()
}

/// In how many ways fewer than this many `stones` can lie in this many `pits`.
pub fn ways_below(stones: usize, pits: usize) -> f64 {
    (0..pits).fold(1.0, |ways, pit| ways * (stones + pit) as f64 / (pit + 1) as f64)
}
