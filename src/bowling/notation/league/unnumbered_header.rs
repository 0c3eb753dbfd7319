//! Finds the games under a header that does not number its frames or balls. A heading such as
//! `Pins` can mean several things, so the cells under it are looked at too.

use std::collections::HashSet;

use super::balls;
use super::header::Header;
use super::header_layouts::Games;
use super::heading::Heading;
use super::layout::{BallColumn, Column};
use super::records::{self, Record};
use crate::Bowling;

/// No more columns than this are taken for games only because they add up to the total.
const MAX_UNNAMED_GAMES: usize = 8;

impl Header {
    pub fn unnumbered_games(&self, bowling: &Bowling, rows: &[Record]) -> Vec<Games> {
        let frames = bowling.rules.frames;
        let games = |kind, columns: &[usize]| (kind, BallColumn::evenly(columns, frames));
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
            // The sheet has no balls, only a total for each row.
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
        if rows.iter().any(|row| row.width() >= last + frames) {
            return vec![last];
        }
        match self.all(Heading::Line).next() {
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
                .find_map(|total| self.columns_summing_to(total, rows))
                .unwrap_or_default()
        }
    }

    /// The columns just before `total`, if they add up to it in half the rows or more.
    fn columns_summing_to(&self, total: usize, rows: &[Record]) -> Option<Vec<usize>> {
        let number = |row: &Record, column| records::number(row.cell(column)).map(u64::from);
        let may_be_a_game = |&column: &usize| {
            matches!(self.headings[column], Heading::Unknown | Heading::Blank | Heading::Name)
                && rows.iter().any(|row| number(row, column).is_some())
        };
        let end = (0..total).rfind(|&column| self.headings[column] != Heading::OtherNumber)? + 1;
        let first = (0..end).rev().take_while(may_be_a_game).take(MAX_UNNAMED_GAMES).last()?;
        // Try the longest run of columns first, and none shorter than two.
        for start in first..end - 1 {
            let sum = |row: &Record| (start..end).filter_map(|column| number(row, column)).sum();
            let agreeing = rows.iter().filter(|row| number(row, total) == Some(sum(row))).count();
            if 2 * agreeing >= rows.len() {
                return Some(Vec::from_iter(start..end));
            }
        }
        None
    }

    /// `G1,G2,G1,G2` may be two nights, or the same games again with a handicap.
    fn repeats_a_game(&self) -> bool {
        let mut seen = HashSet::new();
        !self.all(Heading::Score).all(|column| seen.insert(&self.cells[column]))
    }
}
