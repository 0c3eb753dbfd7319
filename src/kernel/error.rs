//! Errors. A program can match on each, and its message tells a person what to do.

use std::fmt::{self, Display};
use std::time::Duration;

use serde::Serialize;

use crate::{scriptable, text};

/// Why a call failed.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// Nothing has this name.
    #[error("unknown {kind} `{name}`{hint}")]
    #[non_exhaustive]
    Unknown {
        /// What was looked for, such as a rule or a parameter.
        kind: &'static str,
        /// The name as it was given.
        name: String,
        /// The end of the message: a similar name, or where else to look.
        hint: String,
    },
    /// One name is given to two things, or one rule is added twice.
    #[error("`{name}` is {reason}")]
    #[non_exhaustive]
    Duplicate {
        /// The name.
        name: String,
        /// Where the two are.
        reason: String,
    },
    /// Two rules have the same place: they do the same job, so a set cannot hold both.
    #[error("`{first}` and `{second}` both decide {question}; remove one of them")]
    #[non_exhaustive]
    Conflict {
        /// The rule that the set already has.
        first: &'static str,
        /// The rule that was added.
        second: &'static str,
        /// What they both decide.
        question: String,
    },
    /// The set lacks a rule that the game, or another rule, needs.
    #[error("{needed_by} needs {needed}")]
    #[non_exhaustive]
    Missing {
        /// The set or the rule that needs something.
        needed_by: String,
        /// What it needs.
        needed: String,
    },
    /// A parameter was given a value that it cannot take.
    #[error("`{parameter}` {reason}")]
    #[non_exhaustive]
    BadParameter {
        /// The parameter, as `rule.name`.
        parameter: String,
        /// What it takes.
        reason: String,
    },
    /// A rule breaks a requirement of its role, or contradicts its own declaration.
    #[error("the rule `{rule}` breaks its contract: {reason}")]
    #[non_exhaustive]
    Contract {
        /// The rule's id.
        rule: &'static str,
        /// What it did.
        reason: String,
    },
    /// A script could not be read, or failed as it ran.
    #[error("{file}:{line}: {reason}")]
    #[non_exhaustive]
    Script {
        /// The rule's id.
        rule: &'static str,
        /// The script's file.
        file: &'static str,
        /// The line, from 1.
        line: usize,
        /// What went wrong, and what the script had been asked.
        reason: String,
    },
    /// The input was understood, but the rules do not allow it.
    #[error(transparent)]
    Refused(#[from] Refusal),
    /// The input could not be understood.
    #[error("{0}")]
    Input(String),
    /// The input, or the work that it asks for, exceeds a limit.
    #[error("{0}")]
    Limit(String),
    /// The time ran out on a job that cannot give a partial answer.
    #[error("not finished within {} s (--time allows more)", limit.as_secs_f64())]
    #[non_exhaustive]
    OutOfTime {
        /// The time that it had.
        limit: Duration,
    },
    /// The job was [cancelled](crate::Effort::cancel_when).
    #[error("the work was cancelled")]
    Cancelled,
    /// The game has no such operation.
    #[error("{0}")]
    Unsupported(String),
    /// Reading or writing failed.
    #[error("{0}")]
    Io(String),
    /// Another error, with its location.
    #[error("{place}: {cause}")]
    #[non_exhaustive]
    At {
        /// A file, a line or a move.
        place: String,
        /// The error itself.
        cause: Box<Error>,
    },
}

impl Error {
    /// Adds a location to this error, such as a file, a line or a move.
    pub fn at(self, place: impl Display) -> Self {
        Self::At { place: place.to_string(), cause: Box::new(self) }
    }

    /// This error without the locations that [`at`](Self::at) added.
    pub fn cause(&self) -> &Self {
        match self {
            Self::At { cause, .. } => cause.cause(),
            other => other,
        }
    }

    /// An [`Error::Contract`]: `rule` did something that its role does not allow.
    pub fn contract(rule: &'static str, reason: impl Into<String>) -> Self {
        Self::Contract { rule, reason: reason.into() }
    }

    #[doc(hidden)]
    pub fn script(rule: &'static str, file: &'static str, line: usize, reason: String) -> Self {
        Self::Script { rule, file, line, reason }
    }

    /// An [`Error::Conflict`]: the rules `first` and `second` both decide `question`.
    pub fn conflict(first: &'static str, second: &'static str, question: impl Display) -> Self {
        Self::Conflict { first, second, question: question.to_string() }
    }

    /// An [`Error::Missing`]: `needed_by` needs something that the set lacks.
    pub fn missing(needed_by: impl Display, needed: impl Display) -> Self {
        Self::Missing { needed_by: needed_by.to_string(), needed: needed.to_string() }
    }

    /// An [`Error::Unknown`]: no `kind` of thing has this `name`. The message suggests the most
    /// similar of the `known` names.
    pub fn unknown<'a>(
        kind: &'static str,
        name: &str,
        known: impl IntoIterator<Item = &'a str>,
    ) -> Self {
        Self::Unknown { kind, name: text::excerpt(name), hint: text::suggestion(name, known) }
    }
}

impl From<std::io::Error> for Error {
    fn from(error: std::io::Error) -> Self {
        Self::Io(error.to_string())
    }
}

/// Why a move may not be made.
#[scriptable(in_macro = bind_refusal)]
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Refusal {
    /// The code that a case file expects, such as `GAME_OVER`.
    pub code: &'static str,
    /// The id of the rule that refused, if it was a rule.
    pub rule: Option<&'static str>,
    /// The reason, for a person.
    pub reason: String,
}

#[scriptable(in_macro = bind_refusal_methods)]
impl Refusal {
    /// The code for a move after the end of any game.
    #[script(skip)]
    pub const GAME_OVER: &'static str = "GAME_OVER";
    /// The code for a move that a script failed on.
    #[script(skip)]
    pub const SCRIPT_FAILED: &'static str = "SCRIPT_FAILED";

    /// Refuses a move, with an error code and a reason for the player.
    pub fn new(code: &'static str, reason: impl Into<String>) -> Self {
        Self { code, rule: None, reason: reason.into() }
    }

    /// Refuses a move because the game is over.
    pub fn game_over() -> Self {
        Self::new(Self::GAME_OVER, "the game is over")
    }

    /// Refuses a position that is well formed, but that no game can reach.
    pub fn impossible(reason: impl Into<String>) -> Self {
        Self::new("IMPOSSIBLE", reason)
    }

    /// Names the rule that refused the move.
    pub fn by(self, rule: &'static str) -> Self {
        Self { rule: Some(rule), ..self }
    }
}

impl Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.rule {
            Some(rule) => write!(f, "{} ({}, rule `{rule}`)", self.reason, self.code),
            None => write!(f, "{} ({})", self.reason, self.code),
        }
    }
}

impl std::error::Error for Refusal {}
