//! The cards that can arise from one card, numbered.
//!
//! A card matters only by its filled boxes, its memory, and the rolls that its next turn has. The
//! filled boxes are a bit mask, whose low bits, the key, are the boxes that can change the memory.
//! Each key has a lane for each memory that it can arise with; memories with the same future share
//! a lane.

use std::ops::Range;

use kernel::numbering::Numbering;
use kernel::progress::Progress;
use kernel::{Effort, Error};

use crate::search::turn::Turn;
use crate::tables::Tables;
use crate::tables::memory::{Memory, Transition};
use crate::{Boxes, Card, Dice};

const UNREACHED: u16 = u16::MAX;
/// Past this many lanes, a set that is already too large is refused without counting the rest.
const QUICK_COUNT: usize = 1 << 20;

pub struct States {
    /// The card's index of the box at each bit.
    pub boxes: Vec<usize>,
    keys: Vec<Key>,
    /// How many lanes all the keys have together.
    stride: usize,
    /// The fewest rolls that a turn can have, and how many numbers there are from that to the most.
    fewest_rolls: u8,
    roll_counts: usize,
    memory: Memory,
    /// For each step, what it does from each memory.
    pub steps: Vec<Vec<Transition>>,
    /// The distinct lists of what each keeper pays.
    pub payments: Vec<Vec<i32>>,
    /// The memory that the numbering itself takes.
    pub index_bytes: u64,
}

#[derive(Clone, Default)]
pub struct Key {
    first: usize,
    /// A memory for each lane.
    pub memories: Vec<u32>,
    pub lane_of: Vec<u16>,
}

impl States {
    pub fn new(
        dice: &Dice,
        tables: &Tables,
        card: &Card,
        bytes_a_state: u64,
        effort: &Effort,
    ) -> Result<Self, Error> {
        let memory = Memory::new(dice, tables, card);
        let (mut boxes, others): (Vec<_>, Vec<_>) =
            card.open_boxes().indices().partition(|&index| memory.is_changed_by(tables, index));
        let (keys, masks_a_key) = ((boxes.len() as f64).exp2(), (others.len() as f64).exp2());
        let rolls = || tables.turn_rolls.iter().flatten().copied();
        let fewest_rolls = rolls().min().unwrap_or(1);
        let roll_counts = usize::from(rolls().max().unwrap_or(1) - fewest_rolls) + 1;
        let index_bytes = keys * size_of::<Key>() as f64
            + memory.count()
                * (keys * size_of::<u16>() as f64
                    + (tables.steps.len() * size_of::<Transition>()) as f64);
        let fixed_bytes = index_bytes + Turn::bytes(tables) as f64;
        let fits = |lanes: f64| {
            let states = lanes * masks_a_key * roll_counts as f64;
            effort.check_memory(
                &format!("{states:.0} states or more"),
                fixed_bytes + states * bytes_a_state as f64,
            )
        };
        fits(keys)?;

        let keys = vec![Key::default(); 1 << boxes.len()];
        boxes.extend(others);
        let progress = Progress::new(effort, "numbering the cards", 2 * keys.len() as u64);
        let mut payments = Numbering::default();
        let mut states = Self {
            steps: memory.transitions(tables, dice.goals.best.sign(), &mut payments, effort)?,
            payments: payments.into_items(),
            index_bytes: index_bytes as u64,
            stride: 0,
            boxes,
            keys,
            fewest_rolls,
            roll_counts,
            memory,
        };
        states.reach(tables, card, fits, &progress)?;
        states.merge(tables, &progress)?;
        Ok(states)
    }

    /// Finds each key's memories, from the first turn on.
    fn reach(
        &mut self,
        tables: &Tables,
        card: &Card,
        fits: impl Fn(f64) -> Result<(), Error>,
        progress: &Progress,
    ) -> Result<(), Error> {
        let (size, mut lanes) = (self.memory.count() as usize, 0);
        for key in 0..self.keys.len() {
            let mut lane_of = vec![UNREACHED; size];
            if key == 0 {
                lane_of[self.memory.of(tables, card).expect("it is the first card")] = 0;
            }
            for bit in (0..self.boxes.len()).filter(|bit| key >> bit & 1 == 1) {
                for &step in &tables.steps_of[self.boxes[bit]] {
                    for &memory in &self.keys[key ^ 1 << bit].memories {
                        lane_of[self.steps[step][memory as usize].memory as usize] = 0;
                    }
                }
            }
            let memories: Vec<u32> =
                (0..size as u32).filter(|&m| lane_of[m as usize] != UNREACHED).collect();
            kernel::limits::check("memories of bonuses at once", memories.len(), UNREACHED.into())?;
            lanes += memories.len();
            if lanes > QUICK_COUNT {
                fits(lanes as f64)?;
            }
            self.keys[key] = Key { first: 0, memories, lane_of };
            progress.advance(1)?;
        }
        fits(lanes as f64)
    }

