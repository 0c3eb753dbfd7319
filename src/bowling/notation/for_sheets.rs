//! The marks of a score sheet, for a reader that is handed them a few at a time.

use kernel::{Error, Points, Refusal};

pub use crate::plain::marks::{Mark, Spelling, cleaned, words};
use crate::tables::ILLEGAL;
use crate::{Bowling, INCOMPLETE};

/// The marks of a whole line.
pub fn of_line(bowling: &Bowling, line: &str) -> Vec<Mark> {
    bowling.rules.read_marks(line)
}

/// The marks of one word.
pub fn of_word(
    bowling: &Bowling,
    word: &str,
    spelling: Spelling,
) -> impl Iterator<Item = Mark> + use<> {
    bowling.rules.word_marks(word, spelling).into_iter()
}

/// How a line of these `words` is spelled.
pub fn spelling<'a>(bowling: &Bowling, words: impl Iterator<Item = &'a str>) -> Spelling {
    bowling.rules.spelling(words)
}

/// Whether a word, such as `10`, could be either one count or several marks.
pub fn reads_two_ways(bowling: &Bowling, word: &str) -> bool {
    bowling.rules.reads_two_ways(word)
}

/// One bowler's game, as far as it has been read.
pub struct Scorer<'a> {
    bowling: &'a Bowling,
    marks: Vec<Mark>,
    state: u32,
    total: Points,
    is_mid_frame: bool,
}

impl<'a> Scorer<'a> {
    /// Begins before the first ball.
    pub fn new(bowling: &'a Bowling) -> Self {
        let state = bowling.machine.start;
        Self { bowling, marks: Vec::new(), state, total: 0, is_mid_frame: false }
    }

    /// The rules that it scores by.
    pub fn bowling(&self) -> &'a Bowling {
        self.bowling
    }

    /// Adds a ball. An error names the frame.
    pub fn bowl(&mut self, mark: Mark) -> Result<(), Error> {
        let Bowling { rules, machine, .. } = self.bowling;
        self.marks.push(mark);
        let transition = machine.step_by_mark(rules, self.state, mark);
        if transition.to == ILLEGAL {
            // The machine is quick, but only the rules can say what is wrong.
            let explained = rules.resolve_all(&self.marks).err();
            return Err(explained.unwrap_or_else(|| self.error("the ball is not allowed".into())));
        }
        let frame = self.frame();
        (self.state, self.total) = (transition.to, self.total + transition.gain);
        self.is_mid_frame = self.frame() == frame;
        Ok(())
    }

    /// The score, if the game is whole.
    pub fn finish(&self) -> Result<Points, Error> {
        if self.is_over() {
            return Ok(self.total);
        }
        let refusal = Refusal::new(INCOMPLETE, "the balls run out before the game ends");
        Err(Error::from(refusal).at(format!("frame {}", self.frame())))
    }

    /// Whether the last ball has been bowled.
    pub fn is_over(&self) -> bool {
        self.bowling.machine.summary(self.state).is_over
    }

    /// Whether the next ball goes in the same frame as the last.
    pub fn is_mid_frame(&self) -> bool {
        self.is_mid_frame
    }

    /// The frame of the next ball, from 1.
    pub fn frame(&self) -> usize {
        (self.bowling.machine.summary(self.state).frames_ended + 1).min(self.bowling.rules.frames)
    }

    /// An error in the current frame.
    pub fn error(&self, reason: String) -> Error {
        Error::Input(reason).at(format!("frame {}", self.frame()))
    }
}
