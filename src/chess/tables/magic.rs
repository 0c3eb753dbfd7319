//! Lines, tabulated by square and occupancy.
//!
//! A few lines share a table. A multiplication gathers the squares that can block them into an
//! index, and the multiplier is found by trial.

use crate::roles::line::Manner;
use crate::tables::path::Path;
use crate::{Square, Squares};
use kernel::Random;

const INDEX_BITS: u32 = 7;
/// With a bit to spare in the index, a multiplier turns up within a few trials.
const OBSTACLES_A_TABLE: usize = 6;
const MOST_TRIALS: usize = 100_000;

struct Table {
    obstacles: Squares,
    multiplier: u64,
    reach: [Squares; 1 << INDEX_BITS],
}

impl Table {
    fn new(lines: &[&Path], random: &mut Random) -> Option<Self> {
        let obstacles: Squares = lines.iter().map(|line| line.obstacles()).collect();
        let subsets = std::iter::successors(Some(obstacles), |subset| {
            (!subset.is_empty()).then(|| Squares(subset.0 - 1) & obstacles)
        });
        let wanted: Vec<(Squares, Squares)> = subsets
            .map(|occupied| (occupied, lines.iter().map(|line| line.reach(occupied)).collect()))
            .collect();
        let mut table = Self { obstacles, multiplier: 0, reach: [Squares::NONE; 1 << INDEX_BITS] };
        for _ in 0..MOST_TRIALS {
            table.multiplier = random.bits() & random.bits() & random.bits();
            let mut used = 0_u128;
            let fits = wanted.iter().all(|&(occupied, reach)| {
                let index = table.index(occupied);
                let is_taken = used >> index & 1 == 1;
                used |= 1 << index;
                std::mem::replace(&mut table.reach[index], reach) == reach || !is_taken
            });
            if fits {
                return Some(table);
            }
        }
        None
    }

    #[inline(always)]
    fn index(&self, occupied: Squares) -> usize {
        ((occupied & self.obstacles).0.wrapping_mul(self.multiplier) >> (64 - INDEX_BITS)) as usize
    }
}

/// Where some of a piece's lines reach.
pub(crate) struct Reach {
    /// What nothing can block.
    leaps: [Squares; 64],
    /// Every square has the same number of tables, so that branches on it are predictable. The
    /// first few layers stand apart, so that the loop over them unrolls.
    first_layers: [Option<Box<[Table; 64]>>; 4],
    more_layers: Vec<Box<[Table; 64]>>,
}

impl Reach {
    /// Nothing, if a line is too tangled for a table.
    pub fn new(lines: &[Vec<Path>], wanted: impl Fn(Manner) -> bool) -> Option<Self> {
        let (mut leaps, mut groups) = ([Squares::NONE; 64], Vec::new());
        for (square, lines) in lines.iter().enumerate() {
            let (short, long): (Vec<_>, _) = lines
                .iter()
                .filter(|line| wanted(line.manner))
                .partition(|line| line.squares.len() < 2);
            leaps[square] = short.iter().map(|line| line.reach(Squares::NONE)).collect();
            groups.push(grouped(long));
        }
        let mut random = Random::new(0);
        let layers = (0..groups.iter().map(Vec::len).max()?).map(|layer| {
            let tables = groups.iter().map(|groups| {
                Table::new(groups.get(layer).map_or(&[], Vec::as_slice), &mut random)
            });
            tables.collect::<Option<Box<[Table]>>>()?.try_into().ok()
        });
        let mut layers = layers.collect::<Option<Vec<_>>>()?.into_iter();
        Some(Self {
            leaps,
            first_layers: std::array::from_fn(|_| layers.next()),
            more_layers: layers.collect(),
        })
    }

    #[inline(always)]
    pub fn get(&self, from: Square, occupied: Squares) -> Squares {
        let mut reach = self.leaps[from.index()];
        let look_up = |table: &Table| table.reach[table.index(occupied)];
        for layer in &self.first_layers {
            let Some(layer) = layer else { return reach };
            reach |= look_up(&layer[from.index()]);
        }
        self.more_layers.iter().fold(reach, |reach, layer| reach | look_up(&layer[from.index()]))
    }
}

/// Longest first, each line joins the first group that has room.
fn grouped(mut lines: Vec<&Path>) -> Vec<Vec<&Path>> {
    lines.sort_by_key(|line| std::cmp::Reverse(line.squares.len()));
    let mut groups: Vec<Vec<&Path>> = Vec::new();
    for line in lines {
        let has_room = |group: &&mut Vec<&Path>| {
            group.iter().chain([&line]).map(|line| line.obstacles()).collect::<Squares>().len()
                <= OBSTACLES_A_TABLE
        };
        match groups.iter_mut().find(has_room) {
            Some(group) => group.push(line),
            None => groups.push(vec![line]),
        }
    }
    groups
}
