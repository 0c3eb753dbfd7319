//! The boxes of a card, singly and in sets.

use kernel::{scriptable, text};

/// Where a box stands on the card.
#[scriptable(shown = format!("{this:?}").to_lowercase())]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Section {
    /// The upper section, in the row for this face.
    #[script(fields(face))]
    Upper(u8),
    /// The lower section.
    Lower,
}

#[scriptable]
impl Section {
    /// Whether this is the upper section.
    pub fn is_upper(self) -> bool {
        matches!(self, Self::Upper(_))
    }
}

/// One box of a set's card.
#[scriptable(shown = this.name)]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct CardBox {
    /// The box's name, such as `chance`. It stays the same whichever rule scores the box.
    pub name: &'static str,
    /// The id of the rule that scores it.
    pub rule: &'static str,
    /// Whether it is in the upper section or the lower.
    pub section: Section,
}

/// A set of a card's boxes.
#[scriptable(shown = "some boxes")]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Boxes(u64);

#[scriptable]
impl Boxes {
    pub(crate) const MOST: usize = 64;

    /// Whether the set has no boxes.
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// These boxes together with `others`.
    pub fn and(self, others: Self) -> Self {
        Self(self.0 | others.0)
    }

    /// Inside the engine a box is its index on the card, and a set has one bit for each index.
    pub(crate) fn of(indices: impl IntoIterator<Item = usize>) -> Self {
        Self(indices.into_iter().fold(0, |bits, index| bits | 1 << index))
    }

    pub(crate) fn has(self, index: usize) -> bool {
        self.0 >> index & 1 == 1
    }

    pub(crate) fn intersection(self, others: Self) -> Self {
        Self(self.0 & others.0)
    }

    pub(crate) fn count(self) -> usize {
        self.0.count_ones() as usize
    }

    pub(crate) fn with(self, index: usize) -> Self {
        Self(self.0 | 1 << index)
    }

    pub(crate) fn without(self, index: usize) -> Self {
        Self(self.0 & !(1 << index))
    }

    pub(crate) fn indices(self) -> impl Iterator<Item = usize> {
        (0..Self::MOST - self.0.leading_zeros() as usize).filter(move |&index| self.has(index))
    }
}

/// What one roll is worth in each box, in the card's order.
#[scriptable(shown = format!("{:?}", Vec::from_iter(this.all().map(|(_, points)| points))))]
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scores(pub(crate) Vec<(CardBox, u16)>);

#[scriptable]
impl Scores {
    /// Each box with its points.
    pub fn all(&self) -> impl Iterator<Item = (CardBox, u16)> {
        self.0.iter().copied()
    }

    /// Each upper box with its points.
    pub fn upper(&self) -> impl Iterator<Item = (CardBox, u16)> {
        self.all().filter(|(scored, _)| scored.section.is_upper())
    }

    /// Each lower box with its points.
    pub fn lower(&self) -> impl Iterator<Item = (CardBox, u16)> {
        self.all().filter(|(scored, _)| !scored.section.is_upper())
    }

    /// The points in the box of this name, or nothing if there is no such box here.
    pub fn get(&self, name: &str) -> Option<u16> {
        let name = text::slug(name);
        self.all().find(|(scored, _)| scored.name == name).map(|(_, points)| points)
    }
}
