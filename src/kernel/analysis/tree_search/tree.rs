//! The search tree, and one playout through it.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::ops::Range;

use rustc_hash::FxHashMap;

use super::payoff::{Objective, Payoff};
use crate::{Effort, Evaluator, Outcome, Random, Turn};

/// UCB1's exploration constant, for rewards from 0 to 1.
const EXPLORATION: f32 = 0.7;
/// A game that random moves have not ended by then counts as drawn.
const LONGEST_PLAYOUT: usize = 2000;
const ROOT: usize = 0;
/// The memory for a node and for an edge, tripled because growing vectors keep spare room.
const NODE_BYTES: u64 = 3 * (size_of::<Node>() + size_of::<(u64, usize)>()) as u64;
const EDGE_BYTES: u64 = 3 * size_of::<Edge>() as u64;

#[derive(Default)]
struct Node {
    /// One for each legal move, in the game's order, once a playout has gone on from here.
    edges: Range<usize>,
    /// The payoff from here under best play, if that is proven.
    payoff: Option<Payoff>,
    /// The last playout that came here. If a playout comes twice, it is in a cycle.
    playout: u32,
}

#[derive(Clone, Default)]
struct Edge {
    child: Option<u32>,
    visits: u32,
    /// The mean reward of the player who makes this move (the *mover*).
    mean: f32,
}

/// What a playout does at a node.
enum Step {
    /// It takes the move with this index.
    Take(usize),
    Stop(Payoff),
}

