//! A league's evening: games, series, averages and handicaps.
//!
//! A sheet is read in steps. `records` splits the text into cells, and `header` finds the headings.
//! `headed` or `guess` then lists the layouts that the columns could have, and `choice` keeps those
//! under which most rows score, by `row` and `balls`. `file` takes a whole sheet through the steps.

mod balls;
mod choice;
mod file;
mod guess;
mod header;
mod header_layouts;
mod heading;
mod layout;
mod records;
mod row;
mod sums;
mod unnumbered_header;

use std::collections::{HashMap, HashSet};
use std::io::Read;

use serde::Serialize;
use unicode_normalization::UnicodeNormalization;

use self::file::Row;
use self::layout::Layout;
use crate::Bowling;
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
    /// How the columns were read, as `--columns` says it. Joined sheets may have several layouts.
    pub columns: Vec<String>,
    /// How the sheet was read, in words: its columns, and the titles and sums that were left out.
    pub notes: Vec<BadRow>,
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

/// A row that could not be scored, is in doubt, or was left out.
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
    /// Scores a CSV file of bowlers and their games.
    pub fn league(&self, file: impl Read, handicap: Handicap) -> Result<League, Error> {
        self.league_with_columns(file, handicap, None)
    }

    /// `columns` is what `--columns` takes.
    pub(crate) fn league_with_columns(
        &self,
        file: impl Read,
        handicap: Handicap,
        columns: Option<&str>,
    ) -> Result<League, Error> {
        let layout = columns.map(|typed| Layout::parse(typed, self.rules.frames)).transpose();
        let layout = layout.map_err(|error| error.at("--columns"))?;
        let file::Contents { rows, columns, notes, .. } = file::read(self, file, layout.as_ref())?;

        let (mut evenings, mut places) = (Vec::<Vec<Row>>::new(), HashMap::new());
        for row in rows {
            let place = *places.entry(identity(&row.name)).or_insert(evenings.len());
            evenings.resize_with(evenings.len().max(place + 1), Vec::new);
            evenings[place].push(row);
        }
        let mut league = League { columns, notes, ..League::default() };
        evenings.into_iter().for_each(|rows| league.add(&rows, handicap));
        for remarks in [&mut league.bad_rows, &mut league.warnings, &mut league.notes] {
            remarks.sort_by_key(|row| row.line);
        }
        Ok(league)
    }
}

impl League {
    /// Adds one bowler's rows.
    fn add(&mut self, rows: &[Row], handicap: Handicap) {
        let remark = |row: &Row, error| BadRow { line: row.line, name: row.name.clone(), error };
        for row in rows {
            self.warnings.extend(row.reading.warnings.iter().map(|text| remark(row, text.clone())));
        }
        let all_games =
            || rows.iter().flat_map(|row| row.reading.games.iter().map(move |g| (row, g)));
        let numbered = || all_games().filter_map(|(row, game)| Some((row, game.number?)));
        // Numbers begin again on each date.
        let mut seen = HashSet::new();
        if let Some((row, number)) = numbered().find(|&(row, n)| !seen.insert((&row.date, n))) {
            let warning = format!(
                "there is another game {number} by this name; every row counts, in the file's order"
            );
            self.warnings.push(remark(row, warning));
        }
        let numbers: HashSet<u32> = numbered().map(|(_, number)| number).collect();
        let is_numbered = numbers.len() == all_games().count();

        let mut games = Vec::new();
        for ((row, game), place) in all_games().zip(1..) {
            let number = game.number.filter(|_| is_numbered).unwrap_or(place);
            match &game.score {
                Ok(score) => games.push((number, *score)),
                Err(error) => self.bad_rows.push(remark(row, error.to_string())),
            }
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
