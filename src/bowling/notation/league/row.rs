//! One row's games, as one layout reads them.

use super::balls::{self, Cell, Failure};
use super::layout::{Column, Layout};
use super::records::{self, Record};
use super::sums;
use crate::Bowling;
use crate::notation::marks::{self, Spelling, TEN_AS_MARKS};
use crate::roles::{MAX_FRAME_BALLS, MAX_LOOK_AHEAD};
use kernel::{Error, text};

pub(super) struct Game {
    /// Which of the bowler's games the sheet says that it is.
    pub number: Option<u32>,
    pub score: Result<u32, Error>,
}

/// What one layout makes of one row.
#[derive(Default)]
pub(super) struct Reading {
    pub games: Vec<Game>,
    pub warnings: Vec<String>,
    agrees_with_total: bool,
    /// Whether some score comes from balls, and is not just stated.
    pub has_balls: bool,
    /// If the reading failed, how many balls were read before that.
    pub balls_read: usize,
}

impl Reading {
    pub fn of(bowling: &Bowling, layout: &Layout, record: &Record) -> Self {
        let mut row = RowReader { bowling, layout, record, reading: Self::default() };
        if layout.has(Column::Score) {
            row.read_scores()
        } else {
            row.read_one_game()
        }
        row.warn_of_cells_past_the_last_column();
        row.reading
    }

    pub fn refusal(reason: String) -> Self {
        let game = Game { number: None, score: Err(Error::Input(reason)) };
        Self { games: vec![game], ..Self::default() }
    }

    pub fn is_scored(&self) -> bool {
        !self.games.is_empty() && self.scores().all(|score| score.is_some())
    }

    /// How well the layout fits the row: 0 if the row fails, 1 if it scores, and 2 if its own total
    /// agrees as well.
    pub fn fit(&self) -> usize {
        match (self.is_scored(), self.agrees_with_total) {
            (false, _) => 0,
            (true, false) => 1,
            (true, true) => 2,
        }
    }

    pub fn scores(&self) -> impl Iterator<Item = Option<u32>> {
        self.games.iter().map(|game| game.score.as_ref().ok().copied())
    }
}

struct RowReader<'a> {
    bowling: &'a Bowling,
    layout: &'a Layout,
    record: &'a Record,
    reading: Reading,
}

