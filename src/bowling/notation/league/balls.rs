//! Scores the cells that hold one game's balls.

use std::borrow::Cow;

use super::layout::Column;
use crate::notation::marks::{self, Mark, Spelling};
use crate::tables::ILLEGAL;
use crate::{Bowling, INCOMPLETE};
use kernel::{Error, Refusal, text};

/// Fewer marks than this are never taken for a game's balls, since they could be a score's digits.
const SHORTEST_LINE: usize = 7;

/// A cell that is not empty.
pub(super) struct Cell<'a> {
    pub text: Cow<'a, str>,
    /// Its frame, from 1, where the columns are frames or boxes.
    pub frame: usize,
}

/// Why some cells are not a game.
pub(super) struct Failure {
    pub error: Error,
    /// How many balls were read first. Of two readings that fail, the longer is more likely the one
    /// that was meant.
    pub balls: usize,
}

/// A game as far as it has been read.
struct GameReader<'a> {
    bowling: &'a Bowling,
    marks: Vec<Mark>,
    state: u32,
    total: i32,
    is_mid_frame: bool,
}

/// The score of a whole game, whose `cells` are in columns of one `kind`.
pub(super) fn score(
    bowling: &Bowling,
    kind: Column,
    cells: &[Cell],
    spelling: Spelling,
) -> Result<u32, Failure> {
    let (marks, state) = (Vec::with_capacity(cells.len()), bowling.machine.start);
    let mut reader = GameReader { bowling, marks, state, total: 0, is_mid_frame: false };
    let read = cells.iter().try_for_each(|cell| reader.read(kind, cell, spelling));
    let score = read.and_then(|()| reader.finish());
    score.map_err(|error| Failure { error, balls: reader.marks.len() })
}

/// How many balls a cell holds, if it holds nothing else.
pub(super) fn count(bowling: &Bowling, cell: &str) -> usize {
    let marks = bowling.rules.read_marks(cell);
    let has_other_text = marks.iter().any(|mark| matches!(mark, Mark::Unknown(_)));
    if has_other_text { 0 } else { marks.len() }
}

/// Whether a cell that could be a game's score is its balls instead.
pub(super) fn is_a_line(bowling: &Bowling, cell: &str) -> bool {
    count(bowling, cell) >= bowling.rules.frames.max(SHORTEST_LINE)
}

impl GameReader<'_> {
    fn read(&mut self, kind: Column, cell: &Cell, spelling: Spelling) -> Result<(), Error> {
        let rules = &self.bowling.rules;
        let has_own_frame = matches!(kind, Column::Frame | Column::Box);
        if has_own_frame && self.frame() < cell.frame {
            return Err(self.error_here("the frame lacks a ball; write a miss as `-`".into()));
        }
        let shown = || text::excerpt(&cell.text);
        let begins_mid_frame = self.is_mid_frame && self.frame() < rules.frames;
        let marks = marks::words(&cell.text).flat_map(|word| rules.word_marks(word, spelling));
        for (index, mark) in marks.enumerate() {
            let has_ended = has_own_frame && self.frame() > cell.frame;
            let is_past_the_end = kind != Column::Line && (has_ended || self.is_over());
            if is_past_the_end && mark == Mark::Pins(0) && ends_in_padding(&cell.text) {
                continue;
            } else if has_ended {
                let error = Error::Input(format!("`{}` goes past the frame's end", shown()));
                return Err(error.at(format!("frame {}", cell.frame)));
            } else if index > 0 && matches!(kind, Column::Ball | Column::Box) {
                return Err(
                    self.error_here(format!("`{}` is not what one ball can knock down", shown()))
                );
            } else if index > 0 && kind == Column::Line && begins_mid_frame {
                return Err(
                    self.error_here(format!("`{}` begins in the middle of a frame", shown()))
                );
            }
            self.bowl(mark)?;
        }
        Ok(())
    }

    fn bowl(&mut self, mark: Mark) -> Result<(), Error> {
        let Bowling { rules, machine, .. } = self.bowling;
        self.marks.push(mark);
        let transition = machine.step_by_mark(rules, self.state, mark);
        if transition.to == ILLEGAL {
            // The machine is quick, but only the rules can say what is wrong.
            let explained = rules.resolve_all(&self.marks).err();
            return Err(
                explained.unwrap_or_else(|| self.error_here("the ball is not allowed".into()))
            );
        }
        let frame = self.frame();
        (self.state, self.total) = (transition.to, self.total + transition.gain);
        self.is_mid_frame = self.frame() == frame;
        Ok(())
    }

    fn finish(&self) -> Result<u32, Error> {
        if self.is_over() {
            return Ok(self.total.max(0) as u32);
        }
        let refusal = Refusal::new(INCOMPLETE, "the balls run out before the game ends");
        Err(Error::from(refusal).at(format!("frame {}", self.frame())))
    }

    fn is_over(&self) -> bool {
        self.bowling.machine.summary(self.state).is_over
    }

    /// The frame of the next ball, from 1.
    fn frame(&self) -> usize {
        (self.bowling.machine.summary(self.state).frames_ended + 1).min(self.bowling.rules.frames)
    }

    fn error_here(&self, reason: String) -> Error {
        Error::Input(reason).at(format!("frame {}", self.frame()))
    }
}

/// Sheets put a 0 or a dash where no ball was bowled. The 0 of a number such as `150` is not that.
fn ends_in_padding(cell: &str) -> bool {
    let is_digit = |c: char| c.is_ascii_digit() && c != '0';
    cell.ends_with('-') || cell.ends_with('0') && !cell.trim_end_matches('0').ends_with(is_digit)
}
