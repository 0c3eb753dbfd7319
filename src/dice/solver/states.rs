//! The cards that can arise from one card, numbered.
//!
//! A card matters only by its filled boxes and what the bonuses remember. The filled boxes are a
//! bit mask, whose low bits, the key, are the boxes that a bonus remembers. Each key has a lane for
//! each memory that it can arise with; memories with the same future share a lane.

use super::tables::Tables;
use crate::{Boxes, Card};
use kernel::numbering::Numbering;
use kernel::{Effort, Error};

const UNREACHED: u16 = u16::MAX;
/// Past this many lanes, a set that is already too large is refused without counting the rest.
const QUICK_COUNT: usize = 1 << 20;

pub struct States {
    /// The card's index of the box at each bit.
    pub boxes: Vec<usize>,
    keys: Vec<Key>,
    /// How many lanes all the keys have together.
    stride: usize,
    /// For each step, what it does from each memory. All the bonuses' memories are one number.
    pub steps: Vec<Vec<Transition>>,
    /// The distinct lists of what each bonus pays.
    pub payments: Vec<Vec<u16>>,
    radices: Vec<u16>,
}

#[derive(Clone, Default)]
pub struct Key {
    first: usize,
    /// A memory for each lane.
    pub memories: Vec<u32>,
    pub lane_of: Vec<u16>,
}

#[derive(Clone, Copy)]
pub struct Transition {
    pub memory: u32,
    pub points: f32,
    pub payment: u32,
}

impl States {
    pub fn new(
        tables: &Tables,
        card: &Card,
        bytes_a_state: u64,
        effort: &Effort,
    ) -> Result<Self, Error> {
        let (mut boxes, others): (Vec<_>, Vec<_>) =
            card.open.indices().partition(|&b| tables.is_remembered(b));
        let (keys, masks_a_key) = ((boxes.len() as f64).exp2(), (others.len() as f64).exp2());
        let memories: f64 = tables.memories.iter().map(|&size| f64::from(size)).product();
        let index_bytes = keys * size_of::<Key>() as f64
            + memories
                * (keys * size_of::<u16>() as f64
                    + (tables.steps.len() * size_of::<Transition>()) as f64);
        let fits = |lanes: f64| {
            let states = lanes * masks_a_key;
            effort.check_memory(
                &format!("{states:.0} states or more"),
                index_bytes + states * bytes_a_state as f64,
            )
        };
        fits(keys)?;

        let keys = vec![Key::default(); 1 << boxes.len()];
        boxes.extend(others);
        let (steps, payments) = joint_steps(tables, memories as u32);
        let mut states =
            Self { boxes, keys, stride: 0, steps, payments, radices: tables.memories.clone() };
        states.reach(tables, card, fits)?;
        states.merge(tables);
        Ok(states)
    }

    /// Finds each key's memories, from the first turn on.
    fn reach(
        &mut self,
        tables: &Tables,
        card: &Card,
        fits: impl Fn(f64) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let (size, mut lanes) = (self.steps[0].len(), 0);
        for key in 0..self.keys.len() {
            let mut lane_of = vec![UNREACHED; size];
            if key == 0 {
                lane_of[self.memory_of(card)] = 0;
            }
            for bit in (0..self.boxes.len()).filter(|bit| key >> bit & 1 == 1) {
                for &step in &tables.boxes[self.boxes[bit]].steps {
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
        }
        fits(lanes as f64)
    }

    /// Gives one lane to memories that every fill pays alike and takes to the same lane, from the
    /// last turn back. All the sums that can no longer reach a threshold become one.
    fn merge(&mut self, tables: &Tables) {
        for key in (0..self.keys.len()).rev() {
            let (mut futures, mut lanes) = (Numbering::default(), Vec::new());
            for memory in std::mem::take(&mut self.keys[key].memories) {
                let mut future = Vec::new();
                for bit in self.open_bits(key) {
                    let next = self.key(key | 1 << bit);
                    let is_remembered = 1 << bit < self.keys.len();
                    future.extend(tables.boxes[self.boxes[bit]].steps.iter().map(|&step| {
                        let to = self.steps[step][memory as usize];
                        (
                            to.payment,
                            if is_remembered { next.lane_of[to.memory as usize] } else { 0 },
                        )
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
        }
    }

    fn memory_of(&self, card: &Card) -> usize {
        let digits = card.memories.iter().zip(&self.radices).rev();
        digits.fold(0, |number, (&digit, &radix)| number * usize::from(radix) + usize::from(digit))
    }

    pub fn count(&self) -> usize {
        (self.stride << self.boxes.len()) / self.keys.len()
    }

    pub fn key(&self, filled: usize) -> &Key {
        &self.keys[filled & (self.keys.len() - 1)]
    }

    /// The number of the first state with these boxes filled. Its other lanes follow.
    pub fn first(&self, filled: usize) -> usize {
        (filled >> self.keys.len().trailing_zeros()) * self.stride + self.key(filled).first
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
    pub fn find(&self, card: &Card) -> Option<(usize, usize)> {
        let filled = self
            .open_bits(0)
            .filter(|&bit| !card.open.has(self.boxes[bit]))
            .map(|bit| 1 << bit)
            .sum();
        let lane = *self.key(filled).lane_of.get(self.memory_of(card))?;
        (self.open(filled) == card.open && lane != UNREACHED).then_some((filled, lane.into()))
    }

    pub fn open(&self, filled: usize) -> Boxes {
        Boxes::of(self.open_bits(filled).map(|bit| self.boxes[bit]))
    }
}

/// Each step over the memories of all the bonuses at once, and the payments that they make.
fn joint_steps(tables: &Tables, memories: u32) -> (Vec<Vec<Transition>>, Vec<Vec<u16>>) {
    let mut payments = Numbering::default();
    let steps = tables.steps.iter().map(|rows| {
        let transitions = (0..memories).map(|joint| {
            let (mut memory, mut place, mut paid) = (0, 1, Vec::new());
            for awards in rows {
                let award = awards[(joint / place) as usize % awards.len()];
                memory += u32::from(award.memory) * place;
                place *= awards.len() as u32;
                paid.push(award.points);
            }
            let points = paid.iter().copied().map(f32::from).sum();
            Transition { memory, points, payment: payments.number(paid) as u32 }
        });
        transitions.collect()
    });
    (steps.collect(), payments.into_items())
}
