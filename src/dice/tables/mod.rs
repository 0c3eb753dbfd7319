//! The rules' answers, compiled into the states and transitions of a dynamic programme.
//!
//! Playing a move asks the rules, which is far too slow to do for every roll of every possible
//! card. But a box scores a roll in the same way on most cards. So the solver asks each distinct
//! question once, and afterwards reads tables. They must agree with the plain path in `engine/`,
//! which `tests/all/dice_solver.rs` checks on random rule sets.
//!
//! First, what the rules say ([`Tables`]):
//!
//! - `keeps.rs`: every roll, and every choice of dice to keep.
//! - `rows.rs`: what one box gives for each roll.
//! - `inputs.rs`: the parts of a card that rules read.
//! - `compiler.rs`: asks the rules for the rows, and checks their answers.
//!
//! Then, the game that those answers make ([`States`](states::States)):
//!
//! - `states.rs`: the reachable states, numbered. It opens with a worked example.
//! - `memory.rs`: all of a card's memories as one number, and the transitions between such numbers.
//! - `plan.rs`: the rows of one turn, laid out for the solver.
//!
//! `lanes.rs` is the vector type that the solver computes with.

pub(crate) mod compiler;
mod inputs;
pub(crate) mod keeps;
pub(crate) mod lanes;
pub(crate) mod memory;
pub(crate) mod plan;
pub(crate) mod rows;
pub(crate) mod states;

use std::collections::BTreeSet;

use kernel::{Effort, Error, Numbering, limits};

use self::compiler::Compiler;
use self::inputs::CardInputs;
use self::keeps::KeepGraph;
use self::lanes::Lanes;
use self::rows::{Row, RowIndex, SideEffect, Situation};
use crate::roles::reads::ReadSet;
use crate::{Award, Boxes, Card, Dice, Roll};

const MAX_COMBINATIONS: usize = 1 << 16;
/// How often the rules may be asked again because they have read something new.
const MAX_ROUNDS: usize = 20;

/// All that the rules say about the games that can follow one card.
pub(crate) struct Tables {
    pub graph: KeepGraph,
    /// The rolls that can be jokers, each with its number among the rolls.
    pub jokers: Vec<(usize, Roll)>,
    pub inputs: CardInputs,
    /// Everything that any rule reads.
    pub reads: ReadSet,
    /// For each box, which of the `rows` holds in which situation.
    index: Vec<RowIndex>,
    pub rows: Vec<Row>,
    /// Where each row's outcomes begin, when all are numbered together. The last is their count.
    pub first_outcome: Vec<usize>,
    pub side_effects: Vec<SideEffect>,
    /// For each box, the side effects in any of its rows.
    pub side_effects_of: Vec<Vec<usize>>,
    /// The distinct lists of awards. Each holds every rule's award from each of its memories.
    pub awards: Vec<Vec<Award>>,
    /// For each number of turns from now, how many rolls that turn can have, in rising order.
    pub turn_rolls: Vec<Vec<u8>>,
    /// The distinct lists of rolls that a restriction forbids rolling again.
    pub forced_stops: Vec<Vec<usize>>,
    /// For each roll number, which of those lists holds.
    pub forced_stops_after: Vec<usize>,
}

impl Tables {
    /// Asks about so many `turns` from `card` on, giving up after `most_answers` in a round.
    pub fn new(
        dice: &Dice,
        card: &Card,
        turns: usize,
        most_answers: usize,
        effort: &Effort,
    ) -> Result<Self, Error> {
        let graph = KeepGraph::new(dice.count, dice.faces);
        let rolls = &graph.keeps()[graph.rolls()];
        let jokers: Vec<_> =
            rolls.iter().copied().enumerate().filter(|(_, roll)| dice.is_joker(roll)).collect();
        let (mut inputs, mut depth) = (CardInputs::default(), 0);
        // What the rules read is found only by asking them. So ask, and if they read a new input,
        // start again with every value of that input.
        for _ in 0..MAX_ROUNDS {
            let mut compiler = Compiler::new(dice, card, rolls, &jokers, &inputs, effort)?;
            compiler.most_answers = most_answers;
            let turn_rolls = ask_every_turn(&mut compiler, card, turns)?;
            let found = CardInputs::new(dice, card, compiler.reads, &compiler.scores);
            // Each round finds the scores that build on one more box, and each box is filled once.
            depth = if found.are_of_the_same_parts(&inputs) { depth + 1 } else { 0 };
            if found != inputs && (depth == 0 || depth < found.boxes.len()) {
                limits::check(
                    "different cards for the rules to read",
                    found.count(),
                    MAX_COMBINATIONS,
                )?;
                inputs = found;
                continue;
            }
            let Compiler { index, rows, side_effects, awards, reads, .. } = compiler;
            let rows = Vec::from_iter(rows);
            let most_rolls = turn_rolls.iter().flatten().copied().max().unwrap_or(1);
            let (forced_stops, forced_stops_after) = list_forced_stops(dice, rolls, most_rolls);
            let mut first_outcome = vec![0];
            for row in &rows {
                first_outcome.push(first_outcome[first_outcome.len() - 1] + row.outcomes.len());
            }
            return Ok(Self {
                side_effects_of: index.iter().map(|index| side_effects_in(index, &rows)).collect(),
                side_effects: Vec::from_iter(side_effects),
                awards: Vec::from_iter(awards),
                graph,
                jokers,
                inputs,
                reads,
                index,
                rows,
                first_outcome,
                turn_rolls,
                forced_stops,
                forced_stops_after,
            });
        }
        Err(Error::Limit("too large to solve: too many boxes' scores build on each other".into()))
    }