impl<'a> RowReader<'a> {
    fn cell(&self, kind: Column) -> Option<&'a str> {
        let cell = self.record.cell(self.layout.all(kind).next()?);
        Some(cell).filter(|cell| !is_blank(cell))
    }

    /// The number in a cell such as `2`, `#2`, `2nd` or `Game 2`.
    fn game_number(&mut self) -> Option<u32> {
        let cell = self.cell(Column::Game)?;
        let number =
            records::number(cell.trim_matches(|c: char| c.is_alphabetic() || "#. ".contains(c)));
        if number.is_none() {
            let cell = text::excerpt(cell);
            let warning =
                format!("`{cell}` is no game's number, so the games are in the file's order");
            self.reading.warnings.push(warning);
        }
        number
    }

    fn read_one_game(&mut self) {
        let (cells, total) = (self.ball_cells(), self.cell(Column::Total));
        let score = match (self.layout.balls.first(), total) {
            (_, Some(total)) if cells.is_empty() => self.stated_score(total),
            (Some(first), _) if !cells.is_empty() => {
                let kind = self.layout.column(first.column);
                let score = self.score(kind, &cells, total.and_then(records::number));
                if let Ok(score) = score {
                    self.check_total("the balls", score);
                }
                score
            }
            _ => Err(Error::Input("the row has no balls and no total".into())),
        };
        let number = self.game_number();
        self.reading.games.push(Game { number, score });
    }

    fn ball_cells(&self) -> Vec<Cell<'a>> {
        let (ball_columns, width) = (&self.layout.balls, self.layout.columns.len());
        let mut cells = Vec::with_capacity(ball_columns.len());
        let mut add = |column, frame| match self.record.cell(column) {
            "" => {}
            typed => cells.push(Cell { text: marks::cleaned(typed), frame }),
        };
        for ball in ball_columns {
            add(ball.column, ball.frame);
        }
        // Balls with commas between them, or the last frame's extra ones, run on past the header.
        if let Some(last) = ball_columns.last()
            && last.column + 1 == width
        {
            for column in width..self.record.width() {
                add(column, last.frame);
            }
        }
        cells
    }

    fn warn_of_cells_past_the_last_column(&mut self) {
        let width = self.layout.columns.len();
        if self.record.width() > width
            && matches!(self.layout.columns.last(), Some(Column::Score | Column::Total))
        {
            let warning =
                format!("the cells after column {width} have no heading, and are left out");
            self.reading.warnings.push(warning);
        }
    }

    /// A row with a column for each game.
    fn read_scores(&mut self) {
        let columns: Vec<usize> = self.layout.all(Column::Score).collect();
        for (&column, position) in columns.iter().zip(1..) {
            let cell = self.record.cell(column);
            if is_blank(cell) {
                continue;
            }
            let score = if balls::is_a_line(self.bowling, cell) {
                self.score(Column::Line, &[Cell { text: marks::cleaned(cell), frame: 1 }], None)
            } else {
                self.stated_score(cell)
            };
            let number = if columns.len() == 1 { self.game_number() } else { Some(position) };
            let score = score.map_err(|error| error.at(format!("column {}", column + 1)));
            self.reading.games.push(Game { number, score });
        }
        let series: Option<u32> = self.reading.scores().sum();
        match series {
            _ if self.reading.games.is_empty() => {
                self.reading.warnings.push("the row has no games".into())
            }
            Some(series) => self.check_total("the games", series),
            None => {}
        }
    }

    /// A score that comes without its balls.
    fn stated_score(&self, cell: &str) -> Result<u32, Error> {
        let best = self.bowling.machine.highest_total();
        let reason = match records::number(cell) {
            Some(score) if score <= best => return Ok(score),
            Some(score) => format!("{score} is more than a game can score, which is {best}"),
            None => format!("`{}` is not a score", text::excerpt(cell)),
        };
        Err(Error::Input(reason))
    }

    fn check_total(&mut self, source: &str, score: u32) {
        let Some(total) = self.cell(Column::Total) else { return };
        self.reading.agrees_with_total = records::number(total) == Some(score);
        if !self.reading.agrees_with_total {
            let total = text::excerpt(total);
            self.reading.warnings.push(format!(
                "{source} make {score}, and the sheet's total is {total}; {score} is used"
            ));
        }
    }

    /// The score of one game. Its cells are usually balls, but may be its frames' scores.
    fn score(&mut self, kind: Column, cells: &[Cell], total: Option<u32>) -> Result<u32, Error> {
        let score = self.score_either_spelling(kind, cells, total).map_err(|failure| {
            self.reading.balls_read = failure.balls;
            failure.error
        });
        self.reading.has_balls |= score.is_ok();
        let Some((what, other_score)) = sums::as_frame_scores(self.bowling, cells) else {
            return score;
        };
        match score {
            Ok(score) if total == Some(score) => Ok(score),
            _ if total == Some(other_score) => self.stated_score(&other_score.to_string()),
            Ok(score) => {
                let warning =
                    format!("the cells are read as balls; as {what} they make {other_score}");
                self.reading.warnings.push(warning);
                Ok(score)
            }
            Err(error) => {
                self.reading.balls_read = self.reading.balls_read.max(cells.len());
                let hint =
                    format!("if the cells are {what}, give the row a total of {other_score}");
                Err(Error::Input(format!("{error}; {hint}")))
            }
        }
    }

    /// `10` is ten pins, or a 1 and a miss. The rules, the total or the other cells may tell which.
    fn score_either_spelling(
        &mut self,
        kind: Column,
        cells: &[Cell],
        total: Option<u32>,
    ) -> Result<u32, Failure> {
        let (bowling, rules) = (self.bowling, &self.bowling.rules);
        let read = |spelling| balls::score(bowling, kind, cells, spelling);
        let words = || cells.iter().flat_map(|cell| marks::words(&cell.text));
        let is_one_ball = |cell: &Cell| cell.text.len() == 1 || rules.reads_two_ways(&cell.text);
        let has_a_cell_for_each_ball =
            || cells.len() > rules.frames + MAX_LOOK_AHEAD && cells.iter().all(is_one_ball);
        let is_ambiguous = || {
            words().any(|word| rules.reads_two_ways(word))
                && rules.spelling(words()) == Spelling::Marks
        };
        let columns_are_balls = matches!(kind, Column::Ball | Column::Box);
        if columns_are_balls || !is_ambiguous() || has_a_cell_for_each_ball() {
            return read(Spelling::Counts);
        }
        let (as_ten, as_marks) = match (read(Spelling::Counts), read(Spelling::Marks)) {
            (Ok(as_ten), Ok(as_marks)) => (as_ten, as_marks),
            (Ok(score), Err(_)) | (Err(_), Ok(score)) => return Ok(score),
            (Err(a), Err(b)) => return Err(if a.balls > b.balls { a } else { b }),
        };
        let writes = |marks: &[char]| words().any(|word| word.contains(marks));
        let (score, warning) = match total {
            Some(total) if total == as_ten || total == as_marks => return Ok(total),
            _ if cells.len() == 1 || writes(&['X', 'x']) => (as_marks, TEN_AS_MARKS),
            _ if writes(&['-']) => (as_ten, "`10` is read as a strike; a 1 and a miss is `1-`"),
            _ => {
                let reason = "`10` may be a strike, or a 1 and a miss; write X or `1-`";
                let balls = MAX_FRAME_BALLS * rules.frames;
                return Err(Failure { error: Error::Input(reason.into()), balls });
            }
        };
        self.reading.warnings.push(warning.into());
        Ok(score)
    }
}

fn is_blank(cell: &str) -> bool {
    matches!(&*text::plain(cell), "" | "-")
}
