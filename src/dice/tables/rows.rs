//! What one box gives for every roll is a row. A box has as many rows as its rules need.
//!
//! Most boxes have one. If a rule read the roll's number while a row was made, that row is filed
//! under the number, and holds for no other; likewise for the rolls left and for other boxes being
//! open.

use rustc_hash::FxHashMap;

use crate::Boxes;
use crate::roles::reads::ReadSet;
use crate::tables::plan::BLOCK;

/// All that a row can depend on.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Situation {
    pub open: Boxes,
    pub open_count: u8,
    pub roll_number: u8,
    pub rolls_left: u8,
}

impl Situation {
    pub fn new(open: Boxes, roll_number: u8, rolls_left: u8) -> Self {
        Self { open, open_count: open.count() as u8, roll_number, rolls_left }
    }

    /// With all that was not `read` blanked out.
    fn masked(self, read: ReadSet) -> Self {
        let keep = |is_read: bool, number: u8| if is_read { number } else { 0 };
        Self {
            open: self.open.intersection(read.openness),
            open_count: keep(read.filled_count, self.open_count),
            roll_number: keep(read.roll_number, self.roll_number),
            rolls_left: keep(read.rolls_left, self.rolls_left),
        }
    }
}

/// One box's rows, by their numbers.
#[derive(Clone, Default)]
pub struct RowIndex(Vec<(ReadSet, FxHashMap<Situation, usize>)>);

impl RowIndex {
    /// The row that holds in `situation`, and what was read in making it.
    pub fn find(&self, situation: Situation) -> Option<(usize, ReadSet)> {
        self.0.iter().find_map(|(read, rows)| Some((*rows.get(&situation.masked(*read))?, *read)))
    }

    /// Whether any row so far depends on which boxes are open.
    pub fn reads_openness(&self) -> bool {
        self.0.iter().any(|(read, _)| !read.openness.is_empty())
    }

    pub fn rows(&self) -> impl Iterator<Item = usize> {
        self.0.iter().flat_map(|(_, rows)| rows.values().copied())
    }

    pub fn insert(&mut self, situation: Situation, read: ReadSet, row: usize) {
        let place = self.0.iter().position(|(other, _)| *other == read).unwrap_or_else(|| {
            self.0.push((read, FxHashMap::default()));
            self.0.len() - 1
        });
        self.0[place].1.insert(situation.masked(read), row);
    }
}

/// What a box gives for each roll, as an index into `outcomes`.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Row {
    /// The box, which keeps its outcomes apart from those of another that scores alike.
    pub index: usize,
    /// The distinct results, in order of step.
    pub outcomes: Vec<Outcome>,
    /// In blocks, of which the last may end with zeros.
    pub ordinary: Vec<[u32; BLOCK]>,
    /// For each joker: where it scores in full, and where the joker rule does not offer the box.
    pub in_full: Vec<u32>,
    pub not_offered: Vec<u32>,
}

/// A result of filling a box.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Outcome {
    /// All that it does besides scoring `points`.
    pub step: usize,
    pub points: u16,
    pub is_offered: bool,
}

impl Row {
    pub fn new(
        index: usize,
        ordinary: &[Outcome],
        in_full: &[Outcome],
        not_offered: &[Outcome],
    ) -> Self {
        let mut outcomes = [ordinary, in_full, not_offered].concat();
        outcomes.sort();
        outcomes.dedup();
        let numbered = |results: &[Outcome]| -> Vec<u32> {
            results
                .iter()
                .map(|result| outcomes.partition_point(|other| other < result) as u32)
                .collect()
        };
        let block = |rolls: &[u32]| std::array::from_fn(|roll| *rolls.get(roll).unwrap_or(&0));
        Self {
            index,
            ordinary: numbered(ordinary).chunks(BLOCK).map(block).collect(),
            in_full: numbered(in_full),
            not_offered: numbered(not_offered),
            outcomes,
        }
    }
}

/// What a fill does, for each combination of the facts, or once if they make no difference.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Step {
    pub cases: Vec<Case>,
    /// The box's place among the watched ones, if it is one.
    pub watched: Option<usize>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Case {
    /// What the box scores beyond its outcome's points.
    pub more_points: u16,
    pub is_allowed: bool,
    pub next_rolls: u8,
    /// Which list of the keepers' awards comes of it.
    pub awards: usize,
    /// The box's digit from then on, if it is watched.
    pub digit: usize,
}
