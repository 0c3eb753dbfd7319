//! Finds what separates a sheet's cells.

use bowling::Bowling;
use kernel::{Error, limits};

use super::choice::SAMPLE_ROWS;
use super::content::{self, Content};
use super::header;
use super::heading::Heading::{self, Is};
use super::layout::Column::{BallNumber, FrameNumber, Game};
use super::records::{self, MAX_COLUMNS, Record};

/// Of two that do equally well, the later is taken. The earlier may be within marks or names.
const SEPARATORS: [char; 4] = ['|', ',', ';', '\t'];

/// The rows, split at the separator that makes a header, or that most lines have, or at spaces.
pub(super) fn rows(bowling: &Bowling, whole: &str) -> Result<Vec<Record>, Error> {
    let sample = String::from_iter(whole.split_inclusive('\n').take(SAMPLE_ROWS));
    let merit = |&separator: &char| {
        let rows = records::read(&sample, separator).unwrap_or_default();
        let split = Vec::from_iter(rows.iter().filter(|row| row.width() > 1));
        let has_a_header = split.iter().any(|row| header::is_header(bowling, row, 0, false));
        (has_a_header, 2 * split.len() >= rows.len())
    };
    let best = SEPARATORS.into_iter().max_by_key(merit);
    let rows = match best.filter(|best| merit(best) != (false, false)) {
        Some(separator) => records::read(whole, separator)?,
        None => records::read(whole, '\t')?.iter().map(|row| at_spaces(bowling, row)).collect(),
    };
    for row in &rows {
        limits::check("columns", row.width(), MAX_COLUMNS)
            .map_err(|error| error.at(format!("line {}", row.line)))?;
    }
    Ok(rows)
}

/// Makes a cell of each word, but keeps `Mary Ann`, `Game 1` and `6 Feb` whole.
fn at_spaces(bowling: &Bowling, row: &Record) -> Record {
    let is_a_name = |word: &str| {
        Content::of(bowling, word) == Content::Text && Heading::read(word) == Heading::Unknown
    };
    let belong_together = |first: &&str, second: &&str| {
        let is_counted = matches!(Heading::read(first), Is(Game | FrameNumber | BallNumber));
        (is_a_name(first) && is_a_name(second))
            || (is_counted && content::number(second).is_some())
            || content::is_date(&format!("{first} {second}"))
    };
    let words = Vec::from_iter(row.cells().flat_map(str::split_whitespace));
    Record::new(row.line, words.chunk_by(belong_together).map(|words| words.join(" ")))
}
