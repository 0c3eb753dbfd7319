//! Splits a sheet at its headers. Sheets that were pasted together have several.

use super::header::Header;
use super::records::Record;
use crate::Bowling;

/// How many rows are read to choose the separator and the layout.
pub(super) const SAMPLE_ROWS: usize = 200;

/// The rows under one header, or above the first.
pub(super) struct Section {
    pub header: Option<Header>,
    pub records: Vec<Record>,
}

impl Section {
    /// The first section has no header, and may be empty. Each of the others has one.
    pub fn split(bowling: &Bowling, records: Vec<Record>) -> Vec<Self> {
        let mut sections = Vec::new();
        let mut section = Self { header: None, records: Vec::new() };
        let mut records = records.into_iter().peekable();
        while let Some(record) = records.next() {
            let two_row_header =
                records.peek().and_then(|next| Header::read_two_rows(bowling, &record, next));
            if two_row_header.is_some() {
                records.next();
            }
            let header = two_row_header.or_else(|| Header::read(bowling, &record));
            if header.is_some() {
                sections.push(section);
                section = Self { header, records: Vec::new() };
            } else {
                section.records.push(record);
            }
        }
        sections.push(section);
        sections
    }

    pub fn sample(&self) -> &[Record] {
        &self.records[..self.records.len().min(SAMPLE_ROWS)]
    }
}