    /// Gives one lane to memories that every fill pays alike and takes to the same lane, from the
    /// last turn back. All the sums that can no longer reach a threshold become one.
    fn merge(&mut self, tables: &Tables, progress: &Progress) -> Result<(), Error> {
        for key in (0..self.keys.len()).rev() {
            let (mut futures, mut lanes) = (Numbering::default(), Vec::new());
            for memory in std::mem::take(&mut self.keys[key].memories) {
                let mut future = Vec::new();
                for bit in self.open_bits(key) {
                    let next = self.key(key | 1 << bit);
                    let is_remembered = 1 << bit < self.keys.len();
                    future.extend(tables.steps_of[self.boxes[bit]].iter().map(|&step| {
                        let to = self.steps[step][memory as usize];
                        let lane = if is_remembered { next.lane_of[to.memory as usize] } else { 0 };
                        (to.payment, to.more_points, to.next_rolls, to.is_allowed, lane)
                    }));
                }
                let lane = futures.number(future);
                if lane == lanes.len() {
                    lanes.push(memory);
                }
                self.keys[key].lane_of[memory as usize] = lane as u16;
            }
            self.keys[key].first = self.stride;
            self.stride += lanes.len();
            self.keys[key].memories = lanes;
            progress.advance(1)?;
        }
        Ok(())
    }

    pub fn count(&self) -> usize {
        self.lanes() * self.roll_counts
    }

    /// The memory that they take, with so many `bytes_a_state`.
    pub fn bytes(&self, bytes_a_state: u64) -> u64 {
        self.index_bytes + self.count() as u64 * bytes_a_state
    }

    /// How many lanes all the masks have together.
    pub fn lanes(&self) -> usize {
        (self.stride << self.boxes.len()) / self.keys.len()
    }

    pub fn key(&self, filled: usize) -> &Key {
        &self.keys[filled & (self.keys.len() - 1)]
    }

    /// Where the lanes with these boxes filled begin, among those of all masks.
    pub fn first(&self, filled: usize) -> usize {
        (filled >> self.keys.len().trailing_zeros()) * self.stride + self.key(filled).first
    }

    /// The number of a state, from its lane's place among all, and the rolls of its next turn.
    #[inline(always)]
    pub fn number(&self, lane: usize, rolls: u8) -> usize {
        lane * self.roll_counts + usize::from(rolls - self.fewest_rolls)
    }

    /// How many states have these boxes filled. They are numbered as if their lanes came first.
    pub fn count_with(&self, filled: usize) -> usize {
        self.key(filled).memories.len() * self.roll_counts
    }

    /// The numbers of the states that have these boxes filled.
    pub fn span(&self, filled: usize) -> Range<usize> {
        let first = self.first(filled) * self.roll_counts;
        first..first + self.count_with(filled)
    }

    pub fn open_bits(&self, filled: usize) -> impl Iterator<Item = usize> + use<> {
        (0..self.boxes.len()).filter(move |bit| filled >> bit & 1 == 0)
    }

    /// Every mask of `count` filled boxes, in order.
    pub fn layer(&self, count: usize) -> Vec<usize> {
        (0..1_usize << self.boxes.len())
            .filter(|filled| filled.count_ones() as usize == count)
            .collect()
    }

    /// The mask and the lane of `card`, if it can arise from the first card.
    pub fn find(&self, tables: &Tables, card: &Card) -> Option<(usize, usize)> {
        let open = card.open_boxes();
        let filled: usize =
            self.open_bits(0).filter(|&bit| !open.has(self.boxes[bit])).map(|bit| 1 << bit).sum();
        let lane = self.key(filled).lane_of[self.memory.of(tables, card)?];
        let has_its_rolls = tables.turn_rolls[filled.count_ones() as usize].contains(&card.rolls);
        (self.open(filled) == open && lane != UNREACHED && has_its_rolls)
            .then_some((filled, lane.into()))
    }

    pub fn open(&self, filled: usize) -> Boxes {
        Boxes::of(self.open_bits(filled).map(|bit| self.boxes[bit]))
    }
}
