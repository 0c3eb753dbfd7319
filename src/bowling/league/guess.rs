//! The layouts that a row without a header may have: a name, perhaps a date and the game's number,
//! the balls, and perhaps the total.

use super::balls;
use super::layout::{Column, Layout};
use super::records::{self, Record};
use crate::Bowling;

/// One guess, for a whole sheet. Its rows differ in length, so each has a layout of its own.
#[derive(Clone, Copy)]
pub(super) struct Guess {
    kind: Column,
    has_number: bool,
    has_total: bool,
}

impl Guess {
    /// Every guess, the plainest first.
    pub fn all() -> impl Iterator<Item = Self> {
        let extras = [(false, false), (true, false), (false, true), (true, true)];
        [Column::Line, Column::Box, Column::Ball, Column::Score].into_iter().flat_map(move |kind| {
            extras.map(|(has_number, has_total)| Self { kind, has_number, has_total })
        })
    }

    pub fn is_of_scores(self) -> bool {
        self.kind == Column::Score
    }

    /// The row's layout by this guess, unless its cells rule the guess out.
    pub fn layout(self, bowling: &Bowling, record: &Record) -> Option<Layout> {
        let (frames, width) = (bowling.rules.frames, record.width());
        let mut columns = Vec::with_capacity(width);
        let mut take_if = |kind, test: &dyn Fn(&str) -> bool| {
            if columns.len() + 1 < width && test(record.cell(columns.len())) {
                columns.push(kind);
            }
        };
        take_if(Column::Date, &records::is_date);
        take_if(Column::Name, &|_| true);
        take_if(Column::Date, &records::is_date);
        take_if(Column::Game, &|cell| self.has_number && records::number(cell).is_some());

        // What could be a ball is never taken for a score.
        let score = |column| {
            records::number(record.cell(column)).filter(|&score| score > bowling.rules.full.into())
        };
        let total = score(width - 1).filter(|_| self.has_total && columns.len() + 1 < width);
        let games = columns.len()..width - usize::from(total.is_some());
        let fits = match self.kind {
            Column::Box | Column::Ball => games.len() + 1 >= 2 * frames,
            Column::Score if games.clone().all(|column| score(column).is_some()) => {
                // Frames are numbers too, but seldom so few, and not in hundreds.
                let scores = || games.clone().filter_map(score);
                let is_series =
                    |total| games.len() > 1 && scores().map(u64::from).sum::<u64>() == total;
                let is_few =
                    games.len() <= frames / 2 || scores().filter(|&s| s >= 100).count() > 1;
                is_few && total.map(u64::from).is_none_or(is_series)
            }
            Column::Score => {
                let is_line = |column| balls::count(bowling, record.cell(column)) >= frames.max(7);
                games.len() > 1 && games.clone().all(is_line)
            }
            _ => true,
        };
        columns.resize(games.end, self.kind);
        columns.extend(total.map(|_| Column::Total));
        (fits && columns.contains(&Column::Name)).then(|| Layout::new(columns, frames))
    }
}
