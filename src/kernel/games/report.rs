//! The result of scoring a roll, a bowling line or a file.

use serde::Serialize;
use serde_json::Value;

use crate::text;

/// Rows of cells, with the headings first.
type Rows = Vec<Vec<String>>;

/// The result of the command `score`, both as JSON and as text.
#[non_exhaustive]
pub struct Report {
    /// What `--json` prints.
    pub json: Value,
    /// Remarks on how the input was interpreted.
    pub notes: Vec<Remark>,
    /// Parts of the input that may not say what was meant.
    pub warnings: Vec<Remark>,
    /// Parts of the input that could not be scored. The rest of the report is still valid.
    pub errors: Vec<Remark>,
    body: Body,
}

enum Body {
    Text(String),
    /// A table can be large, so it is laid out only if it is wanted.
    Table(Box<dyn Fn() -> Rows + Send + Sync>),
}

impl Report {
    /// A report that a person reads as `text`.
    pub fn new(json: impl Serialize, text: impl ToString) -> Self {
        Self::of(json, Body::Text(text.to_string()))
    }

    /// A report that a person reads as a table, which `--csv` can write too.
    pub fn table(json: impl Serialize, rows: impl Fn() -> Rows + Send + Sync + 'static) -> Self {
        Self::of(json, Body::Table(Box::new(rows)))
    }

    fn of(json: impl Serialize, body: Body) -> Self {
        let json = serde_json::to_value(json).expect("a report's keys are text");
        Self { json, notes: Vec::new(), warnings: Vec::new(), errors: Vec::new(), body }
    }

    /// The report for a person.
    pub fn text(&self) -> String {
        match &self.body {
            Body::Text(text) => text.clone(),
            Body::Table(rows) => text::columns("<>", &rows()),
        }
    }

    /// Its rows, with the headings first, if it is a table.
    pub fn rows(&self) -> Option<Rows> {
        match &self.body {
            Body::Text(_) => None,
            Body::Table(rows) => Some(rows()),
        }
    }
}

/// A note, a warning or an error about one part of the input.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Remark {
    /// The line of the file, from 1.
    pub line: Option<u64>,
    /// The message.
    pub text: String,
}

impl Remark {
    /// A remark on this line of a file, or on the whole input.
    pub fn new(line: Option<u64>, text: impl Into<String>) -> Self {
        Self { line, text: text.into() }
    }
}
