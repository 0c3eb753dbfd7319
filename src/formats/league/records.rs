//! A sheet's text, as rows of clean cells.

use csv::{ReaderBuilder, StringRecord};
use kernel::{Error, limits, text};

const MAX_ROWS: usize = 1_000_000;
pub(super) const MAX_COLUMNS: usize = 1000;

/// A row that holds something. Empty cells at its end are left off.
pub(super) struct Record {
    /// The line that it begins on, from 1.
    pub line: u64,
    cells: StringRecord,
}

impl Record {
    pub fn new(line: u64, raw: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        let mut cells: StringRecord = raw.into_iter().map(|cell| cleaned(cell.as_ref())).collect();
        let blanks = cells.iter().rev().take_while(|cell| cell.is_empty()).count();
        cells.truncate(cells.len() - blanks);
        Self { line, cells }
    }

    /// The cell in this column, which is empty past the row's end.
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).unwrap_or_default()
    }

    pub fn cells(&self) -> impl Iterator<Item = &str> {
        self.cells.iter()
    }

    pub fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells().filter(|cell| !cell.is_empty())
    }

    pub fn width(&self) -> usize {
        self.cells.len()
    }
}

/// The rows of `whole`. A quoted cell may run over several lines.
pub(super) fn read(whole: &str, separator: char) -> Result<Vec<Record>, Error> {
    // People type a space after a comma, and CSV ignores a quote that follows a space.
    let whole = whole.replace(&format!("{separator} \""), &format!("{separator}\""));
    let mut builder = ReaderBuilder::new();
    builder.delimiter(separator as u8).has_headers(false).flexible(true);
    let mut reader = builder.from_reader(whole.as_bytes());
    let (mut records, mut cells) = (Vec::new(), StringRecord::new());
    let (mut start, mut next_line) = (0, 1);
    while reader.read_record(&mut cells).map_err(|error| Error::Input(error.to_string()))? {
        let end = reader.position().byte() as usize;
        let raw = whole[start..end].trim_start_matches('\n');
        let line = next_line + (end - start - raw.len()) as u64;
        (start, next_line) = (end, line + raw.lines().count() as u64);
        if has_a_stray_quote(raw, &cells, separator) {
            let lines = raw.lines().zip(line..);
            records.extend(lines.map(|(raw, line)| Record::new(line, raw.split(separator))));
        } else {
            records.push(Record::new(line, &cells));
        }
        limits::check("rows", records.len(), MAX_ROWS)?;
    }
    // A spreadsheet may name its separator in a first line, as `sep=;`.
    records.retain(|row| !row.cell(0).starts_with("sep="));
    records
        .retain(|row| row.cells().any(|cell| cell.contains(char::is_alphanumeric) || cell == "-"));
    Ok(records)
}

/// A quote that never closes, or two ditto marks in a column, make one cell of several rows.
fn has_a_stray_quote(raw: &str, cells: &StringRecord, separator: char) -> bool {
    let is_closed = |cell: &str| raw.contains(&format!("\"{}\"", cell.replace('"', "\"\"")));
    let is_a_row = |line: &str| line.split(separator).count() >= cells.len();
    let mut of_several_lines = cells.iter().take(MAX_COLUMNS).filter(|cell| cell.contains('\n'));
    cells.as_slice().contains('\n')
        && (raw.lines().all(is_a_row) || !of_several_lines.all(is_closed))
}

/// A cell without the spaces, quotes and decimals that programs put around it: `="9-"`, `10.0`.
fn cleaned(cell: &str) -> String {
    const QUOTES: [char; 3] = ['"', '“', '”'];
    if cell.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
        return cell.into();
    }
    let cell = cell.trim();
    let inside = cell.strip_prefix("=\"").unwrap_or(cell).trim_matches(QUOTES);
    // `South "Ace"` keeps its quotes.
    let cell = if inside.contains(QUOTES) { cell } else { inside };
    match cell.parse::<f64>() {
        Ok(number) if cell.contains('.') => number.to_string(),
        _ => text::joined(cell.split_whitespace(), " "),
    }
}
