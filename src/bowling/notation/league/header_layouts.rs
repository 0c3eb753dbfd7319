//! Lists the layouts that a header allows: first where the games may be, and then, for each of
//! those, which columns are the name and the total.

use super::header::{Header, Numbered};
use super::heading::Heading;
use super::layout::{BallColumn, Column, Layout};
use super::records::{self, Record};
use crate::Bowling;
use crate::roles::MAX_LOOK_AHEAD;

/// No more columns than this are tried as the total.
const MAX_TOTALS: usize = 4;

/// Where the games may be: the kind of their columns, and the columns.
pub(super) type Games = (Column, Vec<BallColumn>);

impl Header {
    /// Each way to read the columns, the likeliest first. `rows` are the first under the header.
    pub fn layouts(&self, bowling: &Bowling, rows: &[Record]) -> Vec<Layout> {
        let frames = bowling.rules.frames;
        let ways =
            self.numbered_games(frames).unwrap_or_else(|| self.unnumbered_games(bowling, rows));
        let mut layouts = Vec::new();
        for (kind, ball_columns) in ways {
            let Some(columns) = self.columns(kind, &ball_columns, rows) else { continue };
            let balls = if kind.holds_balls() { ball_columns } else { Vec::new() };
            let layout = Layout { columns, balls };
            let is_free = |&column: &usize| layout.columns[column] == Column::Skip;
            let totals: Vec<_> = self.totals(kind).filter(is_free).take(MAX_TOTALS).collect();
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

    /// The columns that may be the total of this `kind` of games.
    pub fn totals(&self, kind: Column) -> impl Iterator<Item = usize> {
        self.all(match kind {
            _ if self.has(Heading::Scratch) => Heading::Scratch,
            Column::Score if self.has(Heading::Series) => Heading::Series,
            _ => Heading::Total,
        })
    }

    /// What each column holds, apart from the total. It is nothing if it is unclear whose games a
    /// row holds.
    fn columns(
        &self,
        kind: Column,
        ball_columns: &[BallColumn],
        rows: &[Record],
    ) -> Option<Vec<Column>> {
        let mut columns = vec![Column::Skip; self.headings.len()];
        for column in self.all(Heading::Date) {
            columns[column] = Column::Date;
        }
        if let Some(game) = self.all(Heading::Game).last() {
            columns[game] = Column::Game;
        }
        let games = ball_columns.iter().map(|each| each.column).min();
        let games = games.or_else(|| self.totals(kind).next())?;
        let names = self.names(games, rows);
        // With names on both sides of a game, the row is two bowlers'.
        let is_one_bowlers =
            names.iter().all(|&name| name < games) || names.iter().all(|&name| name > games);
        for column in names {
            columns[column] = Column::Name;
        }
        for ball_column in ball_columns {
            columns[ball_column.column] = kind;
        }
        (is_one_bowlers && columns.contains(&Column::Name)).then_some(columns)
    }

    /// The columns of names. `games` is the first column of the games.
    fn names(&self, games: usize, rows: &[Record]) -> Vec<usize> {
        let mut names =
            Vec::from_iter(self.all(Heading::Name).chain(self.all(Heading::NumberedName)));
        // `Player #` and `Last` may head numbers.
        let holds_numbers = |&column: &usize| {
            rows.first().is_some_and(|row| records::number(row.cell(column)).is_some())
        };
        if !names.iter().all(holds_numbers) {
            names.retain(|column| !holds_numbers(column));
        } else if names.is_empty() {
            // No heading says so, but perhaps only one column before the games could hold them.
            let may_be_names = |&column: &usize| {
                matches!(self.headings[column], Heading::Unknown | Heading::Blank | Heading::Team)
            };
            names.extend((0..games).filter(may_be_names));
            if names.len() > 1 {
                names.clear();
            }
        }
        names
    }

    /// The games, if the headings count their frames or balls.
    fn numbered_games(&self, frames: usize) -> Option<Vec<Games>> {
        let numbered = self.numbered();
        let (first, last) = (self.headings[numbered.first()?.column], numbered.last()?.number);
        let mut columns: Vec<usize> = numbered.iter().map(|heading| heading.column).collect();
        let in_its_frame = |heading: &Numbered| BallColumn {
            column: heading.column,
            frame: heading.number.min(frames),
        };
        let by_frame: Vec<BallColumn> = numbered.iter().map(in_its_frame).collect();
        let evenly = |kind, columns: &[usize]| (kind, BallColumn::evenly(columns, frames));
        Some(match first {
            // `1,2,3`: too few to be frames, so they are games.
            Heading::Number(_) if last < frames && self.counts_from_one() => {
                vec![evenly(Column::Score, &columns)]
            }
            _ if columns.len() < frames => return None,
            Heading::Box(..) => vec![(Column::Box, self.with_extra_balls(by_frame))],
            Heading::Frame(_) | Heading::Number(_) if last <= frames + MAX_LOOK_AHEAD => {
                let ball_columns = self.merged_frames(frames).unwrap_or(by_frame);
                vec![(Column::Frame, self.with_extra_balls(ball_columns))]
            }
            // `Ball 1,Ball 2,Ball 1,Ball 2`
            _ if columns.len() > last => {
                columns.sort();
                vec![evenly(Column::Box, &columns)]
            }
            // `Ball 1,Ball 2,Ball 3`: a strike may or may not leave a gap.
            _ => vec![evenly(Column::Ball, &columns), evenly(Column::Box, &columns)],
        })
    }

    fn with_extra_balls(&self, mut ball_columns: Vec<BallColumn>) -> Vec<BallColumn> {
        let Some(&last) = ball_columns.last() else { return ball_columns };
        let is_extra = |&column: &usize| self.headings.get(column) == Some(&Heading::Extra);
        let extra = (last.column + 1..).take_while(is_extra);
        ball_columns.extend(extra.map(|column| BallColumn { column, ..last }));
        ball_columns
    }
}
