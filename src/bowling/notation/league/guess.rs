//! The layouts that a row without a header may have: a name, perhaps a date and the game's number,
//! the balls, and perhaps the total.

use super::balls;
use super::layout::{Column, Layout};
use super::records::{self, Record};
use super::sums;
use crate::Bowling;

/// In a row of scores, a number below this may be the game's number instead.
const LOWEST_LIKELY_SCORE: u32 = 30;

/// One guess, for a whole sheet. Its rows differ in length, so each has a layout of its own.
#[derive(Clone, Copy)]
pub(super) struct Guess {
    /// The kind of column that holds the games.
    kind: Column,
    has_game_number: bool,
    has_total: bool,
}

impl Guess {
    /// Every guess, the plainest first.
    pub fn all() -> impl Iterator<Item = Self> {
        let extras = [(false, false), (true, false), (false, true), (true, true)];
        [Column::Line, Column::Box, Column::Ball, Column::Score].into_iter().flat_map(move |kind| {
            extras.map(|(has_game_number, has_total)| Self { kind, has_game_number, has_total })
        })
    }

    pub fn is_of_scores(self) -> bool {
        self.kind == Column::Score
    }

    /// The row's layout by this guess, unless its cells rule the guess out.
    pub fn layout(self, bowling: &Bowling, record: &Record) -> Option<Layout> {
        let (frames, width) = (bowling.rules.frames, record.width());
        let mut columns = Vec::with_capacity(width);
        // The columns before the games. At least one cell is always left for those.
        let mut take_if = |kind, test: &dyn Fn(&str) -> bool| {
            if columns.len() + 1 < width && test(record.cell(columns.len())) {
                columns.push(kind);
            }
        };
        take_if(Column::Date, &records::is_date);
        take_if(Column::Name, &|_| true);
        take_if(Column::Date, &records::is_date);
        let is_a_games_number = |number| !self.is_of_scores() || number < LOWEST_LIKELY_SCORE;
        take_if(Column::Game, &|cell| {
            self.has_game_number && records::number(cell).is_some_and(is_a_games_number)
        });

        // What could be a ball is never taken for a score.
        let score = |column| {
            records::number(record.cell(column))
                .filter(|&score| score > bowling.rules.full_rack.into())
        };
        let total = score(width - 1).filter(|_| self.has_total && columns.len() + 1 < width);
        let end = if total.is_some() { width - 1 } else { width };
        let games = columns.len()..end;
        let fits = match self.kind {
            Column::Box | Column::Ball => games.len() + 1 >= 2 * frames,
            Column::Score => match games.clone().map(score).collect::<Option<Vec<_>>>() {
                Some(scores) => could_be_games(bowling, &scores, total),
                None => {
                    let is_line = |column| balls::is_a_line(bowling, record.cell(column));
                    games.len() > 1 && games.clone().all(is_line)
                }
            },
            _ => true,
        };
        columns.resize(games.end, self.kind);
        if total.is_some() {
            columns.push(Column::Total);
        }
        (fits && columns.contains(&Column::Name)).then(|| Layout::new(columns, frames))
    }
}

/// Whether numbers are the scores of games, perhaps with their `total`.
fn could_be_games(bowling: &Bowling, scores: &[u32], total: Option<u32>) -> bool {
    // Frames' scores are numbers too, but there are more of them, and only running totals reach
    // 100.
    let is_few = scores.len() <= bowling.rules.frames / 2;
    let is_large = scores.iter().filter(|&&score| score >= 100).count() > 1;
    let sum: u64 = scores.iter().copied().map(u64::from).sum();
    let look_like_games = is_few || (is_large && !sums::are_running_totals(scores));
    let is_series = |total| u64::from(total) == sum || total > bowling.machine.highest_total();
    look_like_games && total.is_none_or(|total| scores.len() > 1 && is_series(total))
}
