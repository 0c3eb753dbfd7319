//! Reads a whole sheet: finds its separator, and tells its games from its titles, comments and
//! sums.

use std::io::Read;

use super::BadRow;
use super::balls;
use super::choice::{Candidate, LayoutChoice};
use super::guess::Guess;
use super::header::Header;
use super::layout::{Column, Layout};
use super::records::{self, Record};
use super::row::Reading;
use super::section::{SAMPLE_ROWS, Section};
use super::sums;
use crate::Bowling;
use kernel::{Error, limits, lines, text};

/// One row of games.
pub(super) struct Row {
    pub line: u64,
    pub name: String,
    pub date: String,
    pub reading: Reading,
}

#[derive(Default)]
pub(super) struct Contents {
    pub rows: Vec<Row>,
    /// How the columns were read, as `--columns` would say it.
    pub columns: Vec<String>,
    pub notes: Vec<BadRow>,
    has_header: bool,
}

/// Reads a sheet. `stated` is the layout, if the user gave one.
pub(super) fn read(
    bowling: &Bowling,
    file: impl Read,
    stated: Option<&Layout>,
) -> Result<Contents, Error> {
    let whole = lines::read_all(file)?;
    let separator = choose_separator(bowling, &whole, stated);
    let contents = read_with_separator(bowling, &whole, stated, separator)?;
    if contents.rows.is_empty() {
        return Err(Error::Input("there are no games in the file".into()));
    }
    Ok(contents)
}

/// Tries each separator on the first rows. The best is one that finds a header, then the one that
/// scores the most rows, and then the one that is in the most lines.
fn choose_separator(bowling: &Bowling, whole: &str, stated: Option<&Layout>) -> char {
    let sample =
        whole.match_indices('\n').nth(SAMPLE_ROWS).map_or(whole, |(end, _)| &whole[..=end]);
    let quality = |&separator: &char| {
        let contents = read_with_separator(bowling, sample, stated, separator).unwrap_or_default();
        let fit: usize = contents.rows.iter().map(|row| row.reading.fit()).sum();
        let lines = sample.lines().filter(|line| line.contains(separator)).count();
        (contents.has_header, fit, lines)
    };
    ['|', '\t', ';', ','].into_iter().max_by_key(quality).unwrap_or(',')
}

fn read_with_separator(
    bowling: &Bowling,
    text: &str,
    stated: Option<&Layout>,
    separator: char,
) -> Result<Contents, Error> {
    let mut reader = SheetReader { bowling, stated, contents: Contents::default() };
    reader.read(records::read(text, separator)?);
    Ok(reader.contents)
}

/// Whether a row's numbers are 1, 2, 3 and so on, as in a header whose words are not known.
fn counts_from_one(record: &Record) -> bool {
    let numbers = || record.cells().filter_map(records::number);
    numbers().count() > 1 && numbers().zip(1..).all(|(number, expected)| number == expected)
}

/// The row's cells of one kind as one text, such as a first name and a last name.
fn joined_cells(record: &Record, layout: &Layout, kind: Column) -> String {
    let cells = layout.all(kind).map(|column| record.cell(column));
    text::joined(cells.filter(|cell| !cell.is_empty()), " ")
}

struct SheetReader<'a> {
    bowling: &'a Bowling,
    stated: Option<&'a Layout>,
    contents: Contents,
}

