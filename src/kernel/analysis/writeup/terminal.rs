//! A write-up as plain text.

use super::parts::{Listing, Part, Writeup};
use crate::text;

impl Writeup {
    /// The sentences, and then the parts.
    pub fn text(&self) -> String {
        let blocks =
            [self.sentences.join("\n")].into_iter().chain(self.parts.iter().map(Part::text));
        text::joined(blocks.filter(|block| !block.is_empty()), "\n\n")
    }
}

impl Part {
    fn text(&self) -> String {
        match self {
            Self::Changes(sets) => match sets[0].differences(&sets[1]) {
                lines if lines.is_empty() => "The rules are the same.".into(),
                lines => lines.join("\n"),
            },
            Self::Tables { note, tables } if note.is_empty() => aligned(tables, ""),
            Self::Tables { note, tables } => format!("{note}\n\n{}", aligned(tables, "  ")),
            Self::Histogram(histogram) => histogram.text(),
            Self::Plot(_) => String::new(),
        }
    }
}

/// The tables, with their columns in line, and an `indent` before each row that is not a heading.
fn aligned(tables: &[Listing], indent: &str) -> String {
    let of_table = |table: &Listing| {
        let rows = table.rows.iter().enumerate().map(|(index, row)| {
            let (mut row, column) = (row.clone(), table.sketch_column);
            row.splice(column..column, table.sketches.get(index).cloned());
            row[0].insert_str(0, indent);
            row
        });
        Vec::from_iter(table.headings.iter().cloned().chain(rows))
    };
    let rows = Vec::from_iter(tables.iter().map(of_table)).join(&Vec::new());
    text::columns(tables.first().map_or("<", |table| &table.align), &rows)
}
