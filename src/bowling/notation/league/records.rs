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
    fn new<'a>(line: u64, raw: impl Iterator<Item = &'a str>) -> Self {
        let (mut cells, mut filled) = (StringRecord::new(), 0);
        for cell in raw {
            push_clean(&mut cells, cell);
            if !cells[cells.len() - 1].is_empty() {
                filled = cells.len();
            }
        }
        cells.truncate(filled);
        Self { line, cells }
    }

    /// The cell in this column, which is empty past the row's end.
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).unwrap_or_default()
    }

    pub fn cells(&self) -> impl Iterator<Item = &str> {
        self.cells.iter()
    }

    pub fn width(&self) -> usize {
        self.cells.len()
    }
}

/// The rows of `whole`. A quoted cell may run over several lines.
pub(super) fn read(whole: &str, separator: char) -> Result<Vec<Record>, Error> {
    // People type a space after a comma, and CSV ignores a quote that follows a space.
    let whole = whole.replace(&format!("{separator} \""), &format!("{separator}\""));
    let mut reader = csv_reader(&whole, separator);
    let (mut records, mut cells) = (Vec::new(), StringRecord::new());
    let (mut start, mut next_line) = (0, 1);
    while reader.read_record(&mut cells).map_err(|error| Error::Input(error.to_string()))? {
        let end = reader.position().byte() as usize;
        let with_blank_lines = &whole[start..end];
        start = end;
        let raw = with_blank_lines.trim_start_matches('\n');
        let line = next_line + (with_blank_lines.len() - raw.len()) as u64;
        next_line = line + raw.lines().count() as u64;

        let mut keep = |record: Record| {
            limits::check("columns", record.width(), MAX_COLUMNS)
                .map_err(|error| error.at(format!("line {}", record.line)))?;
            let has_content = record.cells().any(|cell| cell.contains(char::is_alphanumeric));
            // A spreadsheet may name its separator in a first line, as `sep=;`.
            if has_content && !record.cell(0).starts_with("sep=") {
                records.push(record);
            }
            limits::check("rows", records.len(), MAX_ROWS)
        };
        if is_well_quoted(raw, &cells, separator) {
            keep(Record::new(line, cells.iter()))?;
        } else {
            for (raw, line) in raw.lines().zip(line..) {
                keep(read_line_alone(line, raw, separator))?;
            }
        }
    }
    Ok(records)
}

fn csv_reader(text: &str, separator: char) -> csv::Reader<&[u8]> {
    let mut builder = ReaderBuilder::new();
    builder.delimiter(separator as u8).has_headers(false).flexible(true);
    builder.from_reader(text.as_bytes())
}

/// Whether the record's quotes are meant as CSV reads them. A stray one swallows the rows below it.
fn is_well_quoted(raw: &str, cells: &StringRecord, separator: char) -> bool {
    if !cells.as_slice().contains('\n') {
        return !raw.starts_with(' ') || !raw.trim_start().starts_with('"');
    }
    let is_closed = |cell: &str| raw.contains(&format!("\"{}\"", cell.replace('"', "\"\"")));
    // Two ditto marks in a column make a pair of quotes, around lines that are rows in themselves.
    let is_a_row = |line: &str| line.split(separator).count() >= cells.len();
    cells.len() <= MAX_COLUMNS
        && cells.iter().filter(|cell| cell.contains('\n')).all(is_closed)
        && !raw.lines().all(is_a_row)
}

/// Reads one line by itself, so that a stray quote spoils no other row.
fn read_line_alone(line: u64, raw: &str, separator: char) -> Record {
    let quotes = raw.matches('"').count();
    if quotes > 0
        && quotes.is_multiple_of(2)
        && let Some(Ok(cells)) = csv_reader(raw.trim_start_matches(' '), separator).records().next()
    {
        return Record::new(line, cells.iter());
    }
    Record::new(line, raw.split(separator))
}

/// Adds a cell, without the spaces, quotes and decimals that programs put around it.
fn push_clean(cells: &mut StringRecord, cell: &str) {
    if cell.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"/-".contains(&byte)) {
        return cells.push_field(cell);
    }
    let cell = unquoted(cell.trim());
    match whole_number(cell) {
        Some(number) => cells.push_field(&number.to_string()),
        None => cells.push_field(&text::joined(cell.split_whitespace(), " ")),
    }
}

/// `“North”`, `="9-"` and `"North` lose their quotes, and `South "Ace"` keeps them.
fn unquoted(cell: &str) -> &str {
    const QUOTES: [char; 3] = ['"', '“', '”'];
    let inside = cell.strip_prefix("=\"").unwrap_or(cell).trim_matches(QUOTES);
    if inside.contains(QUOTES) { cell } else { inside }
}

/// A whole number that is written with decimals or an exponent: `10.0`, `1.84E+02`.
fn whole_number(cell: &str) -> Option<u32> {
    let number: f64 = cell.parse().ok().filter(|_| cell.contains(['.', '+']))?;
    let whole = number as u32;
    (f64::from(whole) == number && !cell.starts_with(['+', '-'])).then_some(whole)
}

/// A cell that is a whole number, in any digits. A decimal comma may follow it: `184,00`.
pub(super) fn number(cell: &str) -> Option<u32> {
    let cell = text::plain(cell);
    let digits = cell.strip_suffix(",0").or(cell.strip_suffix(",00")).unwrap_or(&cell);
    digits.strip_prefix('\'').unwrap_or(digits).parse().ok()
}

/// Whether a cell is a day, such as `2026-02-06` or `6/2/26`.
pub(super) fn is_date(cell: &str) -> bool {
    let is_part = |part: &str| (1..=4).contains(&part.len()) && number(part).is_some();
    let day = cell.split(['T', ' ']).next().unwrap_or_default();
    let has_year = day.len() >= 6 && (day.len() == cell.len() || cell.contains(':'));
    has_year
        && ['-', '/', '.']
            .into_iter()
            .any(|mark| day.split(mark).count() == 3 && day.split(mark).all(is_part))
}
