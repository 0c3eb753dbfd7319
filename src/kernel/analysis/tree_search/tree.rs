//! The positions that the search has met, and one playout through them.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::ops::Range;

use rustc_hash::FxHashMap;

use super::end::{End, Table};
use crate::{Effort, Evaluator, Outcome, Random, Turn};

/// How much a move gains from having been tried little, where rewards run from 0 to 1.
const EXPLORATION: f32 = 0.7;
/// A game that random moves have not ended by then counts as drawn.
const LONGEST_PLAYOUT: usize = 2000;
const ROOT: usize = 0;
/// With the room that growing tables keep spare.
const NODE_BYTES: u64 = 3 * (size_of::<Node>() + size_of::<(u64, usize)>()) as u64;
const EDGE_BYTES: u64 = 3 * size_of::<Edge>() as u64;

#[derive(Default)]
struct Node {
    /// One for each legal move, in the game's order, once a playout has gone on from here.
    edges: Range<usize>,
    /// How the game ends from here under best play, if that is certain.
    end: Option<End>,
    /// The last playout that came here. One that comes twice is going round in circles.
    playout: u32,
}

#[derive(Clone, Default)]
struct Edge {
    child: Option<u32>,
    visits: u32,
    /// The mover's mean reward.
    mean: f32,
}

/// What a playout does at a node.
enum Step {
    /// It takes the move with this index.
    Take(usize),
    Stop(End),
}

pub struct Tree<'a, E: Evaluator> {
    game: &'a E,
    root: &'a E::State,
    table: Table,
    random: Random,
    most_bytes: u64,
    nodes: Vec<Node>,
    edges: Vec<Edge>,
    by_text: FxHashMap<u64, usize>,
    playouts: u32,
    /// The least and the most that any playout was worth.
    rewards: (f32, f32),
    /// This playout's edges, each with its mover.
    path: Vec<(usize, usize)>,
    moves: Vec<E::Move>,
}

impl<'a, E: Evaluator> Tree<'a, E> {
    pub fn new(game: &'a E, root: &'a E::State, effort: &Effort) -> Self {
        let table = Table::of(game, root);
        Self {
            game,
            root,
            table,
            random: Random::new(effort.seed),
            most_bytes: effort.memory_bytes().min(u32::MAX.into()),
            nodes: vec![Node::default()],
            edges: Vec::new(),
            by_text: FxHashMap::default(),
            playouts: 0,
            rewards: if let Table::Alone(_) = table { (f32::MAX, f32::MIN) } else { (0.0, 1.0) },
            path: Vec::new(),
            moves: Vec::new(),
        }
    }

    pub fn plays_for_points(&self) -> bool {
        matches!(self.table, Table::Alone(_))
    }

    /// Makes one playout. Returns whether the value of some first move is still in doubt.
    pub fn play_out(&mut self) -> bool {
        self.playouts += 1;
        self.path.clear();
        let end = self.descend();
        for &(edge, mover) in &self.path {
            let (edge, reward) = (&mut self.edges[edge], end.reward(mover));
            edge.visits += 1;
            edge.mean += (reward - edge.mean) / edge.visits as f32;
            self.rewards = (self.rewards.0.min(reward), self.rewards.1.max(reward));
        }
        !self.path.is_empty()
    }

    /// The value of each first move.
    pub fn values(&self) -> impl Iterator<Item = f64> {
        let mover = if let Turn::Player(mover) = self.game.turn(self.root) { mover } else { 0 };
        self.edges[self.nodes[ROOT].edges.clone()].iter().map(move |edge| {
            let (mean, visits) = (f64::from(edge.mean), f64::from(edge.visits));
            match (self.table, self.certain_end(edge)) {
                (Table::Alone(sign), Some(end)) => (sign * end.reward(mover)).into(),
                (Table::Alone(sign), None) => f64::from(sign) * mean,
                (Table::Rivals(_), Some(end)) => end.reward(mover).into(),
                // Only what is certain may look as good as a win, or as bad as a loss.
                (Table::Rivals(_), None) => {
                    ((mean * visits + 0.5) / (visits + 1.0)).clamp(0.0001, 0.9999)
                }
            }
        })
    }

    fn descend(&mut self) -> End {
        let (mut state, mut node) = (self.root.clone(), ROOT);
        loop {
            self.nodes[node].playout = self.playouts;
            let (chosen, edge) = match self.game.turn(&state) {
                Turn::Over(outcome) => return self.end(&state, &outcome),
                Turn::Chance => (self.game.draw_lot(&state, &mut self.random), None),
                Turn::Player(mover) => match self.step(node, &state, mover) {
                    None => (None, None),
                    Some(Step::Stop(end)) => return end,
                    Some(Step::Take(index)) => {
                        let edge = self.nodes[node].edges.start + index;
                        self.path.push((edge, mover));
                        (Some(self.moves[index]), Some(edge))
                    }
                },
            };
            let Some(chosen) = chosen else { return self.finish_at_random(state) };
            self.game.play(&mut state, chosen);
            let known = self.nodes.len();
            let Some(child) = self.child(edge, &state) else { return self.finish_at_random(state) };
            if let Some(end) = self.nodes[child].end {
                return end;
            } else if child == known || self.nodes[child].playout == self.playouts {
                return self.finish_at_random(state);
            }
            node = child;
        }
    }