    /// The number of a box's row.
    pub fn row(&self, index: usize, situation: Situation) -> Option<usize> {
        self.index[index].find(situation).map(|(row, _)| row)
    }

    /// How many outcomes all the rows have together.
    #[inline(always)]
    pub fn outcome_count(&self) -> usize {
        self.first_outcome[self.rows.len()]
    }

    /// About how much memory a thread needs, to solve a turn and to follow it forwards.
    pub fn turn_bytes(&self) -> u64 {
        let per_level = 2 * self.graph.keeps().len() + self.graph.rolls().len();
        let vectors = (self.most_levels() + 1) * per_level + 4 * self.outcome_count();
        // Growing lists, and what the allocator keeps of them, take as much again.
        (2 * vectors * size_of::<Lanes>()) as u64
    }

    /// The most levels that the plan of any turn can have.
    pub fn most_levels(&self) -> usize {
        let levels = self.turn_rolls.iter().map(|lengths| {
            let rolls = lengths.iter().map(|&rolls| usize::from(rolls));
            if self.rolls_are_alike() { rolls.max().unwrap_or(0) } else { rolls.sum() }
        });
        levels.max().unwrap_or(0)
    }

    /// Whether every roll of a turn has the same rows, and may be rolled again.
    pub fn rolls_are_alike(&self) -> bool {
        !self.reads.roll_number
            && !self.reads.rolls_left
            && self.forced_stops.iter().all(Vec::is_empty)
    }
}

/// Makes a row for every situation that can arise. Returns how many rolls each turn can have.
fn ask_every_turn(
    compiler: &mut Compiler,
    card: &Card,
    turns: usize,
) -> Result<Vec<Vec<u8>>, Error> {
    let open: Vec<usize> = card.open_boxes().indices().collect();
    let mut turn_rolls = vec![vec![card.rolls]];
    for filled in 0..turns {
        for &index in &open {
            let others: Vec<_> = open.iter().copied().filter(|&other| other != index).collect();
            for left_open in subsets(&others, others.len() - filled) {
                ask_every_roll(compiler, index, left_open.with(index), &turn_rolls[filled])?;
                if !compiler.index[index].reads_openness() {
                    // These rows hold whichever other boxes are open.
                    break;
                }
            }
        }
        turn_rolls.push(Vec::from_iter(compiler.next_rolls.iter().copied()));
    }
    Ok(turn_rolls)
}

/// Makes a row for each roll of a turn that has any of these numbers of `rolls`.
fn ask_every_roll(
    compiler: &mut Compiler,
    index: usize,
    open: Boxes,
    rolls: &[u8],
) -> Result<(), Error> {
    for left in 0..rolls[rolls.len() - 1] {
        for number in rolls.iter().filter(|&&rolls| rolls > left).map(|rolls| rolls - left) {
            let reads = compiler.ensure_row(index, Situation::new(open, number, left))?;
            if !reads.roll_number {
                // This row holds for every roll number.
                break;
            }
        }
    }
    Ok(())
}

/// Every way to choose `count` of `boxes`.
fn subsets(boxes: &[usize], count: usize) -> impl Iterator<Item = Boxes> {
    let first = (1_u64 << count) - 1;
    // The next larger number with as many bits set, by Gosper's hack.
    let next = |&bits: &u64| {
        let raised = bits + (bits & bits.wrapping_neg());
        (bits != 0).then(|| raised | (raised ^ bits) >> 2 >> bits.trailing_zeros())
    };
    let chosen =
        std::iter::successors(Some(first), next).take_while(|bits| bits >> boxes.len() == 0);
    chosen.map(|bits| {
        Boxes::of((0..boxes.len()).filter(|bit| bits >> bit & 1 == 1).map(|bit| boxes[bit]))
    })
}

fn side_effects_in(index: &RowIndex, rows: &[Row]) -> Vec<usize> {
    let outcomes = index.rows().flat_map(|row| &rows[row].outcomes);
    Vec::from_iter(BTreeSet::from_iter(outcomes.map(|outcome| outcome.side_effect)))
}

/// The distinct lists of rolls that may not be rolled again, and which list each roll number has.
fn list_forced_stops(dice: &Dice, rolls: &[Roll], most_rolls: u8) -> (Vec<Vec<usize>>, Vec<usize>) {
    let (mut lists, mut list_after) = (Numbering::default(), Vec::new());
    for number in 0..=most_rolls {
        let has_a_reroll = (1..most_rolls).contains(&number);
        let must_stop = |&roll: &usize| {
            has_a_reroll && dice.reroll_forbidden_by(&rolls[roll], number).is_some()
        };
        list_after.push(lists.insert_full(Vec::from_iter((0..rolls.len()).filter(must_stop))).0);
    }
    (Vec::from_iter(lists), list_after)
}
