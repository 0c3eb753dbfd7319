//! The layouts that a header allows.

use super::balls;
use super::header::{Header, Numbered};
use super::heading::Heading;
use super::layout::{Column, Layout, Place};
use super::records::{self, Record};
use crate::Bowling;
use crate::roles::MOST_AHEAD;

/// No more columns than this are tried as the total.
const MOST_TOTALS: usize = 4;

/// Where the games may be: the kind of their columns, and the columns.
type Games = (Column, Vec<Place>);

impl Header {
    /// Each way to read the columns, the likeliest first. `rows` are the first under the header.
    pub fn layouts(&self, bowling: &Bowling, rows: &[Record]) -> Vec<Layout> {
        let frames = bowling.rules.frames;
        let mut ways =
            self.numbered_games(frames).unwrap_or_else(|| self.other_games(bowling, rows));
        if ways.is_empty() && self.totals().next().is_some() {
            ways.push((Column::Line, Vec::new()));
        }
        let mut layouts = Vec::new();
        for (kind, places) in ways {
            let Some(columns) = self.columns(kind, &places) else { continue };
            let balls = if kind.holds_balls() { places } else { Vec::new() };
            let layout = Layout { columns, balls };
            let is_free = |&column: &usize| layout.columns[column] == Column::Skip;
            let totals: Vec<_> = self.totals().filter(is_free).take(MOST_TOTALS).collect();
            for &total in &totals {
                let mut with_total = layout.clone();
                with_total.columns[total] = Column::Total;
                layouts.push(with_total);
            }
            if totals.is_empty() {
                layouts.push(layout);
            }
        }
        layouts
    }

    fn totals(&self) -> impl Iterator<Item = usize> {
        self.all(if self.has(Heading::Scratch) { Heading::Scratch } else { Heading::Total })
    }

    /// Every column but the total, if there is one for the names.
    fn columns(&self, kind: Column, places: &[Place]) -> Option<Vec<Column>> {
        let mut columns = vec![Column::Skip; self.headings.len()];
        self.all(Heading::Date).for_each(|column| columns[column] = Column::Date);
        self.all(Heading::Name).for_each(|column| columns[column] = Column::Name);
        if let Some(game) = self.all(Heading::Game).last() {
            columns[game] = Column::Game;
        }
        places.iter().for_each(|place| columns[place.column] = kind);
        if !self.has(Heading::Name) {
            // The names are then in the only column before the games that could hold them.
            let games = places.iter().map(|place| place.column).chain(self.totals()).min()?;
            let may_be_names = |&column: &usize| {
                matches!(self.headings[column], Heading::Unknown | Heading::Blank | Heading::Team)
            };
            let [names] = (0..games).filter(may_be_names).collect::<Vec<_>>()[..] else {
                return None;
            };
            columns[names] = Column::Name;
        }
        Some(columns)
    }

    /// The games, if the headings count their frames or balls.
    fn numbered_games(&self, frames: usize) -> Option<Vec<Games>> {
        let numbered = self.numbered();
        let (first, last) = (self.headings[numbered.first()?.column], numbered.last()?.number);
        let mut columns: Vec<usize> = numbered.iter().map(|heading| heading.column).collect();
        let place = |heading: &Numbered| Place {
            column: heading.column,
            frame: heading.number.min(frames),
        };
        let by_frame: Vec<Place> = numbered.iter().map(place).collect();
        let evenly = |kind, columns: &[usize]| (kind, Place::evenly(columns, frames));
        Some(match first {
            Heading::Number(_) if last < frames && self.counts_from_one() => {
                vec![evenly(Column::Score, &columns)]
            }
            _ if columns.len() < frames => return None,
            Heading::Box(..) => vec![(Column::Box, self.with_extra_balls(by_frame))],
            Heading::Frame(_) | Heading::Number(_) if last <= frames + MOST_AHEAD => {
                let places = self.merged_frames(frames).unwrap_or(by_frame);
                vec![(Column::Frame, self.with_extra_balls(places))]
            }
            // `Ball 1,Ball 2,Ball 1,Ball 2`
            _ if columns.len() > last => {
                columns.sort();
                vec![evenly(Column::Box, &columns)]
            }
            _ => vec![evenly(Column::Ball, &columns), evenly(Column::Box, &columns)],
        })
    }

    fn with_extra_balls(&self, mut places: Vec<Place>) -> Vec<Place> {
        let Some(&last) = places.last() else { return places };
        let is_extra = |&column: &usize| self.headings.get(column) == Some(&Heading::Extra);
        let extra = (last.column + 1..).take_while(is_extra);
        places.extend(extra.map(|column| Place { column, ..last }));
        places
    }

    /// The games, where headings such as `Pins` leave it to the cells to show what they hold.
    fn other_games(&self, bowling: &Bowling, rows: &[Record]) -> Vec<Games> {
        let frames = bowling.rules.frames;
        let evenly = |kind, columns: &[usize]| (kind, Place::evenly(columns, frames));
        let with_lines = |headings: &[Heading]| -> Vec<usize> {
            let is_line =
                |cell: &str| balls::count(bowling, cell) >= frames && !records::is_date(cell);
            let holds_lines = |&column: &usize| rows.iter().any(|row| is_line(row.cell(column)));
            headings.iter().flat_map(|&heading| self.all(heading)).filter(holds_lines).collect()
        };
        let scores: Vec<usize> = self.all(Heading::Score).collect();
        let mut lines = with_lines(&[Heading::Line, Heading::Total, Heading::Game]);
        if lines.is_empty() && !scores.is_empty() {
            return vec![evenly(Column::Score, &scores)];
        } else if lines.is_empty() {
            // Balls with commas between them run on from the last column.
            let last = self.headings.len() - 1;
            let runs_on = rows.iter().any(|row| row.width() >= last + frames);
            lines.extend(runs_on.then_some(last).or_else(|| self.all(Heading::Line).next()));
        }
        if lines.is_empty() {
            lines = with_lines(&[Heading::Unknown]);
        }
        // Headings in another language may be those of frames or of balls.
        let unknown: Vec<usize> = self.all(Heading::Unknown).collect();
        let run = unknown.chunk_by(|a, b| a + 1 == *b).find(|run| run.len() >= frames);
        match (lines.len(), run) {
            (0, None) => Vec::new(),
            (0, Some(run)) => vec![evenly(Column::Line, run), evenly(Column::Box, run)],
            (1, _) => vec![evenly(Column::Line, &lines)],
            _ => vec![evenly(Column::Score, &lines)],
        }
    }
}