    /// The node of the `state` that an edge or a lot has led to, unless it is new and there is no room.
    fn child(&mut self, edge: Option<usize>, state: &E::State) -> Option<usize> {
        if let Some(child) = edge.and_then(|edge| self.edges[edge].child) {
            return Some(child as usize);
        }
        // A game's past can end it, though the text does not show that.
        let end = self.game.turn(state).outcome().map(|outcome| self.end(state, outcome));
        let text = (self.game.write_position(state), end.is_some());
        let key = BuildHasherDefault::<DefaultHasher>::new().hash_one(text);
        let child = match self.by_text.get(&key) {
            Some(&child) => child,
            None if self.is_full() => return None,
            None => {
                self.by_text.insert(key, self.nodes.len());
                self.nodes.push(Node { end, ..Node::default() });
                self.nodes.len() - 1
            }
        };
        if let Some(edge) = edge {
            self.edges[edge].child = Some(child as u32);
        }
        Some(child)
    }

    fn is_full(&self) -> bool {
        self.nodes.len() as u64 * NODE_BYTES + self.edges.len() as u64 * EDGE_BYTES
            > self.most_bytes
    }

    /// Lists the moves, and chooses. Nothing, if the node cannot hold them.
    fn step(&mut self, node: usize, state: &E::State, mover: usize) -> Option<Step> {
        self.moves.clear();
        self.game.moves(state, &mut self.moves);
        if self.nodes[node].edges.is_empty() && (node == ROOT || !self.is_full()) {
            let first = self.edges.len();
            self.edges.resize(first + self.moves.len(), Edge::default());
            self.nodes[node].edges = first..self.edges.len();
        }
        let edges = &self.edges[self.nodes[node].edges.clone()];
        if edges.len() != self.moves.len() {
            return None;
        }
        // The root goes on after a win is found, to value its other moves too.
        let ends = || edges.iter().filter_map(|edge| self.certain_end(edge));
        let best = ends().max_by(|a, b| a.reward(mover).total_cmp(&b.reward(mover)));
        let is_won = |end: &End| !self.plays_for_points() && end.reward(mover) == 1.0;
        if let Some(end) =
            best.filter(|end| node != ROOT && is_won(end) || ends().count() == edges.len())
        {
            self.nodes[node].end = Some(end);
            return Some(Step::Stop(end));
        }
        let untried = || (0..edges.len()).filter(|&index| edges[index].visits == 0);
        match untried().count() {
            0 => self.most_promising(edges, mover, node == ROOT).map(Step::Take),
            count => untried().nth(self.random.below(count)).map(Step::Take),
        }
    }

    /// UCB1. A move whose end is certain needs no exploring.
    fn most_promising(&self, edges: &[Edge], mover: usize, is_root: bool) -> Option<usize> {
        let visits: u32 = edges.iter().map(|edge| edge.visits).sum();
        let weight = EXPLORATION * (self.rewards.1 - self.rewards.0).max(f32::EPSILON);
        // Unlike `ln`, this gives the same number on every platform.
        let logarithm = (visits.max(1).ilog2() + 1) as f32 * std::f32::consts::LN_2;
        let promise = |edge: &Edge| match self.certain_end(edge) {
            Some(_) if is_root => f32::MIN,
            Some(end) => end.reward(mover),
            None => edge.mean + weight * (logarithm / edge.visits as f32).sqrt(),
        };
        let promises = edges.iter().map(promise).enumerate();
        promises.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(index, _)| index)
    }

    fn certain_end(&self, edge: &Edge) -> Option<End> {
        self.nodes[edge.child? as usize].end
    }

    fn finish_at_random(&mut self, mut state: E::State) -> End {
        for _ in 0..LONGEST_PLAYOUT {
            let chosen = match self.game.turn(&state) {
                Turn::Over(outcome) => return self.end(&state, &outcome),
                Turn::Chance => self.game.draw_lot(&state, &mut self.random),
                Turn::Player(_) => {
                    self.moves.clear();
                    self.game.moves(&state, &mut self.moves);
                    self.random.pick(&self.moves).copied()
                }
            };
            let Some(chosen) = chosen else { break };
            self.game.play(&mut state, chosen);
        }
        self.end(&state, &Outcome::draw())
    }

    fn end(&self, state: &E::State, outcome: &Outcome) -> End {
        End::new(self.game, state, self.table, outcome)
    }
}
