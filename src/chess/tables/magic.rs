//! Magic bitboards: where a piece's lines reach, found by a multiplication and a look-up.
//!
//! How far a rook on a1 can go up its file depends only on which of a2 to a7 are occupied. Those
//! six squares are the line's *blocker mask*, and they can be filled in 64 ways, so all the answers
//! fit in a small table. The six bits lie far apart in the bitboard. Multiplying by a suitable
//! *magic* number gathers them in the top bits, which are then the index:
//!
//! ```text
//! reach[((occupied & blocker_mask) * magic) >> 57]
//! ```
//!
//! Most engines ship magic numbers for the rook and the bishop. Here a rule may give any lines, so
//! the numbers are found by trial when the evaluator is built. Small tables keep that quick: a
//! piece's lines are split into groups with few blockers, and each group has its own table.
//!
//! This is for small boards. A look-up must equal [`Path::reach`].

use kernel::Random;

use super::path::Path;
use crate::roles::bitboard::Bitboard;
use crate::{Square, Squares};

const INDEX_BITS: u32 = 7;
/// The most squares in a group's blocker mask, unless one line alone has more. With a bit to spare
/// in the index, a magic number turns up within a few trials.
const MAX_BLOCKERS: usize = 6;
const MAX_TRIALS: usize = 100_000;

/// The table of one group of lines from one square.
struct Magic {
    blocker_mask: u64,
    magic: u64,
    reach: [u64; 1 << INDEX_BITS],
}

impl Magic {
    /// Returns `None` if no magic number is found.
    fn new(lines: &[&Path], random: &mut Random) -> Option<Self> {
        let blocker_mask = word(lines.iter().map(|line| line.blocker_mask()));
        let reach_of =
            |blockers| word(lines.iter().map(|line| line.reach(Bitboard([blockers]).into())));
        let answers =
            Vec::from_iter(subsets(blocker_mask).map(|blockers| (blockers, reach_of(blockers))));
        let mut table = Self { blocker_mask, magic: 0, reach: [0; 1 << INDEX_BITS] };
        for _ in 0..MAX_TRIALS {
            // Numbers with few bits set are the likeliest to work.
            table.magic = random.bits() & random.bits() & random.bits();
            if table.try_to_fill(&answers) {
                return Some(table);
            }
        }
        None
    }

    /// Stores each reach under its blockers. It fails if two different reaches get one index.
    fn try_to_fill(&mut self, answers: &[(u64, u64)]) -> bool {
        let mut used = 0_u128;
        for &(blockers, reach) in answers {
            let index = self.index(blockers);
            if used & (1 << index) != 0 && self.reach[index] != reach {
                return false;
            }
            used |= 1 << index;
            self.reach[index] = reach;
        }
        true
    }

    #[inline(always)]
    fn index(&self, occupied: u64) -> usize {
        ((occupied & self.blocker_mask).wrapping_mul(self.magic) >> (64 - INDEX_BITS)) as usize
    }
}

/// Every subset of `mask`, from the whole of it down to none.
fn subsets(mask: u64) -> impl Iterator<Item = u64> {
    std::iter::successors(Some(mask), move |subset| Some(subset.checked_sub(1)? & mask))
}

/// The one word that holds all these squares of a small board.
fn word(parts: impl Iterator<Item = Squares>) -> u64 {
    parts.fold(0, |all, part| all | part.0.0[0])
}

/// Where some of a piece's lines reach, from any square.
pub(crate) struct Magics {
    /// The lines of one square, which nothing can block.
    leaps: [u64; 64],
    /// A layer has one table for each square. A square with fewer groups gets empty tables, so that
    /// the processor can predict the loop over the layers. The first few layers are in an array, so
    /// that their loop is unrolled.
    first_layers: [Option<Box<[Magic; 64]>>; 4],
    more_layers: Vec<Box<[Magic; 64]>>,
}

impl Magics {
    /// Tabulates the lines of each square. Returns `None` if a magic number is not found.
    pub fn new(lines: &[Vec<&Path>]) -> Option<Self> {
        let (mut leaps, mut groups) = ([0; 64], Vec::new());
        for (square, lines) in lines.iter().enumerate() {
            let (short, long): (Vec<_>, _) =
                lines.iter().copied().partition(|line| line.squares.len() < 2);
            leaps[square] = word(short.iter().map(|line| line.reach(Squares::NONE)));
            groups.push(grouped(long));
        }
        let mut random = Random::new(0);
        let mut layers: Vec<Box<[Magic; 64]>> = Vec::new();
        for layer in 0..groups.iter().map(Vec::len).max().unwrap_or(0) {
            let mut tables = Vec::with_capacity(64);
            for groups_of_square in &groups {
                let group = groups_of_square.get(layer).map_or(&[][..], Vec::as_slice);
                tables.push(Magic::new(group, &mut random)?);
            }
            layers.push(tables.into_boxed_slice().try_into().ok()?);
        }
        let mut layers = layers.into_iter();
        Some(Self {
            leaps,
            first_layers: std::array::from_fn(|_| layers.next()),
            more_layers: layers.collect(),
        })
    }

    #[inline(always)]
    pub fn get(&self, from: Square, occupied: u64) -> u64 {
        let mut reach = self.leaps[from.place()];
        let look_up = |table: &Magic| table.reach[table.index(occupied)];
        for layer in &self.first_layers {
            let Some(layer) = layer else { return reach };
            reach |= look_up(&layer[from.place()]);
        }
        self.more_layers.iter().fold(reach, |reach, layer| reach | look_up(&layer[from.place()]))
    }
}

/// Longest first, each line joins the first group that has room.
fn grouped(mut lines: Vec<&Path>) -> Vec<Vec<&Path>> {
    lines.sort_by_key(|line| std::cmp::Reverse(line.squares.len()));
    let mut groups: Vec<Vec<&Path>> = Vec::new();
    for line in lines {
        let has_room = |group: &&mut Vec<&Path>| {
            let mask: Squares = group.iter().map(|other| other.blocker_mask()).collect();
            (mask | line.blocker_mask()).len() <= MAX_BLOCKERS
        };
        match groups.iter_mut().find(has_room) {
            Some(group) => group.push(line),
            None => groups.push(vec![line]),
        }
    }
    groups
}
