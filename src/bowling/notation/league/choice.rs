//! Chooses among the ways to read a sheet's columns, and refuses a row that they leave in doubt.

use std::borrow::Cow;
use std::cmp::Reverse;

use super::guess::Guess;
use super::layout::{Column, Layout};
use super::records::Record;
use super::row::Reading;
use crate::Bowling;

pub(super) enum Candidate {
    Stated(Layout),
    Guessed(Guess),
}

/// The candidates that fit a sheet's first rows best. There is more than one if those cannot tell
/// them apart.
pub(super) struct Choice<'a> {
    bowling: &'a Bowling,
    candidates: Vec<Candidate>,
}

impl Candidate {
    fn layout(&self, bowling: &Bowling, record: &Record) -> Option<Cow<'_, Layout>> {
        match self {
            Self::Stated(layout) => Some(Cow::Borrowed(layout)),
            Self::Guessed(guess) => guess.layout(bowling, record).map(Cow::Owned),
        }
    }

    /// Each row's merit, and how far the rows that fail are read.
    fn try_on(&self, bowling: &Bowling, sample: &[Record]) -> (Vec<usize>, usize) {
        let (mut merits, mut balls_read) = (Vec::new(), 0);
        for record in sample {
            let reading = self.layout(bowling, record).map(|it| Reading::of(bowling, &it, record));
            let reading = reading.unwrap_or_default();
            merits.push(reading.merit());
            balls_read += reading.balls_read;
        }
        (merits, balls_read)
    }
}

impl<'a> Choice<'a> {
    pub fn new(bowling: &'a Bowling, mut candidates: Vec<Candidate>, sample: &[Record]) -> Self {
        if candidates.len() > 1 {
            let trials: Vec<_> = candidates.iter().map(|it| it.try_on(bowling, sample)).collect();
            let best = trials.iter().min_by_key(|(merits, balls_read)| {
                Reverse((merits.iter().sum::<usize>(), *balls_read))
            });
            // A sheet has one layout, so a rival must fit the very same rows.
            let mut fits = trials.iter().map(|trial| best.is_some_and(|best| best.0 == trial.0));
            candidates.retain(|_| fits.next().unwrap_or_default());
        }
        Self { bowling, candidates }
    }

    /// The row's games, and the layout that gave them.
    pub fn read(&self, record: &Record) -> (Cow<'_, Layout>, Reading) {
        let mut readings: Vec<(Cow<Layout>, Reading)> = Vec::new();
        for layout in self.candidates.iter().filter_map(|c| c.layout(self.bowling, record)) {
            if readings.iter().all(|(other, _)| *other != layout) {
                let reading = Reading::of(self.bowling, &layout, record);
                readings.push((layout, reading));
            }
        }
        readings.sort_by_key(|(_, reading)| Reverse((reading.merit(), reading.balls_read)));
        let mut readings = readings.into_iter();
        let Some((layout, best)) = readings.next() else {
            let layout = Layout::new(vec![Column::Name], self.bowling.rules.frames);
            let reason = "the row holds no game in the form that the other rows have";
            return (Cow::Owned(layout), Reading::refusal(reason.into()));
        };
        let is_rival = |other: &Reading| {
            best.merit() > 0 && other.merit() == best.merit() && other.scores().ne(best.scores())
        };
        match readings.find(|(_, other)| is_rival(other)) {
            Some((rival, _)) => {
                let refusal = Reading::refusal(doubt(&layout, &rival));
                (layout, refusal)
            }
            None => (layout, best),
        }
    }
}

/// Names the first column that two layouts disagree on.
fn doubt(one: &Layout, other: &Layout) -> String {
    let differs = |&column: &usize| one.column(column) != other.column(column);
    let column = (0..one.columns.len()).find(differs).unwrap_or_default();
    format!(
        "column {} may be {} or {}; say which with --columns '{one}' or --columns '{other}'",
        column + 1,
        one.column(column).meaning(),
        other.column(column).meaning(),
    )
}