pub struct Tree<'a, E: Evaluator> {
    game: &'a E,
    root: &'a E::State,
    objective: Objective,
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
        let objective = Objective::of(game, root);
        Self {
            game,
            root,
            objective,
            random: Random::new(effort.seed),
            most_bytes: effort.memory_bytes().min(u32::MAX.into()),
            nodes: vec![Node::default()],
            edges: Vec::new(),
            by_text: FxHashMap::default(),
            playouts: 0,
            rewards: if let Objective::Points(_) = objective {
                (f32::MAX, f32::MIN)
            } else {
                (0.0, 1.0)
            },
            path: Vec::new(),
            moves: Vec::new(),
        }
    }

    pub fn plays_for_points(&self) -> bool {
        matches!(self.objective, Objective::Points(_))
    }

    /// Makes one playout. Returns whether the value of some first move is still unproven.
    pub fn play_out(&mut self) -> bool {
        self.playouts += 1;
        self.path.clear();
        let payoff = self.descend();
        for &(edge, mover) in &self.path {
            let (edge, reward) = (&mut self.edges[edge], payoff.reward(mover));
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
            match (self.objective, self.proven_payoff(edge)) {
                (Objective::Points(sign), Some(payoff)) => (sign * payoff.reward(mover)).into(),
                (Objective::Points(sign), None) => f64::from(sign) * mean,
                (Objective::Win(_), Some(payoff)) => payoff.reward(mover).into(),
                // Only a proven move may look as good as a win, or as bad as a loss.
                (Objective::Win(_), None) => {
                    ((mean * visits + 0.5) / (visits + 1.0)).clamp(0.0001, 0.9999)
                }
            }
        })
    }

    /// Selects moves down to a new position, simulates the rest of the game, and returns the
    /// payoff.
    fn descend(&mut self) -> Payoff {
        let (mut state, mut node) = (self.root.clone(), ROOT);
        loop {
            self.nodes[node].playout = self.playouts;
            let (chosen, edge) = match self.game.turn(&state) {
                Turn::Over(outcome) => return self.payoff(&state, &outcome),
                Turn::Chance => (self.game.sample_chance(&state, &mut self.random), None),
                Turn::Player(mover) => match self.step(node, &state, mover) {
                    None => (None, None),
                    Some(Step::Stop(payoff)) => return payoff,
                    Some(Step::Take(index)) => {
                        let edge = self.nodes[node].edges.start + index;
                        self.path.push((edge, mover));
                        (Some(self.moves[index]), Some(edge))
                    }
                },
            };
            let Some(chosen) = chosen else { return self.simulate(state) };
            self.game.play(&mut state, chosen);
            let known = self.nodes.len();
            let Some(child) = self.child(edge, &state) else { return self.simulate(state) };
            if let Some(payoff) = self.nodes[child].payoff {
                return payoff;
            } else if child == known || self.nodes[child].playout == self.playouts {
                return self.simulate(state);
            }
            node = child;
        }
    }

    /// The node for `state`, which was reached by `edge` or by chance. It is added if it is new,
    /// unless the tree is full.
    fn child(&mut self, edge: Option<usize>, state: &E::State) -> Option<usize> {
        if let Some(child) = edge.and_then(|edge| self.edges[edge].child) {
            return Some(child as usize);
        }
        // History, such as repetition, can end a game without showing in the position's text.
        let payoff = self.game.turn(state).outcome().map(|outcome| self.payoff(state, outcome));
        let text = (self.game.write_position(state), payoff.is_some());
        let key = BuildHasherDefault::<DefaultHasher>::new().hash_one(text);
        let child = match self.by_text.get(&key) {
            Some(&child) => child,
            None if self.is_full() => return None,
            None => {
                self.by_text.insert(key, self.nodes.len());
                self.nodes.push(Node { payoff, ..Node::default() });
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

    /// Lists the moves at `node`, and selects one. Returns `None` if the node has no edges for
    /// them.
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
        let proven = || edges.iter().filter_map(|edge| self.proven_payoff(edge));
        if let Some(best) = proven().max_by(|a, b| a.reward(mover).total_cmp(&b.reward(mover))) {
            let is_won = !self.plays_for_points() && best.reward(mover) == 1.0;
            if (is_won && node != ROOT) || proven().count() == edges.len() {
                self.nodes[node].payoff = Some(best);
                return Some(Step::Stop(best));
            }
        }
        let untried = || (0..edges.len()).filter(|&index| edges[index].visits == 0);
        match untried().count() {
            0 => self.select_by_ucb(edges, mover, node == ROOT).map(Step::Take),
            count => untried().nth(self.random.below(count)).map(Step::Take),
        }
    }

    /// The edge with the highest upper confidence bound (UCB1). A proven move needs no exploring.
    fn select_by_ucb(&self, edges: &[Edge], mover: usize, is_root: bool) -> Option<usize> {
        let visits: u32 = edges.iter().map(|edge| edge.visits).sum();
        let weight = EXPLORATION * (self.rewards.1 - self.rewards.0).max(f32::EPSILON);
        // Unlike `ln`, this gives the same number on every platform.
        let logarithm = (visits.max(1).ilog2() + 1) as f32 * std::f32::consts::LN_2;
        let upper_bound = |edge: &Edge| match self.proven_payoff(edge) {
            Some(_) if is_root => f32::MIN,
            Some(payoff) => payoff.reward(mover),
            None => edge.mean + weight * (logarithm / edge.visits as f32).sqrt(),
        };
        let bounds = edges.iter().map(upper_bound).enumerate();
        bounds.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(index, _)| index)
    }

    fn proven_payoff(&self, edge: &Edge) -> Option<Payoff> {
        self.nodes[edge.child? as usize].payoff
    }

    fn simulate(&mut self, mut state: E::State) -> Payoff {
        for _ in 0..LONGEST_PLAYOUT {
            let chosen = match self.game.turn(&state) {
                Turn::Over(outcome) => return self.payoff(&state, &outcome),
                Turn::Chance => self.game.sample_chance(&state, &mut self.random),
                Turn::Player(_) => {
                    self.moves.clear();
                    self.game.moves(&state, &mut self.moves);
                    self.random.pick(&self.moves).copied()
                }
            };
            let Some(chosen) = chosen else { break };
            self.game.play(&mut state, chosen);
        }
        self.payoff(&state, &Outcome::draw())
    }

    fn payoff(&self, state: &E::State, outcome: &Outcome) -> Payoff {
        Payoff::new(self.game, state, self.objective, outcome)
    }
}
