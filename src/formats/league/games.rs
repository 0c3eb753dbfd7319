//! The games that one layout finds in some rows.

use bowling::marks::{self, Scorer, Spelling};
use bowling::{Bowling, MAX_LOOK_AHEAD};
use kernel::{Error, Points, text};

use super::balls::{self, Cell};
use super::content::{self, Content};
use super::grouping::{grouped, name_key};
use super::layout::{Column, Layout};
use super::records::Record;

pub(super) struct Game {
    /// The lines that it is written on.
    pub lines: Vec<u64>,
    pub name: String,
    pub team: String,
    pub date: String,
    /// Which of the bowler's games the sheet says that it is.
    pub number: Option<u32>,
    /// Without any head start. It is nothing if the game was missed.
    pub score: Result<Option<Points>, Error>,
    pub fit: Fit,
    pub warning: Option<String>,
}

/// How well a layout fits a game, from worst to best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Fit {
    Illegal,
    /// The row's scores do not add up to its total.
    Doubtful,
    Legal,
    /// The game's balls or frames make exactly the total beside them.
    Proven,
}

pub(super) struct GameReader<'a> {
    pub bowling: &'a Bowling,
    pub layout: &'a Layout,
    pub header: Option<&'a Record>,
}

impl GameReader<'_> {
    pub fn read(&self, rows: &[Record]) -> Vec<Game> {
        let rows = rows.iter().filter(|row| self.reason_to_leave_out(row).is_none());
        if matches!(self.layout.kind, Column::Score | Column::Bowler) {
            return rows.flat_map(|row| self.scores(row)).collect();
        } else if !self.layout.spans_rows(self.bowling.frames()) {
            return rows.map(|row| self.one_game(&[row])).collect();
        }
        // Bowlers take turns, so their rows may be mixed.
        let kinds = [Column::Name, Column::Team, Column::Date, Column::Game];
        let groups = grouped(rows, |row| kinds.map(|kind| name_key(&self.text(row, kind))));
        groups.into_iter().flat_map(|rows| self.games_over(rows)).collect()
    }

    /// What a row is, if it is not a bowler's.
    pub fn reason_to_leave_out(&self, row: &Record) -> Option<&'static str> {
        let is_text = |cell: &&str| Content::of(self.bowling, cell) == Content::Text;
        let name = self.text(row, Column::Name);
        let first_game = self.layout.play.first().map_or(row.width(), |&(column, _)| column);
        let label = || row.cells().take(first_game.max(1)).find(is_text).unwrap_or_default();
        let is_alone = row.filled().count() == 1;
        if row.cell(0).starts_with("# ") || (row.cell(0).starts_with('#') && is_alone) {
            Some("a comment")
        } else if content::names_a_sum(if name.is_empty() { label() } else { &name }) {
            Some("a row of sums")
        } else if is_alone
            && self.layout.has(Column::Name)
            && row.filled().all(|cell| is_text(&cell))
        {
            Some("a title")
        } else {
            None
        }
    }

    /// The row's cells of one kind as one text, such as a first name and a last name.
    fn text(&self, row: &Record, kind: Column) -> String {
        let cells = self.layout.all(kind).map(|column| row.cell(column));
        text::joined(cells.filter(|cell| !cell.is_empty()), " ")
    }

    /// The number in a cell such as `2`, `#2`, `2nd` or `Game 2`.
    fn counter(&self, row: &Record, kind: Column) -> Option<u32> {
        let cell = self.text(row, kind);
        let digits = cell.trim_matches(|c: char| c.is_alphabetic() || "#. ".contains(c));
        content::number(digits)?.try_into().ok()
    }

    fn game(&self, rows: &[&Record], mut score: Result<Option<Points>, Error>) -> Game {
        let [name, team, date] =
            [Column::Name, Column::Team, Column::Date].map(|kind| self.text(rows[0], kind));
        if name.is_empty() && self.layout.has(Column::Name) {
            score = Err(Error::Input("the row names no bowler".into()));
        }
        let fit = if score.is_ok() { Fit::Legal } else { Fit::Illegal };
        let (lines, number) =
            (rows.iter().map(|row| row.line).collect(), self.counter(rows[0], Column::Game));
        Game { lines, name, team, date, number, score, fit, warning: None }
    }

    /// The games in one bowler's rows, each of which holds a frame or a ball.
    fn games_over(&self, mut rows: Vec<&Record>) -> Vec<Game> {
        let place = |row: &&Record| {
            [Column::FrameNumber, Column::BallNumber].map(|kind| self.counter(row, kind))
        };
        // If no place comes twice, the rows are one game, in whatever order.
        if grouped(rows.iter(), |row| place(row)).len() == rows.len() {
            rows.sort_by_key(place);
        }
        let games = if self.layout.has(Column::FrameNumber) {
            rows.chunk_by(|a, b| place(a)[0] <= place(b)[0]).collect()
        } else if self.layout.kind == Column::Ball {
            // After a wrong ball, nobody can tell where the next game begins.
            let mut reader = Some(Scorer::new(self.bowling));
            let ends_a_game = |row: &&Record| {
                for cell in self.cells(row, 1) {
                    reader.take_if(|game| {
                        balls::read(game, Column::Ball, &cell, Spelling::Counts).is_err()
                    });
                }
                let ended = reader.as_mut().filter(|game| game.is_over());
                ended.map(|game| *game = Scorer::new(self.bowling)).is_some()
            };
            rows.split_inclusive(ends_a_game).collect()
        } else {
            Vec::from_iter(rows.chunks(self.bowling.frames()))
        };
        games.into_iter().map(|rows| self.one_game(rows)).collect()
    }

    /// The column of the row's total. Balls that have a cell each push it along.
    fn total_column(&self, row: &Record) -> Option<usize> {
        let (column, layout) = (self.layout.all(Column::Total).next()?, self.layout);
        let is_pushed = layout.kind == Column::Line
            && layout.play.len() > 1
            && column + 1 == layout.columns.len();
        Some(if is_pushed { row.width() - 1 } else { column })
    }

    /// The cells that hold play, in a game's row with this `position` from 1.
    fn cells<'r>(&self, row: &'r Record, position: usize) -> Vec<Cell<'r>> {
        let (layout, frames) = (self.layout, self.bowling.frames());
        let spans_rows = layout.spans_rows(frames);
        let stated = self.counter(row, Column::FrameNumber).map(|frame| frame as usize);
        let has_frames = !matches!(layout.kind, Column::Line | Column::Ball);
        let frame = |own| stated.or(has_frames.then_some(if spans_rows { position } else { own }));
        // Balls with commas between them, or the last frame's extra ones, run on past the header.
        let last = layout.play.last().filter(|(column, _)| column + 1 == layout.columns.len());
        let past = last
            .into_iter()
            .flat_map(|&(column, own)| (column + 1..row.width()).map(move |at| (at, own)));
        let total = self.total_column(row);
        let columns = layout.play.iter().copied().chain(past);
        let filled =
            columns.filter(|&(column, _)| Some(column) != total && !row.cell(column).is_empty());
        let cell = |(column, own)| Cell {
            text: marks::cleaned(row.cell(column)),
            frame: frame(own).map(|frame| frames.min(frame)),
        };
        filled.map(cell).collect()
    }

    fn one_game(&self, rows: &[&Record]) -> Game {
        let cells = Vec::from_iter(rows.iter().zip(1..).flat_map(|(row, at)| self.cells(row, at)));
        let last = rows[rows.len() - 1];
        let written = self.total_column(last).map_or("", |column| last.cell(column));
        let is_one_row = !self.layout.spans_rows(self.bowling.frames());
        if cells.is_empty() && is_one_row {
            return self.game(rows, self.stated_score(written));
        }
        let (total, head_start) = (content::number(written), self.bowling.head_start(0));
        let score = match self.layout.kind {
            Column::Earned | Column::Running => self.score_of_frames(&cells),
            kind => balls::score(self.bowling, kind, &cells, total),
        };
        let Ok(score) = score else {
            let is_missed = is_one_row && cells.iter().all(|cell| content::is_missed(&cell.text));
            return self.game(rows, if is_missed { Ok(None) } else { score.map(Some) });
        };
        let mut game = self.game(rows, Ok(Some(score)));
        if game.score.is_ok() && [Some(score), Some(score + head_start)].contains(&total) {
            game.fit = Fit::Proven;
        } else if !written.is_empty() {
            game.warning = Some(disagreement("the frames", score, written));
        }
        game
    }

    /// The score of a game that has a number for each frame.
    fn score_of_frames(&self, cells: &[Cell]) -> Result<Points, Error> {
        let best_frame = Points::from(self.bowling.full_rack()) * MAX_LOOK_AHEAD as Points;
        let mut total = 0;
        for frame in 1..=self.bowling.frames().max(cells.len()) {
            let cell = cells.get(frame - 1).filter(|cell| cell.frame == Some(frame));
            let before = if self.layout.kind == Column::Running { total } else { 0 };
            let earned = cell.and_then(|cell| content::number(&cell.text)).map(|n| n - before);
            let Some(earned) = earned.filter(|earned| (0..=best_frame).contains(earned)) else {
                let reason = format!("frame {frame} needs one number, and earns 0 to {best_frame}");
                return Err(Error::Input(reason));
            };
            total += earned;
        }
        Ok(total)
    }

    /// The games of a row that has a column for each.
    fn scores(&self, row: &Record) -> Vec<Game> {
        let (layout, mut games) = (self.layout, Vec::new());
        for (&(column, _), position) in layout.play.iter().zip(1..) {
            let cell = row.cell(column);
            if cell.is_empty() {
                continue;
            }
            let score =
                self.stated_score(cell).map_err(|error| error.at(format!("column {}", column + 1)));
            let mut game = self.game(&[row], score);
            match self.header {
                Some(header) if layout.kind == Column::Bowler => {
                    game.name = header.cell(column).into()
                }
                _ if layout.play.len() > 1 => game.number = Some(position),
                _ => {}
            }
            games.push(game);
        }
        if row.cells().skip(layout.columns.len()).any(|cell| content::number(cell).is_some()) {
            let reason = format!("the cells after column {} have no heading", layout.columns.len());
            games.push(self.game(&[row], Err(Error::Input(reason))));
        }
        // A sheet's total may count blind scores, so only whole rows are checked.
        let series: Option<Points> = games.iter().map(|game| *game.score.as_ref().ok()?).sum();
        let written = self.text(row, Column::Total);
        if games.is_empty() && !content::is_missed(&written) {
            let reason = "the row has a total, but no games".into();
            games.push(Game { fit: Fit::Doubtful, ..self.game(&[row], Err(Error::Input(reason))) });
        } else if let (Some(series), Some(game)) = (series, games.last_mut())
            && !written.is_empty()
            && content::number(&written) != Some(series)
        {
            (game.fit, game.warning) =
                (Fit::Doubtful, Some(disagreement("the games", series, &written)));
        }
        games
    }

    /// A whole game in one cell.
    fn stated_score(&self, cell: &str) -> Result<Option<Points>, Error> {
        let (least, most) = self.bowling.scores_possible().into_inner();
        let least = least.min(0);
        let reason = match content::number(cell) {
            Some(score) if score != 0 && (least..=most).contains(&score) => return Ok(Some(score)),
            _ if Content::of(self.bowling, cell) == Content::Line => {
                let line = [Cell { text: marks::cleaned(cell), frame: None }];
                return balls::score(self.bowling, Column::Line, &line, None).map(Some);
            }
            _ if content::is_missed(cell) => return Ok(None),
            Some(score) => format!("a game scores from {least} to {most}, and not {score}"),
            None => format!("`{}` is not a score", text::excerpt(cell)),
        };
        Err(Error::Input(reason))
    }
}

fn disagreement(parts: &str, sum: Points, total: &str) -> String {
    format!("{parts} make {sum}, and the sheet's total is {}; {sum} is used", text::excerpt(total))
}
