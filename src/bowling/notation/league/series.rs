//! Adds up each bowler's games: their series, their average and their handicap.

use std::collections::{HashMap, HashSet};
use std::io::Read;

use kernel::{Error, text};
use serde::Serialize;
use unicode_normalization::UnicodeNormalization;

use super::file::{self, Row};
use super::layout::Layout;
use crate::Bowling;

/// How a league gives extra pins to weaker bowlers: a percentage of the gap between their average
/// and a fixed score, the basis. The default is 90% with a basis of 200, which gives 45 pins a game
/// to a bowler who averages 150.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Handicap {
    pub(crate) percent: u16,
    pub(crate) basis: u16,
}

impl Default for Handicap {
    fn default() -> Self {
        Self::new(90, 200)
    }
}

impl Handicap {
    /// A handicap of `percent` of the gap up to `basis`.
    pub fn new(percent: u16, basis: u16) -> Self {
        Self { percent, basis }
    }

    /// The pins that a bowler with this average gets in each game. Fractions are dropped.
    pub fn for_average(self, average: u64) -> u64 {
        u64::from(self.basis).saturating_sub(average) * u64::from(self.percent) / 100
    }
}

/// What a league's sheet adds up to.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct League {
    /// The bowlers, in the order that they first appear.
    pub bowlers: Vec<Bowler>,
    /// The rows that could not be scored.
    pub bad_rows: Vec<BadRow>,
    /// The rows that may have been read otherwise than they were meant.
    pub warnings: Vec<BadRow>,
    /// How the columns were read, in the form that `--columns` takes. A file that has several
    /// headers may have several layouts.
    pub columns: Vec<String>,
    /// How the sheet was read, in words: its columns, and the titles and sums that were left out.
    pub notes: Vec<BadRow>,
}

/// One bowler's results.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Bowler {
    /// The name as it was first written.
    pub name: String,
    /// Each game's score.
    pub games: Vec<u32>,
    /// Each game's number, as the file gives it or else by its row, in rising order.
    pub numbers: Vec<u32>,
    /// The sum of the scores.
    pub series: u64,
    /// The mean of the scores, rounded down.
    pub average: u64,
    /// The pins added to each game.
    pub handicap: u64,
    /// The series, plus the handicap for each game.
    pub handicap_series: u64,
}

/// A remark about one row: an error, a warning or a note.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct BadRow {
    /// Its line in the file, from 1.
    pub line: u64,
    /// The bowler that it names. It is empty in a note.
    pub name: String,
    /// The remark. For a wrong ball, it gives the frame and the cause.
    pub error: String,
}

/// A name in a form that ignores its case, how its accents are stored, and a full stop at its end.
fn name_key(name: &str) -> String {
    let name: String = text::plain(name).nfkc().filter(|c| !c.is_control()).collect();
    name.trim_end_matches(['.', ' ']).to_lowercase()
}

impl Bowling {
    /// Scores a CSV file of bowlers and their games.
    pub fn league(&self, file: impl Read, handicap: Handicap) -> Result<League, Error> {
        self.league_with_columns(file, handicap, None)
    }

    /// As [`league`](Self::league), but `columns` may state the layout, as `--columns` does.
    pub(crate) fn league_with_columns(
        &self,
        file: impl Read,
        handicap: Handicap,
        columns: Option<&str>,
    ) -> Result<League, Error> {
        let layout = columns.map(|typed| Layout::parse(typed, self.rules.frames)).transpose();
        let layout = layout.map_err(|error| error.at("--columns"))?;
        let file::Contents { rows, columns, notes, .. } = file::read(self, file, layout.as_ref())?;

        let mut league = League { columns, notes, ..League::default() };
        for rows in group_by_bowler(rows) {
            league.add_bowler(&rows, handicap);
        }
        for remarks in [&mut league.bad_rows, &mut league.warnings, &mut league.notes] {
            remarks.sort_by_key(|row| row.line);
        }
        Ok(league)
    }
}

/// Each bowler's rows, with the bowlers in the order that they first appear.
fn group_by_bowler(rows: Vec<Row>) -> Vec<Vec<Row>> {
    let mut groups: Vec<Vec<Row>> = Vec::new();
    let mut index_by_name = HashMap::new();
    for row in rows {
        let index = *index_by_name.entry(name_key(&row.name)).or_insert(groups.len());
        if index == groups.len() {
            groups.push(Vec::new());
        }
        groups[index].push(row);
    }
    groups
}

impl League {
    fn add_bowler(&mut self, rows: &[Row], handicap: Handicap) {
        let (numbers, games): (Vec<u32>, Vec<u32>) = self.numbered_scores(rows).into_iter().unzip();
        if games.is_empty() {
            return;
        }
        let count = games.len() as u64;
        let series: u64 = games.iter().copied().map(u64::from).sum();
        let average = series / count;
        let handicap = handicap.for_average(average);
        self.bowlers.push(Bowler {
            name: rows[0].name.clone(),
            games,
            numbers,
            series,
            average,
            handicap,
            handicap_series: series + count * handicap,
        });
    }

    /// The number and the score of each of one bowler's games, in order. The rows' warnings and
    /// errors are added to the league's.
    fn numbered_scores(&mut self, rows: &[Row]) -> Vec<(u32, u32)> {
        let remark = |row: &Row, error| BadRow { line: row.line, name: row.name.clone(), error };
        for row in rows {
            self.warnings.extend(row.reading.warnings.iter().map(|text| remark(row, text.clone())));
        }
        let all_games =
            || rows.iter().flat_map(|row| row.reading.games.iter().map(move |game| (row, game)));
        let numbered = || all_games().filter_map(|(row, game)| Some((row, game.number?)));
        // Numbers begin again on each date.
        let mut seen = HashSet::new();
        if let Some((row, number)) = numbered().find(|&(row, n)| !seen.insert((&row.date, n))) {
            let warning = format!(
                "there is another game {number} by this name; every row counts, in the file's order"
            );
            self.warnings.push(remark(row, warning));
        }
        // The file's numbers are used only if every game has a different one.
        let numbers: HashSet<u32> = numbered().map(|(_, number)| number).collect();
        let is_numbered = numbers.len() == all_games().count();

        let mut scores = Vec::new();
        for ((row, game), position) in all_games().zip(1..) {
            let number = game.number.filter(|_| is_numbered).unwrap_or(position);
            match &game.score {
                Ok(score) => scores.push((number, *score)),
                Err(error) => self.bad_rows.push(remark(row, error.to_string())),
            }
        }
        scores.sort();
        scores
    }
}
