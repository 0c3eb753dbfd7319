//! A game's features, in named tables.

use std::ops::Range;

use super::network::{Aligned, LANES, Network, ZERO};
use crate::Numbering;

/// Every feature that a position may have. Each has a number.
///
/// Few games are played, so a feature such as "a knight on c3" is seldom seen. It therefore learns
/// together with its like, through weights that they *share*: one for "a knight", say, and one for
/// "a knight on the third rank".
#[derive(Default)]
pub struct Layout {
    tables: Vec<(String, Range<usize>)>,
    /// For each feature: what it is guessed to be worth, early and late in the game.
    guesses: Vec<[f32; 2]>,
    /// Each group of shared weights has a name, and each weight a number within its group.
    groups: Numbering<String>,
    pub(super) shared: Numbering<(usize, usize)>,
    pub(super) links: Vec<Link>,
}

/// A feature's row includes a shared one, so many times.
pub(super) struct Link {
    pub feature: usize,
    pub shared: usize,
    pub times: f32,
}

/// A table that is being added to a [`Layout`]. Its features are counted from 0.
pub struct Table<'a> {
    layout: &'a mut Layout,
    features: Range<usize>,
}

impl Layout {
    /// Adds a table of `size` features. One that has the same name in two rule sets is taken to mean
    /// the same in both.
    pub fn table(&mut self, name: impl ToString, size: usize) -> Table<'_> {
        let features = self.guesses.len()..self.guesses.len() + size;
        self.guesses.resize(features.end, [0.0; 2]);
        self.tables.push((name.to_string(), features.clone()));
        Table { layout: self, features }
    }

    /// The network that has learnt nothing.
    pub(super) fn first_guess(&self) -> Network {
        let rows = self.guesses.iter().map(|&[early, late]| {
            let mut row = ZERO;
            (row[0], row[LANES]) = (early, late);
            Aligned(row)
        });
        Network { rows: rows.collect(), outputs: ZERO }
    }

    /// Whether most of its features are in `other` too.
    pub(super) fn is_like(&self, other: &Self) -> bool {
        2 * self.in_common(other).map(|(own, _)| own.len()).sum::<usize>() > self.guesses.len()
    }

    /// The first guess, but with what `network` has learnt of the features that are in `other` too.
    pub(super) fn borrow(&self, other: &Self, network: &Network) -> Network {
        let mut borrowed = Network { outputs: network.outputs, ..self.first_guess() };
        for (own, others) in self.in_common(other) {
            borrowed.rows[own].copy_from_slice(&network.rows[others]);
        }
        borrowed
    }

    fn in_common(&self, other: &Self) -> impl Iterator<Item = (Range<usize>, Range<usize>)> {
        self.tables.iter().filter_map(|(name, own)| {
            let (_, others) = other.tables.iter().find(|(other, _)| other == name)?;
            (others.len() == own.len()).then(|| (own.clone(), others.clone()))
        })
    }
}

impl Table<'_> {
    /// Says what each feature is worth until more is known, early and late in the game.
    pub fn guess(self, worth: impl Fn(usize) -> [f32; 2]) -> Self {
        for (index, guess) in self.layout.guesses[self.features.clone()].iter_mut().enumerate() {
            *guess = worth(index);
        }
        self
    }

    /// Features that are of the same `class` share a weight, in every table that names this group.
    pub fn classes(self, group: impl ToString, class: impl Fn(usize) -> usize) -> Self {
        self.link(group, |index| (class(index), 1.0))
    }

    /// The features share one weight, which each has `times` over.
    pub fn slope(self, group: impl ToString, times: impl Fn(usize) -> f32) -> Self {
        self.link(group, |index| (0, times(index)))
    }

    fn link(self, group: impl ToString, link: impl Fn(usize) -> (usize, f32)) -> Self {
        let (group, _) = self.layout.groups.insert_full(group.to_string());
        for (index, feature) in self.features.clone().enumerate() {
            let (class, times) = link(index);
            let (shared, _) = self.layout.shared.insert_full((group, class));
            self.layout.links.push(Link { feature, shared, times });
        }
        self
    }

    /// The number of its first feature.
    pub fn first(self) -> u16 {
        self.features.start.try_into().expect("a game has at most 65,536 features")
    }
}
