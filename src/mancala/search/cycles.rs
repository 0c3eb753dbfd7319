//! Solves a small game whose stones can go round for ever, by listing all its positions.
//!
//! Such a game is ended by the limit on moves that store nothing, so a position's value depends on
//! how many of those are left. With none left, it is what the sweep gives; with one more, it follows
//! from the values with one fewer. A move that stores a stone leads to a position with fewer in play
//! and the whole allowance, so positions are valued in rising order of the stones in play.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::time::Duration;

use kernel::numbering::Numbering;
use kernel::{Effort, clock};
use rustc_hash::FxHashMap;

use super::worth;
use crate::evaluator::IDLE_MOVES;
use crate::state::stones::Stones;
use crate::{Bin, Mancala, State};

const MOST_POSITIONS: u64 = 4_000_000;
const BYTES_A_POSITION: u64 = 400;

/// Every position that can arise, with the positions that its moves lead to.
struct Graph {
    positions: Vec<Stones>,
    children: Vec<Vec<u32>>,
}

/// Each move's value to the mover, unless the game is too large or repetition ends it.
pub fn solve(
    game: &Mancala,
    state: &State,
    effort: &Effort,
    deadline: Option<Duration>,
) -> Option<Vec<(Bin, i32)>> {
    let (root, most) = (state.stones, MOST_POSITIONS.min(effort.memory_bytes() / BYTES_A_POSITION));
    if game.repetition.is_some() || arrangements(root.in_play(), 2 * game.pits) > most as f64 {
        return None;
    }
    let has_time = || {
        let is_late = deadline.is_some_and(|deadline| clock::now() >= deadline);
        !(is_late || effort.is_cancelled() || game.monitor.has_failed())
    };
    let graph = Graph::new(game, root, most as usize, &has_time)?;
    let mut order: Vec<usize> = (0..graph.positions.len()).collect();
    order.sort_by_key(|&index| graph.positions[index].in_play());
    let mut values = vec![0; order.len()];
    for layer in
        order.chunk_by(|&a, &b| graph.positions[a].in_play() == graph.positions[b].in_play())
    {
        let in_play = graph.positions[layer[0]].in_play();
        effort
            .report("valuing every position", Some(f64::from(in_play) / f64::from(root.in_play())));
        let left = if in_play == root.in_play() {
            IDLE_MOVES - state.earlier.len().max(1)
        } else {
            IDLE_MOVES
        };
        graph.value(game, layer, left, &mut values, &has_time)?;
    }
    let choices = game.every_move(&root).zip(&graph.children[0]);
    Some(choices.map(|(chosen, &child)| (chosen, graph.for_mover(0, child, &values))).collect())
}

/// In how many ways up to so many `stones` can lie in so many `pits`.
fn arrangements(stones: i32, pits: u8) -> f64 {
    (1..=i32::from(pits)).map(|pit| f64::from(stones + pit) / f64::from(pit)).product()
}

impl Graph {
    fn new(game: &Mancala, root: Stones, most: usize, has_time: &dyn Fn() -> bool) -> Option<Self> {
        let (mut numbers, mut children) = (Numbering::default(), Vec::new());
        numbers.number(root);
        while let Some(&stones) = numbers.items().get(children.len()) {
            if numbers.items().len() > most || children.len().is_multiple_of(1024) && !has_time() {
                return None;
            }
            let moves = game.every_move(&stones).filter(|_| !stones.is_over);
            let next = moves.map(|chosen| {
                let mut next = stones;
                game.advance(&mut next, chosen);
                numbers.number(next) as u32
            });
            children.push(next.collect());
        }
        Some(Self { positions: numbers.into_items(), children })
    }

    fn for_mover(&self, parent: usize, child: u32, values: &[i32]) -> i32 {
        let is_the_same_mover =
            self.positions[parent].mover == self.positions[child as usize].mover;
        if is_the_same_mover { values[child as usize] } else { -values[child as usize] }
    }

    /// Values the positions of one `layer`, with so many idle moves `left`.
    fn value(
        &self,
        game: &Mancala,
        layer: &[usize],
        mut left: usize,
        values: &mut [i32],
        has_time: &dyn Fn() -> bool,
    ) -> Option<()> {
        for &index in layer {
            let mut stones = self.positions[index];
            if !stones.is_over {
                game.end(&mut stones, |_, _| ());
            }
            values[index] = worth(game, &stones);
        }
        let mut seen = FxHashMap::default();
        while left > 0 {
            let best = |&index: &usize| {
                let moves =
                    self.children[index].iter().map(|&child| self.for_mover(index, child, values));
                moves.max().unwrap_or(values[index])
            };
            let next: Vec<i32> = layer.iter().map(best).collect();
            layer.iter().zip(&next).for_each(|(&index, &value)| values[index] = value);
            left -= 1;
            // Once the values come round again, they go on doing so.
            if let Some(earlier) =
                seen.insert(BuildHasherDefault::<DefaultHasher>::new().hash_one(&next), left)
            {
                left %= earlier - left;
                seen.clear();
            }
            has_time().then_some(())?;
        }
        Some(())
    }
}
