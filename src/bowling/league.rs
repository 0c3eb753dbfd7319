//! A league's evening: games, series, averages and handicaps.

use std::collections::{HashMap, HashSet};
use std::io::Read;

use serde::Serialize;
use unicode_normalization::UnicodeNormalization;

use super::Bowling;
use super::league_file::{self, Row};
use kernel::Error;
use kernel::text;

/// A percentage of the gap between a basis and the bowler's average. The default is 90% of 200.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Handicap {
    pub(super) percent: u16,
    pub(super) basis: u16,
}

impl Default for Handicap {
    fn default() -> Self {
        Self::new(90, 200)
    }
}

impl Handicap {
    /// `percent` of `basis`.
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
    /// In the order that they first appear.
    pub bowlers: Vec<Bowler>,
    /// The rows that could not be scored.
    pub bad_rows: Vec<BadRow>,
    /// The rows that may not say what was meant.
    pub warnings: Vec<BadRow>,
}

/// One bowler's evening.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Bowler {
    /// The name as it was first written.
    pub name: String,
    /// Each game's score.
    pub games: Vec<u32>,
    /// Each game's number, as the file gives it or else by its row, in rising order.
    pub numbers: Vec<u32>,
    /// Their sum.
    pub series: u64,
    /// Their mean, without its fraction.
    pub average: u64,
    /// The pins added to each game.
    pub handicap: u64,
    /// The series with the handicap for each game.
    pub handicap_series: u64,
}

/// A row that could not be scored, or is in doubt.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct BadRow {
    /// Its line in the file, from 1.
    pub line: u64,
    /// The bowler that it names.
    pub name: String,
    /// The frame and the cause.
    pub error: String,
}

/// A name is the same whatever its case, the way its accents are stored, or a stray full stop.
fn identity(name: &str) -> String {
    let name: String = text::plain(name).nfkc().filter(|c| !c.is_control()).collect();
    name.trim_end_matches(['.', ' ']).to_lowercase()
}

impl Bowling {
    /// Scores a CSV file that has a row for each bowler and game.
    pub fn league(&self, file: impl Read, handicap: Handicap) -> Result<League, Error> {
        let (mut league, mut places) = (League::default(), HashMap::new());
        let mut evenings: Vec<Vec<Row>> = Vec::new();
        for row in league_file::read(self, file)? {
            let place = *places.entry(identity(&row.name)).or_insert(evenings.len());
            evenings.resize_with(evenings.len().max(place + 1), Vec::new);
            evenings[place].push(row);
        }
        evenings.into_iter().for_each(|rows| league.add(rows, handicap));
        league.bad_rows.sort_by_key(|row| row.line);
        league.warnings.sort_by_key(|row| row.line);
        Ok(league)
    }
}

impl League {
    /// Adds one bowler's rows.
    fn add(&mut self, rows: Vec<Row>, handicap: Handicap) {
        let remark = |row: &Row, error| BadRow { line: row.line, name: row.name.clone(), error };
        let mut seen = HashSet::new();
        let repeat = rows
            .iter()
            .find_map(|row| Some((row, row.number.filter(|&number| !seen.insert(number))?)));
        self.warnings.extend(repeat.map(|(row, number)| {
            remark(row, format!("there is another game {number} by this name; every row counts, in the file's order"))
        }));
        let is_numbered = repeat.is_none() && rows.iter().all(|row| row.number.is_some());
        let mut games = Vec::new();
        for (row, place) in rows.iter().zip(1..) {
            match &row.score {
                Ok(score) => games
                    .push((row.number.filter(|_| is_numbered).map_or(place, u32::from), *score)),
                Err(error) => self.bad_rows.push(remark(row, error.to_string())),
            }
            self.warnings.extend(row.doubt.clone().map(|doubt| remark(row, doubt)));
        }
        games.sort();
        let (numbers, games): (Vec<u32>, Vec<u32>) = games.into_iter().unzip();
        let (series, count) =
            (games.iter().copied().map(u64::from).sum::<u64>(), games.len() as u64);
        let Some(average) = series.checked_div(count) else { return };
        let (name, handicap) = (rows[0].name.clone(), handicap.for_average(average));
        self.bowlers.push(Bowler {
            name,
            games,
            numbers,
            series,
            average,
            handicap,
            handicap_series: series + count * handicap,
        });
    }
}
