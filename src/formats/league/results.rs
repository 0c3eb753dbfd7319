//! What a league's sheet adds up to.

use kernel::Points;
use serde::Serialize;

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

    /// The pins that a bowler with this average gets in each game. Fractions are dropped, and an
    /// average above the basis gets none.
    pub fn for_average(self, average: Points) -> Points {
        let gap = Points::from(self.basis) - average;
        if gap > 0 { gap * Points::from(self.percent) / 100 } else { 0 }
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
    /// The name as it was first written. It is empty in a log that has no names.
    pub name: String,
    /// The bowler's team, if the sheet gives one.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub team: String,
    /// Each game's score. Missed games are left out.
    pub games: Vec<Points>,
    /// Each game's number, as the file gives it or else by its row, in rising order.
    pub numbers: Vec<u32>,
    /// The sum of the scores.
    pub series: Points,
    /// The mean of the scores, rounded down.
    pub average: Points,
    /// The pins added to each game.
    pub handicap: Points,
    /// The series, plus the handicap for each game.
    pub handicap_series: Points,
}

/// A remark about one row: an error, a warning or a note.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct BadRow {
    /// Its line in the file, from 1.
    pub line: u64,
    /// The bowler that it names. It is empty if the remark is about no one bowler.
    pub name: String,
    /// The remark. For a wrong ball, it gives the frame and the cause.
    pub error: String,
}
