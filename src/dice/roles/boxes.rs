//! The boxes of a card, singly and in sets.

use kernel::text;

/// Where a box stands on the card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Section {
    /// The upper section, in the row for this face.
    Upper(u8),
    /// The lower section.
    Lower,
}

impl Section {
    /// Whether this is the upper section.
    pub fn is_upper(self) -> bool {
        matches!(self, Self::Upper(_))
    }
}

/// One box of a set's card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct CardBox {
    /// The box's name, which it keeps whatever rule scores it.
    pub name: &'static str,
    /// The id of the rule that scores it.
    pub rule: &'static str,
    /// Where it stands.
    pub section: Section,
}

/// Some of a card's boxes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Boxes(u64);

impl Boxes {
    pub(crate) const MOST: usize = 64;

    /// Whether there are none.
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// These boxes and `others`.
    pub fn and(self, others: Self) -> Self {
        Self(self.0 | others.0)
    }

    pub(crate) fn of(indices: impl IntoIterator<Item = usize>) -> Self {
        Self(indices.into_iter().fold(0, |bits, index| bits | 1 << index))
    }

    pub(crate) fn has(self, index: usize) -> bool {
        self.0 >> index & 1 == 1
    }

    pub(crate) fn within(self, others: Self) -> Self {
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

/// The boxes that are open on one card, as a [`Joker`](crate::Joker) sees them.
pub struct OpenBoxes<'a> {
    pub(crate) boxes: &'a [CardBox],
    pub(crate) open: Boxes,
}

impl OpenBoxes<'_> {
    /// Every open box.
    pub fn all(&self) -> Boxes {
        self.open
    }

    /// The open boxes in `section`.
    pub fn in_section(&self, section: Section) -> Boxes {
        self.matching(|open| open.section == section)
    }

    /// The box of this name, if it is open.
    pub fn named(&self, name: &str) -> Boxes {
        self.matching(|open| open.name == name)
    }

    fn matching(&self, test: impl Fn(&CardBox) -> bool) -> Boxes {
        Boxes::of(self.open.indices().filter(|&index| test(&self.boxes[index])))
    }
}

/// What one roll is worth in each box, in the card's order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scores(pub(crate) Vec<(CardBox, u16)>);

impl Scores {
    /// Each box with its points.
    pub fn all(&self) -> impl Iterator<Item = (CardBox, u16)> {
        self.0.iter().copied()
    }

    /// The upper section.
    pub fn upper(&self) -> impl Iterator<Item = (CardBox, u16)> {
        self.all().filter(|(scored, _)| scored.section.is_upper())
    }

    /// The lower section.
    pub fn lower(&self) -> impl Iterator<Item = (CardBox, u16)> {
        self.all().filter(|(scored, _)| !scored.section.is_upper())
    }

    /// The points in the box of this name.
    pub fn get(&self, name: &str) -> Option<u16> {
        let name = text::slug(name);
        self.all().find(|(scored, _)| scored.name == name).map(|(_, points)| points)
    }
}
