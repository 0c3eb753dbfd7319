//! Chooses among the layouts that a sheet could have, by trying each on its first rows.

use std::borrow::Cow;
use std::cmp::Reverse;

use super::guess::Guess;
use super::layout::Layout;
use super::records::Record;
use super::row::Reading;
use crate::Bowling;

pub(super) enum Candidate {
    /// One layout for every row, from a header or from the user.
    Fixed(Layout),
    Guessed(Guess),
}

/// How well a candidate does on some rows.
#[derive(Default)]
struct Trial {
    /// The [fit](Reading::fit) of each row.
    fits: Vec<usize>,
    /// How far it got in the rows that failed. This breaks ties.
    balls_read: usize,
}

/// The candidates that fit a sheet's first rows best. There is more than one if those rows cannot
/// tell them apart.
pub(super) struct LayoutChoice<'a> {
    bowling: &'a Bowling,
    candidates: Vec<Candidate>,
}

impl Candidate {
    fn layout(&self, bowling: &Bowling, record: &Record) -> Option<Cow<'_, Layout>> {
        match self {
            Self::Fixed(layout) => Some(Cow::Borrowed(layout)),
            Self::Guessed(guess) => guess.layout(bowling, record).map(Cow::Owned),
        }
    }

    fn try_on(&self, bowling: &Bowling, sample: &[Record]) -> Trial {
        let mut trial = Trial::default();
        for record in sample {
            let reading = match self.layout(bowling, record) {
                Some(layout) => Reading::of(bowling, &layout, record),
                None => Reading::default(),
            };
            trial.fits.push(reading.fit());
            trial.balls_read += reading.balls_read;
        }
        trial
    }
}

impl<'a> LayoutChoice<'a> {
    pub fn new(bowling: &'a Bowling, candidates: Vec<Candidate>, sample: &[Record]) -> Self {
        if candidates.len() <= 1 {
            return Self { bowling, candidates };
        }
        let trials: Vec<Trial> =
            candidates.iter().map(|each| each.try_on(bowling, sample)).collect();
        // Unlike `max_by_key`, this takes the first of equals.
        let best = trials
            .iter()
            .min_by_key(|trial| Reverse((trial.fits.iter().sum::<usize>(), trial.balls_read)));
        // A sheet has one layout, so a rival is kept only if it fits the very same rows.
        let mut kept = Vec::new();
        for (candidate, trial) in candidates.into_iter().zip(&trials) {
            if best.is_some_and(|best| best.fits == trial.fits) {
                kept.push(candidate);
            }
        }
        Self { bowling, candidates: kept }
    }

    /// The layout that fits the row best, if any can apply to it, and the games that it gives. The
    /// row is refused if another layout fits as well and gives other scores.
    pub fn read(&self, record: &Record) -> (Option<Cow<'_, Layout>>, Reading) {
        let mut readings: Vec<(Cow<Layout>, Reading)> = Vec::new();
        for layout in self.candidates.iter().filter_map(|each| each.layout(self.bowling, record)) {
            if readings.iter().all(|(other, _)| *other != layout) {
                let reading = Reading::of(self.bowling, &layout, record);
                readings.push((layout, reading));
            }
        }
        readings.sort_by_key(|(_, reading)| Reverse((reading.fit(), reading.balls_read)));
        let mut readings = readings.into_iter();
        let Some((layout, best)) = readings.next() else {
            let reason = "the row holds no game in the form that the other rows have";
            return (None, Reading::refusal(reason.into()));
        };
        let is_rival = |other: &Reading| {
            best.is_scored() && other.fit() == best.fit() && other.scores().ne(best.scores())
        };
        let reading = match readings.find(|(_, other)| is_rival(other)) {
            Some((rival, _)) => Reading::refusal(describe_ambiguity(&layout, &rival)),
            None => best,
        };
        (Some(layout), reading)
    }
}

/// Names the first column that two layouts disagree on.
fn describe_ambiguity(one: &Layout, other: &Layout) -> String {
    let differs = |&column: &usize| one.column(column) != other.column(column);
    let column = (0..one.columns.len()).find(differs).unwrap_or_default();
    format!(
        "column {} may be {} or {}; say which with --columns '{one}' or --columns '{other}'",
        column + 1,
        one.column(column).meaning(),
        other.column(column).meaning(),
    )
}