impl SheetReader<'_> {
    fn read(&mut self, records: Vec<Record>) {
        let sections = Section::split(self.bowling, records);
        self.contents.has_header = sections.len() > 1;
        for (index, section) in sections.iter().enumerate() {
            self.read_section(section, sections.get(index + 1));
        }
        if !self.contents.has_header && self.stated.is_none() && self.contents.columns.is_empty() {
            let line = self.contents.rows.first().map_or(1, |row| row.line);
            self.note(line, "no header was found; --columns can say what each column holds".into());
        }
    }

    fn read_section(&mut self, section: &Section, next: Option<&Section>) {
        let header = section.header.as_ref();
        if let Some(header) = header
            && section.records.is_empty()
        {
            return self.leave_out(header.line, header.cells.iter().map(String::as_str), "a title");
        }
        let choice =
            LayoutChoice::new(self.bowling, self.candidates(section, next), section.sample());
        let first_row = self.contents.rows.len();
        let mut is_announced = false;
        for (index, record) in section.records.iter().enumerate() {
            let (layout, reading) = choice.read(record);
            let is_scored = reading.is_scored();
            let is_at_the_top = self.contents.rows.len() == first_row;
            let looks_like_a_title = || match (header, next) {
                // Above the first header.
                (None, Some(_)) => self.balls_in(record) < self.bowling.rules.frames,
                // In a sheet with no header.
                (None, None) => is_at_the_top && self.balls_in(record) == 0,
                // Between two headers, a title is one cell just above the second.
                (Some(_), Some(_)) => record.width() == 1 && index + 1 == section.records.len(),
                // Under the last header.
                (Some(_), None) => false,
            };
            // Under a header, a row that begins with a name is a bowler's, whatever its numbers.
            let may_be_a_header = is_at_the_top && (header.is_none() || record.cell(0).is_empty());
            if !is_scored && self.is_a_comment(record) {
                continue;
            } else if !is_scored && looks_like_a_title() {
                self.leave_out(record.line, record.cells(), "a title");
            } else if may_be_a_header && !reading.has_balls && counts_from_one(record) {
                self.leave_out(record.line, record.cells(), "a header");
            } else {
                if is_scored
                    && !is_announced
                    && let Some(layout) = &layout
                {
                    self.announce(header, layout, record);
                    is_announced = true;
                }
                self.add_row(header, layout.as_deref(), record, reading);
            }
        }
    }

    /// The layouts that the section could have.
    fn candidates(&self, section: &Section, next: Option<&Section>) -> Vec<Candidate> {
        // Rows above the first header may belong under it, and have been moved by sorting the
        // sheet.
        let headed = if section.header.is_none() { next.unwrap_or(section) } else { section };
        let layouts = match &headed.header {
            Some(header) => header.layouts(self.bowling, headed.sample()),
            None => Vec::new(),
        };
        if let Some(stated) = self.stated {
            // The header's own layout is better if it agrees, since it knows the order of the
            // balls.
            let same = layouts.into_iter().find(|layout| layout.columns == stated.columns);
            return vec![Candidate::Fixed(same.unwrap_or_else(|| stated.clone()))];
        }
        let mut candidates: Vec<_> = layouts.into_iter().map(Candidate::Fixed).collect();
        if section.header.is_none() {
            // Above a header, a row such as `Basis,200` is not a bowler's score.
            let guesses = Guess::all().filter(|guess| next.is_none() || !guess.is_of_scores());
            candidates.extend(guesses.map(Candidate::Guessed));
        }
        candidates
    }

    /// How many balls the cells after the first could be.
    fn balls_in(&self, record: &Record) -> usize {
        let cells = record.cells().skip(1).filter(|cell| !records::is_date(cell));
        cells.map(|cell| balls::count(self.bowling, cell)).sum()
    }

    /// A team may be called `#1 Pins`, so a row that holds a game is not a comment.
    fn is_a_comment(&self, record: &Record) -> bool {
        let most_balls =
            if record.cell(0).starts_with("# ") { self.bowling.rules.frames } else { 1 };
        record.cell(0).starts_with('#') && self.balls_in(record) < most_balls
    }

    /// `layout` is nothing if none fits the row. Its first cell is then taken for the name.
    fn add_row(
        &mut self,
        header: Option<&Header>,
        layout: Option<&Layout>,
        record: &Record,
        mut reading: Reading,
    ) {
        let (name, date) = match layout {
            Some(layout) => (
                joined_cells(record, layout, Column::Name),
                joined_cells(record, layout, Column::Date),
            ),
            None => (record.cell(0).to_owned(), String::new()),
        };
        if !reading.has_balls && sums::is_name_of_sums(&name) {
            return self.leave_out(record.line, record.cells(), "a row of sums");
        }
        if let Some(header) = header
            && layout.is_none()
        {
            reading = Reading::refusal(format!(
                "the header on line {} does not say which are a bowler's whole games; use --columns",
                header.line
            ));
        } else if name.is_empty() {
            reading = Reading::refusal("the row names no bowler".into());
        } else if let Err(error) =
            limits::check("characters in a name", name.chars().count(), limits::NAME_CHARS)
        {
            reading = Reading::refusal(error.to_string());
        }
        let name = if reading.is_scored() { name } else { text::excerpt(&name) };
        self.contents.rows.push(Row { line: record.line, name, date, reading });
    }

    fn leave_out<'c>(&mut self, line: u64, cells: impl Iterator<Item = &'c str>, what: &str) {
        let cells = text::excerpt(&text::joined(cells.filter(|cell| !cell.is_empty()), ", "));
        self.note(line, format!("`{cells}` is read as {what}, and left out"));
    }

    /// Says how the columns are read, unless that was said already.
    fn announce(&mut self, header: Option<&Header>, layout: &Layout, record: &Record) {
        let columns = layout.to_string();
        if self.contents.columns.last() == Some(&columns) {
            return;
        }
        let mut note = format!("the columns are read as --columns '{columns}'");
        let heading = |column| header?.cells.get(column).filter(|cell: &&String| !cell.is_empty());
        let skipped = text::joined(layout.all(Column::Skip).filter_map(heading), ", ");
        if !skipped.is_empty() {
            note += &format!(", which skips {}", text::excerpt(&skipped));
        }
        self.note(header.map_or(record.line, |header| header.line), note);
        self.contents.columns.push(columns);
    }

    fn note(&mut self, line: u64, text: String) {
        self.contents.notes.push(BadRow { line, name: String::new(), error: text });
    }
}
