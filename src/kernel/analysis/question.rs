//! What can be asked of a rule set. A [study](crate::study) can repeat any such question.

use serde::Serialize;
use serde_json::{Value, json};

use crate::writeup::Writeup;
use crate::{Effort, Error, Estimate, Game};

/// A question about a game. It may keep what it has worked out, for the next game.
pub trait Question {
    /// What it finds.
    type Answer: Answer;

    /// How it spends its time on this game.
    fn pace(&self, game: &Game) -> Pace;

    /// Answers it.
    fn ask(&mut self, game: &Game, effort: &Effort) -> Result<Self::Answer, Error>;
}

/// How a question spends its time.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pace {
    /// It always ends, and has no partial answer.
    Exact,
    /// It stops at a proof, which may come at once or never.
    Search,
    /// It makes use of whatever time it is given.
    Sample,
}

/// What a question found.
pub trait Answer: Serialize {
    /// The one figure to look at first.
    fn reading(&self) -> Option<Reading>;

    /// The figures that a study may follow in its place.
    fn figures(&self) -> Value {
        json!(self)
    }

    /// All of it, for a person.
    fn writeup(&self) -> Writeup;
}

/// One figure of an answer.
#[derive(Clone, Debug)]
pub struct Reading {
    /// What it is, as in a sentence: `the expected score`.
    pub label: String,
    /// The figure. An exact one has an interval of no width.
    pub estimate: Estimate,
    /// Whether it is shown as a percentage.
    pub is_share: bool,
    /// What it would be in a fair game, if it says anything about that.
    pub fair: Option<f64>,
    /// Whether it is only the guess of a search that found no proof.
    pub is_a_guess: bool,
    /// In a comparison, the same figure for the first set, in words.
    pub before: Option<String>,
    /// Anything else that its reader must know.
    pub remark: Option<String>,
}

impl Reading {
    pub(crate) fn new(label: String, estimate: Estimate) -> Self {
        Self {
            label,
            estimate,
            is_share: false,
            fair: None,
            is_a_guess: false,
            before: None,
            remark: None,
        }
    }

    /// A number in this figure's unit.
    pub(crate) fn write(&self, number: f64) -> String {
        match number.abs() {
            _ if self.is_share => format!("{:.1}%", 100.0 * number),
            size if size.fract() == 0.0 => format!("{:.0}", number + 0.0),
            ..1.0 => format!("{number:.4}"),
            _ => format!("{number:.2}"),
        }
    }

    /// Its interval in brackets, if it has one.
    pub(crate) fn interval(&self) -> Option<String> {
        let Estimate { low, high, .. } = self.estimate;
        (low < high && high.is_finite())
            .then(|| format!("({} to {})", self.write(low), self.write(high)))
    }

    /// The figure, and its interval.
    pub(crate) fn in_words(&self) -> String {
        let interval = self.interval().map(|it| format!(" {it}")).unwrap_or_default();
        self.write(self.estimate.value) + &interval
    }
}
