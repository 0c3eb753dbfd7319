//! Tells a row of headings from a row of balls.

use super::balls;
use super::heading::Heading;
use super::layout::BallColumn;
use super::records::Record;
use crate::Bowling;
use crate::roles::MAX_FRAME_BALLS;

/// A row of headings.
pub(super) struct Header {
    pub line: u64,
    pub headings: Vec<Heading>,
    /// The headings as they are written.
    pub cells: Vec<String>,
}

/// A column that is headed by a frame's or a ball's number.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Numbered {
    pub number: usize,
    ball_in_frame: usize,
    pub column: usize,
}

impl Header {
    /// Reads `record` as a header, if it is one. A known word is not enough, since the row may be a
    /// game by a bowler called Player.
    pub fn read(bowling: &Bowling, record: &Record) -> Option<Self> {
        let mut header = Self { line: record.line, headings: Vec::new(), cells: Vec::new() };
        let mut last_number = 0;
        for cell in record.cells() {
            let heading = Heading::read(cell);
            // Numbers that count up from 1, perhaps with repeats, are headings. Others are balls.
            let could_be_balls = match heading {
                Heading::Number(number) if number == last_number + 1 => {
                    last_number = number;
                    false
                }
                Heading::Number(number) => number == 0 || number != last_number,
                // After `Name`, `X` may head a count of strikes.
                Heading::Unknown if cell.len() == 1 && header.has(Heading::Name) => false,
                Heading::Unknown => balls::count(bowling, cell) > 0,
                _ => false,
            };
            // Beside `Name` and `Line`, a year is one more heading.
            let is_surely_a_header = || header.has(Heading::Name) && header.has_words_for_games();
            if could_be_balls && (cell.len() > "2026".len() || !is_surely_a_header()) {
                return None;
            }
            header.headings.push(if could_be_balls { Heading::Unknown } else { heading });
            header.cells.push(cell.into());
        }
        let is_word = |cell: &&str| cell.matches(char::is_alphabetic).count() > 1;
        let has_more_headings = record.cells().filter(is_word).count() > 1
            || header.counts_from_one()
            || header.has(Heading::Score);
        let is_header =
            header.has_words_for_games() || (header.has(Heading::Name) && has_more_headings);
        (is_header && record.width() > 1).then_some(header)
    }

    /// The header that two rows make, where each frame is a merged cell with `1,2` under it.
    pub fn read_two_rows(bowling: &Bowling, upper: &Record, lower: &Record) -> Option<Self> {
        let is_ball = |heading| matches!(heading, Heading::Number(1..=4) | Heading::Ball(1..=4));
        let is_word = |heading: Heading| !heading.is_numbered() && heading != Heading::Unknown;
        let mut below = Vec::new();
        for heading in lower.cells().map(Heading::read) {
            if !is_ball(heading) && !is_word(heading) {
                return None;
            }
            below.push(heading);
        }

        let mut header = Self { line: upper.line, headings: Vec::new(), cells: Vec::new() };
        for column in 0..upper.width().max(lower.width()) {
            let is_word_below = below.get(column).is_some_and(|&heading| is_word(heading));
            let row = if upper.cell(column).is_empty() && is_word_below { lower } else { upper };
            header.headings.push(Heading::read(row.cell(column)));
            header.cells.push(row.cell(column).into());
        }
        let frames = bowling.rules.frames;
        let balls = below.into_iter().filter(|&heading| is_ball(heading)).count();
        (balls > frames && header.merged_frames(frames).is_some()).then_some(header)
    }

    pub fn has(&self, heading: Heading) -> bool {
        self.headings.contains(&heading)
    }

    /// The columns with this heading.
    pub fn all(&self, heading: Heading) -> impl Iterator<Item = usize> {
        (0..self.headings.len()).filter(move |&column| self.headings[column] == heading)
    }

    /// Whether some heading says, in more than a number, where the games are.
    fn has_words_for_games(&self) -> bool {
        let is_worded = |(heading, cell): &(&Heading, &String)| {
            heading.is_numbered() && cell.contains(char::is_alphabetic)
        };
        let words = [Heading::Line, Heading::Total, Heading::Scratch, Heading::Series];
        let has_a_word = words.into_iter().any(|heading| self.has(heading));
        let has_several_games = self.all(Heading::Score).count() > 1;
        // `Frame 1,Frame 2`, as against `1,2`.
        let has_worded_numbers = || {
            self.headings.iter().zip(&self.cells).filter(is_worded).count() > 1
                && self.counts_from_one()
        };
        has_a_word || has_several_games || has_worded_numbers()
    }

    /// Whether the numbered headings go 1, 2 and so on, and leave none out.
    pub fn counts_from_one(&self) -> bool {
        let numbered = self.numbered();
        let runs: Vec<_> = numbered.chunk_by(|a, b| a.number == b.number).collect();
        let is_bare = |run: &[Numbered]| matches!(self.headings[run[0].column], Heading::Number(_));
        // A bare number that repeats more often than a frame has balls is not a frame's number.
        let repeats_too_often = |run: &[Numbered]| is_bare(run) && run.len() > MAX_FRAME_BALLS;
        runs.len() > 1
            && runs
                .iter()
                .zip(1..)
                .all(|(run, number)| run[0].number == number && !repeats_too_often(run))
    }

    /// The numbered columns of the commonest kind, in the order of play.
    pub fn numbered(&self) -> Vec<Numbered> {
        let mut by_kind: [Vec<Numbered>; 4] = Default::default();
        for (column, &heading) in self.headings.iter().enumerate() {
            let (kind, number, ball_in_frame) = match heading {
                Heading::Box(frame, ball) => (0, frame, ball),
                Heading::Ball(number) => (1, number, 0),
                Heading::Frame(number) => (2, number, 0),
                Heading::Number(number) => (3, number, 0),
                _ => continue,
            };
            by_kind[kind].push(Numbered { number, ball_in_frame, column });
        }
        let mut numbered = by_kind.into_iter().max_by_key(Vec::len).unwrap_or_default();
        numbered.sort();
        numbered
    }

    /// The columns of frames whose headings span several: `Frame 1,,Frame 2,,`.
    pub fn merged_frames(&self, frames: usize) -> Option<Vec<BallColumn>> {
        let mut ball_columns = Vec::new();
        for Numbered { number: frame, column: first, .. } in self.numbered() {
            let is_blank = |&column: &usize| self.cells.get(column).is_some_and(String::is_empty);
            let columns = std::iter::once(first).chain((first + 1..).take_while(is_blank));
            ball_columns.extend(columns.map(|column| BallColumn { column, frame }));
        }
        let is_whole = ball_columns.last().is_some_and(|last| last.frame == frames);
        (is_whole && ball_columns.len() >= 2 * frames - 1).then_some(ball_columns)
    }
}
