//! What each column of a sheet holds.

use std::fmt::{self, Display};

use kernel::{Error, limits, text};

use super::records::MAX_COLUMNS;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Column {
    Name,
    Team,
    Date,
    /// Which of the bowler's games it is.
    Game,
    FrameNumber,
    BallNumber,
    /// The balls of a whole game, or of part of one.
    Line,
    /// The balls of one frame.
    Frame,
    /// One ball. The next ball is in the next such cell, even after a strike.
    Ball,
    /// One box of a paper sheet. Each frame has its own, so a strike leaves one empty.
    Box,
    /// What one frame earned.
    Earned,
    /// The total after one frame.
    Running,
    /// A whole game in one cell, as its score or its balls. A row may have several.
    Score,
    /// The same, by the bowler whose name heads the column.
    Bowler,
    /// What the row's balls, or its scores, add up to.
    Total,
    Skip,
}

use Column::*;

/// Each kind's word in `--columns`.
const WORDS: [(Column, &str); 16] = [
    (Name, "name"),
    (Team, "team"),
    (Date, "date"),
    (Game, "game"),
    (FrameNumber, "frame-number"),
    (BallNumber, "ball-number"),
    (Line, "line"),
    (Frame, "frame"),
    (Ball, "ball"),
    (Box, "box"),
    (Earned, "earned"),
    (Running, "running"),
    (Score, "score"),
    (Bowler, "bowler"),
    (Total, "total"),
    (Skip, "skip"),
];

impl Column {
    fn holds_games(self) -> bool {
        matches!(self, Line | Frame | Ball | Box | Earned | Running | Score | Bowler)
    }
}

/// One way to read a sheet's columns.
#[derive(Clone, PartialEq, Eq)]
pub(super) struct Layout {
    pub columns: Vec<Column>,
    /// The one kind of column that holds the games. It is `Total` if there is no other.
    pub kind: Column,
    /// Those columns in the order of play, each with its frame from 1.
    pub play: Vec<(usize, usize)>,
}

impl Layout {
    /// A layout whose games run from left to right.
    pub fn new(columns: Vec<Column>, frames: usize) -> Self {
        let play = Vec::from_iter((0..columns.len()).filter(|&at| columns[at].holds_games()));
        Self::in_order(columns, &play, frames)
    }

    /// The frames share the columns `play` evenly, and the last frame takes what is over.
    pub fn in_order(columns: Vec<Column>, play: &[usize], frames: usize) -> Self {
        let per_frame = (play.len() / frames).max(1);
        let in_frame = |(index, &column)| (column, frames.min(index / per_frame + 1));
        let kind = play.first().map_or(Total, |&first| columns[first]);
        Self { play: play.iter().enumerate().map(in_frame).collect(), kind, columns }
    }

    /// Reads what `--columns` takes: `name,skip*2,frame*10,total`.
    pub fn parse(typed: &str, frames: usize) -> Result<Self, Error> {
        let mut columns = Vec::new();
        for part in text::slug(typed).split(',') {
            let (word, count) = part.split_once('*').unwrap_or((part, "1"));
            let (word, count) = (word.trim_matches('-'), count.trim_matches('-'));
            let Some(&(column, _)) = WORDS.iter().find(|(_, known)| *known == word) else {
                let known = text::joined(WORDS.map(|(_, word)| word), ", ");
                return Err(Error::Input(format!(
                    "`{}` is not one of {known}",
                    text::excerpt(word)
                )));
            };
            let count: u32 = count.parse().map_err(|_| {
                Error::Input(format!("after `{word}*` comes a count, as in `{word}*10`"))
            })?;
            limits::check("columns", (count as usize).saturating_add(columns.len()), MAX_COLUMNS)?;
            columns.extend(std::iter::repeat_n(column, count as usize));
        }
        let layout = Self::new(columns, frames);
        let kinds = "`line`, `frame`, `ball`, `box`, `earned`, `running`, `score` and `bowler`";
        Err(Error::Input(if !layout.has(layout.kind) {
            format!("no column holds the games; use `total`, or one of {kinds}")
        } else if layout.play.iter().any(|&(column, _)| layout.columns[column] != layout.kind) {
            format!("use only one of {kinds}")
        } else if layout.all(Total).count() > 1 || layout.all(Game).count() > 1 {
            "a row has one `total` and one `game`; for several games in a row, use `score`".into()
        } else {
            return Ok(layout);
        }))
    }

    /// The same layout, but with this `kind` in these `columns`.
    pub fn with(&self, kind: Column, columns: &[usize]) -> Self {
        let mut layout = self.clone();
        columns.iter().for_each(|&column| layout.columns[column] = kind);
        layout
    }

    /// The indexes of the columns of one kind.
    pub fn all(&self, kind: Column) -> impl Iterator<Item = usize> {
        (0..self.columns.len()).filter(move |&index| self.columns[index] == kind)
    }

    pub fn has(&self, kind: Column) -> bool {
        self.columns.contains(&kind)
    }

    /// Whether a row holds only a frame or a ball, so that a game takes several.
    pub fn spans_rows(&self, frames: usize) -> bool {
        matches!(self.kind, Frame | Ball | Box | Earned | Running)
            && (self.play.len() < frames || self.has(FrameNumber))
    }
}

/// As `--columns` takes it.
impl Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let word =
            |kind| WORDS.iter().find(|(known, _)| *known == kind).map_or("", |(_, word)| word);
        let runs = self.columns.chunk_by(|a, b| a == b).map(|run| match run.len() {
            1 => word(run[0]).to_owned(),
            count => format!("{}*{count}", word(run[0])),
        });
        f.write_str(&text::joined(runs, ","))
    }
}
