//! Whose turn it is, how a game ended, and what the rules did on the way.

use std::fmt::{self, Display};

use serde::Serialize;

use crate::{scriptable, text};

/// A number of points, in every engine and every result. Rules can take points away, so it is signed.
pub type Points = i64;

/// Who moves next, or how the game ended.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Turn {
    /// This player moves. Players are counted from 0.
    Player(usize),
    /// A random event comes next, such as a roll of the dice.
    Chance,
    /// The game is over.
    Over(Outcome),
}

impl Turn {
    /// How the game ended, if it has.
    pub fn outcome(&self) -> Option<&Outcome> {
        if let Self::Over(outcome) = self { Some(outcome) } else { None }
    }
}

impl Display for Turn {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Player(player) => write!(f, "player {} to move", player + 1),
            Self::Chance => write!(f, "chance to move"),
            Self::Over(outcome) => match &outcome.winners[..] {
                [] => write!(f, "draw"),
                [winner] => write!(f, "player {} wins", winner + 1),
                tied => {
                    write!(f, "players {} tie", text::joined(tied.iter().map(|p| p + 1), " and "))
                }
            },
        }
    }
}

/// How a game ended.
#[scriptable(in_macro = bind_outcome, shown = format!("an outcome with the winners {:?}", this.winners))]
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// The winners, counted from 0: several if they tie on points, none in a draw.
    pub winners: Vec<usize>,
    /// The rule that ended the game, if one did.
    pub rule: Option<&'static str>,
    /// Whether a recorded game may continue from here, as when the players overlooked a draw.
    pub may_play_on: bool,
}

#[scriptable(in_macro = bind_outcome_methods)]
impl Outcome {
    /// A win for one player.
    pub fn win(player: usize) -> Self {
        Self { winners: vec![player], ..Self::default() }
    }

    /// A draw.
    pub fn draw() -> Self {
        Self::default()
    }

    /// A win for everyone with the highest score.
    pub fn highest(scores: &[Points]) -> Self {
        let best = scores.iter().max();
        let winners = (0..scores.len()).filter(|&player| Some(&scores[player]) == best).collect();
        Self { winners, ..Self::default() }
    }

    /// Names the rule that ended the game.
    pub fn by(self, rule: &'static str) -> Self {
        Self { rule: Some(rule), ..self }
    }
}

/// Which total wins.
#[scriptable(in_macro = bind_best)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Best {
    /// The highest.
    #[default]
    Highest,
    /// The lowest.
    Lowest,
}

#[scriptable(in_macro = bind_best_methods)]
impl Best {
    /// What to multiply points by, so that more is better: 1 or -1.
    pub fn sign(self) -> i32 {
        if self == Self::Highest { 1 } else { -1 }
    }
}

/// Something that a rule did in a move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Event {
    /// The rule's id.
    pub rule: &'static str,
    /// What it did, for a person.
    pub text: String,
}

impl Event {
    /// Says that `rule` did what `text` describes.
    pub fn new(rule: &'static str, text: impl Into<String>) -> Self {
        Self { rule, text: text.into() }
    }
}

/// A move that was made.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Played {
    /// The move in the game's standard notation, such as `g1f3`.
    #[serde(rename = "move")]
    pub text: String,
    /// The move as people write it, such as `Nf3`.
    pub label: String,
    /// What each rule did.
    pub events: Vec<Event>,
}
