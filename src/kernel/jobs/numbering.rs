//! Gives each distinct value a small number, which can then index a table.

use std::hash::Hash;

use rustc_hash::FxHashMap;

/// Numbers things from 0 in the order that they are first seen.
pub struct Numbering<T> {
    numbers: FxHashMap<T, usize>,
    items: Vec<T>,
}

impl<T> Default for Numbering<T> {
    fn default() -> Self {
        Self { numbers: FxHashMap::default(), items: Vec::new() }
    }
}

impl<T: Clone + Eq + Hash> Numbering<T> {
    /// The number of `item`, which is the next free one if it is new.
    pub fn number(&mut self, item: T) -> usize {
        *self.numbers.entry(item).or_insert_with_key(|item| {
            self.items.push(item.clone());
            self.items.len() - 1
        })
    }

    /// The things so far, each at its number.
    pub fn items(&self) -> &[T] {
        &self.items
    }

    /// The things, each at its number.
    pub fn into_items(self) -> Vec<T> {
        self.items
    }
}
