//! A league's sheet, as a spreadsheet saves it: titles, headers, games, and rows of sums.

use std::io::Read;

use super::BadRow;
use super::balls;
use super::choice::{Candidate, Choice};
use super::guess::Guess;
use super::header::Header;
use super::layout::{Column, Layout};
use super::records::{self, Record};
use super::row::Reading;
use super::sums;
use crate::Bowling;
use kernel::{Error, limits, lines, text};

/// How many rows are read to choose the separator and the layout.
const SAMPLE: usize = 200;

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

/// The rows under one header, or above the first.
struct Section {
    header: Option<Header>,
    records: Vec<Record>,
}

/// Reads a sheet. `stated` is the layout, if the user gave one.
pub(super) fn read(
    bowling: &Bowling,
    file: impl Read,
    stated: Option<&Layout>,
) -> Result<Contents, Error> {
    let whole = lines::read_all(file)?;
    let read = |text: &str, separator| {
        let mut reader = Reader { bowling, stated, contents: Contents::default() };
        reader.read(records::read(text, separator)?);
        Ok::<_, Error>(reader.contents)
    };
    let head = whole.match_indices('\n').nth(SAMPLE).map_or(&*whole, |(end, _)| &whole[..=end]);
    let quality = |&separator: &char| {
        let contents = read(head, separator).unwrap_or_default();
        let merit: usize = contents.rows.iter().map(|row| row.reading.merit()).sum();
        (contents.has_header, merit, head.lines().filter(|line| line.contains(separator)).count())
    };
    let separator = ['|', '\t', ';', ','].into_iter().max_by_key(quality).unwrap_or(',');
    let contents = read(&whole, separator)?;
    if contents.rows.is_empty() {
        return Err(Error::Input("there are no games in the file".into()));
    }
    Ok(contents)
}

fn sections(bowling: &Bowling, records: Vec<Record>) -> Vec<Section> {
    let mut sections = Vec::new();
    let mut section = Section { header: None, records: Vec::new() };
    let mut records = records.into_iter().peekable();
    while let Some(record) = records.next() {
        let of_two = records.peek().and_then(|next| Header::read_two_rows(bowling, &record, next));
        if of_two.is_some() {
            records.next();
        }
        match of_two.or_else(|| Header::read(bowling, &record)) {
            None => section.records.push(record),
            header => {
                let next = Section { header, records: Vec::new() };
                sections.push(std::mem::replace(&mut section, next));
            }
        }
    }
    sections.push(section);
    sections
}

/// Whether a row's numbers are 1, 2, 3 and so on, as in a header whose words are not known.
fn counts_from_one(record: &Record) -> bool {
    let numbers = || record.cells().filter_map(records::number);
    numbers().count() > 1 && numbers().zip(1..).all(|(number, place)| number == place)
}

struct Reader<'a> {
    bowling: &'a Bowling,
    stated: Option<&'a Layout>,
    contents: Contents,
}

impl<'a> Reader<'a> {
    fn read(&mut self, records: Vec<Record>) {
        let sections = sections(self.bowling, records);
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
        if let Some(header) = section.header.as_ref().filter(|_| section.records.is_empty()) {
            return self.leave_out(header.line, header.cells.iter().map(String::as_str), "a title");
        }
        let choice = Choice::new(self.bowling, self.candidates(section, next), section.sample());
        let (first_row, mut is_announced) = (self.contents.rows.len(), false);
        for (place, record) in section.records.iter().enumerate() {
            let (layout, reading) = choice.read(record);
            let is_scored = reading.merit() > 0;
            let is_at_the_top = self.contents.rows.len() == first_row;
            let is_a_title = || match (&section.header, next) {
                (None, Some(_)) => self.balls_in(record) < self.bowling.rules.frames,
                (None, None) => is_at_the_top && self.balls_in(record) == 0,
                (Some(_), Some(_)) => record.width() == 1 && place + 1 == section.records.len(),
                (Some(_), None) => false,
            };
            // Under a header, a row that begins with a name is a bowler's, whatever its numbers.
            let may_be_a_header =
                is_at_the_top && (section.header.is_none() || record.cell(0).is_empty());
            if !is_scored && self.is_a_comment(record) {
                continue;
            } else if !is_scored && is_a_title() {
                self.leave_out(record.line, record.cells(), "a title");
            } else if may_be_a_header && !reading.has_balls && counts_from_one(record) {
                self.leave_out(record.line, record.cells(), "a header");
            } else {
                if is_scored && !std::mem::replace(&mut is_announced, true) {
                    self.announce(section.header.as_ref(), &layout, record);
                }
                self.add(section.header.as_ref(), &layout, record, reading);
            }
        }
    }

    fn candidates(&self, section: &Section, next: Option<&Section>) -> Vec<Candidate> {
        let of_header = |section: &Section| match &section.header {
            Some(header) => header.layouts(self.bowling, section.sample()),
            None => Vec::new(),
        };
        // Rows above the first header may have been sorted there.
        let layouts = of_header(next.filter(|_| section.header.is_none()).unwrap_or(section));
        if let Some(stated) = self.stated {
            // The header knows the order of its balls.
            let same = layouts.into_iter().find(|layout| layout.columns == stated.columns);
            return vec![Candidate::Stated(same.unwrap_or_else(|| stated.clone()))];
        }
        let mut candidates: Vec<_> = layouts.into_iter().map(Candidate::Stated).collect();
        if section.header.is_none() {
            // Above a header, `Basis,200` is no bowler's score.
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

    /// A team may be called `#1 Pins`, so a row that holds a game is no comment.
    fn is_a_comment(&self, record: &Record) -> bool {
        let most_balls =
            if record.cell(0).starts_with("# ") { self.bowling.rules.frames } else { 1 };
        record.cell(0).starts_with('#') && self.balls_in(record) < most_balls
    }

    fn add(
        &mut self,
        header: Option<&Header>,
        layout: &Layout,
        record: &Record,
        mut reading: Reading,
    ) {
        let joined = |kind| {
            let cells = layout.all(kind).map(|column| record.cell(column));
            text::joined(cells.filter(|cell| !cell.is_empty()), " ")
        };
        let name = joined(Column::Name);
        if !reading.has_balls && sums::is_name_of_sums(&name) {
            return self.leave_out(record.line, record.cells(), "a row of sums");
        }
        if let Some(header) = header.filter(|_| layout.columns == [Column::Name]) {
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
        let name = if reading.merit() > 0 { name } else { text::excerpt(&name) };
        self.contents.rows.push(Row {
            line: record.line,
            name,
            date: joined(Column::Date),
            reading,
        });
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

impl Section {
    fn sample(&self) -> &[Record] {
        &self.records[..self.records.len().min(SAMPLE)]
    }
}
