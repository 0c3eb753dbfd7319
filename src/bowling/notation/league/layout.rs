//! What each column of a sheet holds.

use std::fmt::{self, Display};

use super::records::MAX_COLUMNS;
use kernel::{Error, limits, text};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Column {
    Name,
    Date,
    /// Which of the bowler's games it is.
    Game,
    /// The balls of a whole game, or of part of one.
    Line,
    /// The balls of one frame.
    Frame,
    /// One ball. The next ball is in the next such column, even after a strike.
    Ball,
    /// One box of a paper sheet. Each frame has its own, so a strike leaves one empty.
    Box,
    /// A whole game in one cell, as its score or its balls. A row may have several.
    Score,
    /// What the row's balls, or its scores, add up to.
    Total,
    Skip,
}

impl Column {
    const ALL: [Self; 10] = [
        Self::Name,
        Self::Date,
        Self::Game,
        Self::Line,
        Self::Frame,
        Self::Ball,
        Self::Box,
        Self::Score,
        Self::Total,
        Self::Skip,
    ];

    /// Its word in `--columns`.
    fn word(self) -> &'static str {
        self.word_and_meaning().0
    }

    /// What a message calls it.
    pub fn meaning(self) -> &'static str {
        self.word_and_meaning().1
    }

    fn word_and_meaning(self) -> (&'static str, &'static str) {
        match self {
            Self::Name => ("name", "the bowler's name"),
            Self::Date => ("date", "a date"),
            Self::Game => ("game", "the game's number"),
            Self::Line => ("line", "balls"),
            Self::Frame => ("frame", "a frame"),
            Self::Ball => ("ball", "a ball, with no gap after a strike"),
            Self::Box => ("box", "a frame's box"),
            Self::Score => ("score", "a game's score"),
            Self::Total => ("total", "the total"),
            Self::Skip => ("skip", "something else"),
        }
    }

    pub fn holds_balls(self) -> bool {
        matches!(self, Self::Line | Self::Frame | Self::Ball | Self::Box)
    }
}

/// One way to read a sheet's columns. Only one kind of column holds its balls or scores.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Layout {
    pub columns: Vec<Column>,
    /// The columns that hold balls, in the order that they were bowled.
    pub balls: Vec<BallColumn>,
}

/// A column that holds balls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct BallColumn {
    pub column: usize,
    /// The frame that a `Frame` or a `Box` belongs to, from 1.
    pub frame: usize,
}

impl BallColumn {
    /// The frames share the columns evenly, and the last frame takes what is over.
    pub fn evenly(columns: &[usize], frames: usize) -> Vec<Self> {
        let per_frame = (columns.len() / frames).max(1);
        let in_frame = |(index, &column)| Self { column, frame: frames.min(index / per_frame + 1) };
        columns.iter().enumerate().map(in_frame).collect()
    }
}

impl Layout {
    /// A layout whose balls run from left to right.
    pub fn new(columns: Vec<Column>, frames: usize) -> Self {
        let balls: Vec<_> = (0..columns.len()).filter(|&at| columns[at].holds_balls()).collect();
        Self { balls: BallColumn::evenly(&balls, frames), columns }
    }

    /// Reads what `--columns` takes: `name,skip*2,frame*10,total`.
    pub fn parse(typed: &str, frames: usize) -> Result<Self, Error> {
        let mut columns = Vec::new();
        for part in text::slug(typed).split(',') {
            let (word, count) = part.split_once('*').unwrap_or((part, "1"));
            let (word, count) = (word.trim_matches('-'), count.trim_matches('-'));
            let Some(column) = Column::ALL.into_iter().find(|known| known.word() == word) else {
                let known = text::joined(Column::ALL.map(Column::word), ", ");
                let word = text::excerpt(word);
                return Err(Error::Input(format!("`{word}` is not one of {known}")));
            };
            let count: usize = count.parse().map_err(|_| {
                Error::Input(format!("after `{word}*` comes a count, as in `{word}*10`"))
            })?;
            limits::check("columns", count.saturating_add(columns.len()), MAX_COLUMNS)?;
            columns.extend(std::iter::repeat_n(column, count));
        }
        let layout = Self::new(columns, frames);
        layout.check().map_err(|reason| Error::Input(reason.into()))?;
        Ok(layout)
    }

    fn check(&self) -> Result<(), &'static str> {
        let has_games = |column: Column| column.holds_balls() || column == Column::Score;
        let kinds =
            Column::ALL.into_iter().filter(|&kind| has_games(kind) && self.has(kind)).count();
        if !self.has(Column::Name) {
            Err("one column must be `name`")
        } else if kinds > 1 {
            Err("use only one of `line`, `frame`, `ball`, `box` and `score`")
        } else if kinds == 0 && !self.has(Column::Total) {
            Err("some column must be `line`, `frame`, `ball`, `box`, `score` or `total`")
        } else if self.all(Column::Total).count() > 1 || self.all(Column::Game).count() > 1 {
            Err("a row has one `total` and one `game`; for several games in a row, use `score`")
        } else {
            Ok(())
        }
    }

    /// The indexes of the columns of one kind.
    pub fn all(&self, kind: Column) -> impl Iterator<Item = usize> {
        (0..self.columns.len()).filter(move |&index| self.columns[index] == kind)
    }

    pub fn has(&self, kind: Column) -> bool {
        self.columns.contains(&kind)
    }

    pub fn column(&self, index: usize) -> Column {
        self.columns.get(index).copied().unwrap_or(Column::Skip)
    }
}

/// As `--columns` takes it.
impl Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let runs = self.columns.chunk_by(|a, b| a == b).map(|run| match run.len() {
            1 => run[0].word().to_owned(),
            count => format!("{}*{count}", run[0].word()),
        });
        f.write_str(&text::joined(runs, ","))
    }
}
