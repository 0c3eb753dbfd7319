//! A league's evening: games, series, averages and handicaps.

use std::collections::HashMap;
use std::io::Read;

use serde::Serialize;
use unicode_normalization::UnicodeNormalization;

use super::{Bowling, league_file};
use crate::Error;
use crate::kernel::text;

/// A percentage of the gap between a basis and the bowler's average. The default is 90% of 200.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Handicap {
    percent: u16,
    basis: u16,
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
}

/// One bowler's evening.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Bowler {
    /// The name as it was first written.
    pub name: String,
    /// Each game's score.
    pub games: Vec<u32>,
    /// Their sum.
    pub series: u64,
    /// Their mean, without its fraction.
    pub average: u64,
    /// The pins added to each game.
    pub handicap: u64,
    /// The series with the handicap for each game.
    pub handicap_series: u64,
}

/// A row that could not be scored.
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
        for league_file::Row { line, name, score } in league_file::read(self, file)? {
            match score {
                Err(error) => league.bad_rows.push(BadRow { line, name, error: error.to_string() }),
                Ok(score) => {
                    let place = *places.entry(identity(&name)).or_insert_with(|| {
                        league.bowlers.push(Bowler { name, ..Bowler::default() });
                        league.bowlers.len() - 1
                    });
                    league.bowlers[place].games.push(score);
                }
            }
        }
        for bowler in &mut league.bowlers {
            let games = bowler.games.len() as u64;
            bowler.series = bowler.games.iter().copied().map(u64::from).sum();
            bowler.average = bowler.series / games;
            bowler.handicap = handicap.for_average(bowler.average);
            bowler.handicap_series = bowler.series + games * bowler.handicap;
        }
        Ok(league)
    }
}
