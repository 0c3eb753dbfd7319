//! How often each position of a game has arisen.
//!
//! A game is copied for every move that is tried or explained. So the counts are in a tree whose
//! copies share their nodes, and a move costs about the same however long the game is.

use std::sync::Arc;

/// A tree of positions' hash keys. The bits of a key, from the lowest, choose the way down to it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Repetitions(Option<Arc<Node>>);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Node {
    key: u64,
    times: usize,
    /// The number of the move at which it first arose.
    first: u32,
    branches: [Repetitions; 2],
}

impl Repetitions {
    pub fn is_empty(&self) -> bool {
        self.0.is_none()
    }

    /// Counts the position with this key once more, at the move with this `number`. Returns its
    /// count, and the number of the move at which it first arose.
    pub fn add(&mut self, key: u64, number: u32) -> (usize, u32) {
        let (mut tree, mut way) = (self, key);
        loop {
            let node = tree
                .0
                .get_or_insert_with(|| Arc::new(Node { key, first: number, ..Node::default() }));
            let node = Arc::make_mut(node);
            if node.key == key {
                node.times += 1;
                return (node.times, node.first);
            }
            (tree, way) = (&mut node.branches[(way & 1) as usize], way >> 1);
        }
    }
}
