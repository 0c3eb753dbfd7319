//! Reads a whole sheet: finds its headers, and reads the rows under each.

use std::io::Read;

use bowling::Bowling;
use kernel::{Error, lines, text};

use super::choice::{self, SAMPLE_ROWS};
use super::content::Content;
use super::games::{Fit, Game, GameReader};
use super::header::{self, Header};
use super::heading::Heading;
use super::layout::{Column, Layout};
use super::records::Record;
use super::{League, separator, with_header, without_header};

/// The rows under one header. Sheets that were pasted together have several.
#[derive(Default)]
struct Section {
    header: Option<Header>,
    rows: Vec<Record>,
}

/// A sheet's games. `stated` is the layout, if the user gave one. How the sheet was read is noted
/// in `league`.
pub(super) fn read(
    bowling: &Bowling,
    file: impl Read,
    stated: Option<&Layout>,
    league: &mut League,
) -> Result<Vec<Game>, Error> {
    let rows = separator::rows(bowling, &lines::read_all(file)?)?;
    let mut sections = sections(bowling, rows, league);
    // Sorting a sheet can move some of its games above the header, or all of them.
    let mut above = if sections.len() > 1 { sections.remove(0).rows } else { Vec::new() };
    if let [only] = &mut sections[..]
        && only.rows.is_empty()
    {
        only.rows.append(&mut above);
    }
    let mut games = Vec::new();
    for Section { header, rows } in sections.iter().filter(|section| !section.rows.is_empty()) {
        let line = header.as_ref().map_or(rows[0].line, |header| header.record.line);
        let layout = layout(bowling, header.as_ref(), rows, stated);
        let layout = &layout.map_err(|error| error.at(format!("line {line}")))?;
        let reader = GameReader { bowling, layout, header: header.as_ref().map(|h| &h.record) };
        league.note_columns(line, layout, reader.header);
        for row in above.drain(..) {
            match games_above_the_header(&reader, &row, rows[0].width()) {
                Some(found) => games.extend(found),
                None => league.leave_out(&row, "a title"),
            }
        }
        for row in rows {
            if let Some(what) = reader.reason_to_leave_out(row) {
                league.leave_out(row, what);
            }
        }
        games.extend(reader.read(rows));
    }
    if games.is_empty() {
        return Err(Error::Input("there are no games in the file".into()));
    }
    Ok(games)
}

/// The games in a row that is like those below the header, and not like `Season,2026`.
fn games_above_the_header(reader: &GameReader, row: &Record, width: usize) -> Option<Vec<Game>> {
    let games = reader.read(std::slice::from_ref(row));
    let is_whole = row.width() == width && games.iter().all(|game| game.fit >= Fit::Legal);
    let has_a_line = row.cells().any(|cell| Content::of(reader.bowling, cell) == Content::Line);
    let is_labelled = Heading::read(row.cell(0)) != Heading::Unknown;
    (!games.is_empty() && !is_labelled && (is_whole || has_a_line)).then_some(games)
}

fn layout(
    bowling: &Bowling,
    header: Option<&Header>,
    rows: &[Record],
    stated: Option<&Layout>,
) -> Result<Layout, Error> {
    let width = rows.iter().chain(header.map(|h| &h.record)).map(Record::width).max().unwrap_or(0);
    let contents = Content::of_columns(bowling, &rows[..rows.len().min(SAMPLE_ROWS)], width);
    let mut layouts = match header {
        Some(header) => with_header::layouts(header, &contents, bowling.frames()),
        None => without_header::layouts(&contents, bowling.frames()),
    };
    // A row that has a frame's number is not a whole game.
    layouts.retain(|each| each.spans_rows(bowling.frames()) || !each.has(Column::FrameNumber));
    let header = header.map(|header| &header.record);
    let Some(stated) = stated else {
        let read =
            |layout: &Layout, rows: &[Record]| GameReader { bowling, layout, header }.read(rows);
        return choice::choose(layouts, rows, read);
    };
    if stated.kind == Column::Bowler && header.is_none() {
        return Err(Error::Input("a `bowler` column needs a name above it".into()));
    }
    // The header's own layout is better if it agrees, since it knows the order of the balls.
    Ok(layouts.iter().find(|own| own.columns == stated.columns).unwrap_or(stated).clone())
}

/// The first section has no header, and may be empty. Each of the others has one.
fn sections(bowling: &Bowling, rows: Vec<Record>, league: &mut League) -> Vec<Section> {
    let (mut sections, mut section) = (Vec::new(), Section::default());
    let last_width = rows.last().map_or(0, Record::width);
    let mut rows = rows.into_iter().peekable();
    while let Some(row) = rows.next() {
        let is_first = sections.is_empty() && section.rows.is_empty();
        let merged = rows.peek().and_then(|lower| header::merged(bowling, &row, lower));
        let next_width = rows.peek().map_or(0, Record::width);
        let width = if sections.is_empty() { next_width.max(last_width) } else { next_width };
        if merged.is_some() {
            rows.next();
        }
        if merged.is_some() || header::is_header(bowling, &row, width, is_first) {
            if let Some(header) = section.header.as_ref().filter(|_| section.rows.is_empty()) {
                league.leave_out(&header.record, "a title");
            }
            let header = Some(Header::new(merged.unwrap_or(row)));
            sections.push(std::mem::replace(&mut section, Section { header, rows: Vec::new() }));
        } else if is_first && !row.cells().any(|cell| Content::of(bowling, cell).is_play()) {
            league.leave_out(&row, "a title");
        } else {
            section.rows.push(row);
        }
    }
    sections.push(section);
    sections
}

impl League {
    fn leave_out(&mut self, row: &Record, what: &str) {
        let cells = text::excerpt(&text::joined(row.filled(), ", "));
        self.note(row.line, format!("`{cells}` is read as {what}, and left out"));
    }

    /// Says how the columns are read, unless that was said already.
    fn note_columns(&mut self, line: u64, layout: &Layout, header: Option<&Record>) {
        let columns = layout.to_string();
        if self.columns.last() == Some(&columns) {
            return;
        }
        let mut note = format!("the columns are read as --columns '{columns}'");
        let skipped = layout.all(Column::Skip).filter_map(|column| Some(header?.cell(column)));
        let skipped = text::joined(skipped.filter(|heading| !heading.is_empty()), ", ");
        if !skipped.is_empty() {
            note += &format!(", which skips {}", text::excerpt(&skipped));
        }
        self.note(line, note);
        self.columns.push(columns);
    }
}
