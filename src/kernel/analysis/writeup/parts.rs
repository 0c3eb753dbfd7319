//! What a write-up is made of.

use super::histogram::Histogram;
use super::plot::Plot;
use crate::RuleSet;

/// Some findings.
pub struct Writeup {
    /// The finding, and then any remarks.
    pub sentences: Vec<String>,
    /// What they rest on.
    pub parts: Vec<Part>,
}

/// One part of a write-up.
pub enum Part {
    /// How the second of these sets differs from the first.
    Changes(Box<[RuleSet; 2]>),
    /// Tables that have the same columns.
    Tables {
        /// What to know before reading them. It may be empty.
        note: String,
        /// The tables.
        tables: Vec<Listing>,
    },
    /// How final scores are spread.
    Histogram(Histogram),
    /// A plot. A terminal leaves it out, since some table has the same figures.
    Plot(Plot),
}

/// A table of text. The first cell of each row names it.
#[derive(Default)]
pub struct Listing {
    /// The rows of headings.
    pub headings: Vec<Vec<String>>,
    /// The other rows.
    pub rows: Vec<Vec<String>>,
    /// How to align the columns, as for [`columns`](crate::text::columns).
    pub align: String,
    /// A small plot for each row, in characters, which only a terminal shows.
    pub sketches: Vec<String>,
    /// The column that those stand before.
    pub sketch_column: usize,
}

impl Listing {
    /// A table with one row of headings.
    pub fn new(align: &str, headings: Vec<String>, rows: Vec<Vec<String>>) -> Self {
        Self { headings: vec![headings], rows, align: align.into(), ..Self::default() }
    }

    /// Each row has a figure and its interval for each of the `names`.
    pub(crate) fn of_estimates(title: String, names: &[&str], rows: Vec<Vec<String>>) -> Self {
        let names = names.iter().flat_map(|name| [name.to_string(), String::new()]);
        Self::new("<><><", [title].into_iter().chain(names).collect(), rows)
    }
}

impl From<Listing> for Part {
    fn from(table: Listing) -> Self {
        Self::Tables { note: String::new(), tables: vec![table] }
    }
}

impl Writeup {
    /// Begins its parts with how `set` differs from the `original`, if it does, and unless other changes
    /// are shown already.
    pub fn with_changes(mut self, original: &RuleSet, set: &RuleSet) -> Self {
        let has_some = matches!(self.parts.first(), Some(Part::Changes(_)));
        if !has_some && !original.differences(set).is_empty() {
            self.parts.insert(0, Part::Changes([original.clone(), set.clone()].into()));
        }
        self
    }

    /// The same, for the built-in set that `set` was made from.
    pub fn about(self, set: &RuleSet) -> Self {
        self.with_changes(set.base().as_ref().unwrap_or(set), set)
    }
}
