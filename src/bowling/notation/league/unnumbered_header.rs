//! Where the games are, under a header that counts no frames or balls. Headings such as `Pins` can
//! mean several things, so the cells have a say.

use std::collections::HashSet;

use super::balls;
use super::header::Header;
use super::header_layouts::Games;
use super::heading::Heading;
use super::layout::{Column, Place};
use super::records::{self, Record};
use crate::Bowling;

/// No more columns than this are taken for games on the strength of their sum.
const MAX_UNNAMED_GAMES: usize = 8;

impl Header {
    pub fn unnumbered_games(&self, bowling: &Bowling, rows: &[Record]) -> Vec<Games> {
        let frames = bowling.rules.frames;
        let games = |kind, columns: &[usize]| (kind, Place::evenly(columns, frames));
        let lines = self.lines(bowling, rows);
        let scores = self.scores(rows);
        // Headings in another language may be those of frames or of balls.
        let unknown: Vec<usize> = self.all(Heading::Unknown).collect();
        let run = unknown.chunk_by(|a, b| a + 1 == *b).find(|run| run.len() >= frames);
        match (lines.len(), run) {
            (1, _) => vec![games(Column::Line, &lines)],
            (2.., _) => vec![games(Column::Score, &lines)],
            _ if self.repeats_a_game() => Vec::new(),
            _ if !scores.is_empty() => vec![games(Column::Score, &scores)],
            (_, Some(run)) => vec![games(Column::Line, run), games(Column::Box, run)],
            // A total beside a count of games, or a frame's number, is not one game's.
            _ if self.has(Heading::Count) => Vec::new(),
            _ => vec![(Column::Line, Vec::new())],
        }
    }

    /// The columns that each hold the balls of a game.
    fn lines(&self, bowling: &Bowling, rows: &[Record]) -> Vec<usize> {
        let frames = bowling.rules.frames;
        let with_lines = |headings: &[Heading]| -> Vec<usize> {
            let is_line =
                |cell: &str| balls::count(bowling, cell) >= frames && !records::is_date(cell);
            let holds_lines = |&column: &usize| rows.iter().any(|row| is_line(row.cell(column)));
            let columns = 0..self.headings.len();
            columns
                .filter(|&column| headings.contains(&self.headings[column]))
                .filter(holds_lines)
                .collect()
        };
        let mut lines = with_lines(&[Heading::Line, Heading::Total, Heading::Game]);
        if !lines.is_empty() {
            // `Line 2` may follow `Line`.
            lines.extend(with_lines(&[Heading::Score]));
            lines.sort();
            return lines;
        } else if self.has(Heading::Score) {
            return Vec::new();
        }
        // Balls with commas between them run on from the last column.
        let last = self.headings.len() - 1;
        let runs_on = rows.iter().any(|row| row.width() >= last + frames);
        match runs_on.then_some(last).or_else(|| self.all(Heading::Line).next()) {
            Some(column) => vec![column],
            None => with_lines(&[Heading::Unknown]),
        }
    }

    /// The columns that each hold the score of one of several games.
    fn scores(&self, rows: &[Record]) -> Vec<usize> {
        let totals: Vec<usize> = self.all(Heading::Total).collect();
        let is_like_the_first = |&column: &usize| self.cells[column] == self.cells[totals[0]];
        let alike: Vec<usize> = totals.iter().copied().filter(is_like_the_first).collect();
        if self.has(Heading::Score) {
            self.all(Heading::Score).collect()
        } else if alike.len() > 1 {
            alike
        } else {
            self.totals(Column::Score)
                .find_map(|total| self.parts_of(total, rows))
                .unwrap_or_default()
        }
    }

    /// The columns just before `total`, if they add up to it in most rows, whatever they are called.
    fn parts_of(&self, total: usize, rows: &[Record]) -> Option<Vec<usize>> {
        let number = |row: &Record, column| records::number(row.cell(column)).map(u64::from);
        let may_be_a_game = |&column: &usize| {
            matches!(self.headings[column], Heading::Unknown | Heading::Blank | Heading::Name)
                && rows.iter().any(|row| number(row, column).is_some())
        };
        let end = (0..total).rfind(|&column| self.headings[column] != Heading::Figure)? + 1;
        let first = (0..end).rev().take_while(may_be_a_game).take(MAX_UNNAMED_GAMES).last()?;
        (first..end - 1).map(|first| Vec::from_iter(first..end)).find(|parts| {
            let sum = |row: &Record| parts.iter().filter_map(|&column| number(row, column)).sum();
            2 * rows.iter().filter(|row| number(row, total) == Some(sum(row))).count() >= rows.len()
        })
    }

    /// `G1,G2,G1,G2` may be two nights, or the same games again with a handicap.
    fn repeats_a_game(&self) -> bool {
        let mut seen = HashSet::new();
        !self.all(Heading::Score).all(|column| seen.insert(&self.cells[column]))
    }
}
