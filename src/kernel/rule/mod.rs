//! What a rule is.
//!
//! A *rule* is a struct that describes itself ([`Rule`]) and implements one or more *roles*. A role
//! is a trait that a game declares for one question, such as "what does this roll score?". The game
//! calls its roles and never names a rule, so a new rule needs no change to the game.
//!
//! | file | job |
//! | --- | --- |
//! | `macros.rs` | `rule!` declares and registers a rule. `roles!` declares a game's roles. |
//! | `role_types.rs` | The traits that those macros implement. |
//! | `parameter.rs` | The values in a rule that a rule set may change. |
//! | `memories.rs`, `goals.rs` | The shared parts of two roles that several games have. |
//! | `script.rs`, `monitor.rs` | A rule that is a script, and where it reports a failure. |
//! | `watch.rs` | Finds out what a rule reads, so that its answer can be reused. |

pub mod goals;
mod macros;
pub mod memories;
pub(crate) mod monitor;
pub(crate) mod parameter;
pub mod role_types;
pub(crate) mod script;
pub mod watch;

use serde::Serialize;

use crate::{Parameter, Settings, text};

/// A rule of some game.
///
/// The macro [`rule!`](crate::rule!) implements this trait and registers the rule. Without the
/// macro, a rule looks like this:
///
/// ```
/// use houserules::dice::{Category, Roll};
/// use houserules::{About, Parameter, Registration, Rule, Settings, inventory};
///
/// struct Low {
///     points: u16,
/// }
///
/// impl Rule for Low {
///     fn about() -> About {
///         About::new("low", "The dice add up to ten or less.")
///             .parameter(Parameter::new::<u16>("points", "What the box is worth.", 20))
///             .example("11224", "20")
///     }
///
///     fn new(settings: &Settings) -> Self {
///         Self { points: settings.get("points") }
///     }
/// }
///
/// impl Category for Low {
///     fn score(&self, roll: &Roll) -> u16 {
///         if roll.sum() <= 10 { self.points } else { 0 }
///     }
/// }
///
/// inventory::submit!(Registration::new::<Low, dyn Category>(file!()));
/// # fn main() { houserules::assert_case::<Low>("11225", 0); }
/// ```
pub trait Rule: Send + Sync + 'static {
    /// Describes the rule: its id, text, parameters and examples.
    fn about() -> About
    where
        Self: Sized;

    /// Creates the rule, with the values that one rule set gives its parameters.
    fn new(settings: &Settings) -> Self
    where
        Self: Sized;
}

/// A rule's description: its id, text, parameters and examples.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct About {
    /// The rule's name, unique within its game.
    pub id: &'static str,
    /// The rule as players are told it, with each paragraph on one line.
    pub text: String,
    /// The values that a rule set may change.
    pub parameters: Vec<Parameter>,
    /// Examples, which are run as tests.
    pub examples: Vec<Example>,
    /// The parameter values that the examples run with, each as `rule.parameter=value`.
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    pub assuming: &'static [&'static str],
    #[serde(skip)]
    pub(crate) fills: Option<&'static str>,
    #[serde(skip)]
    pub(crate) needs: &'static [&'static str],
    #[serde(skip)]
    pub(crate) within: Option<&'static str>,
    #[serde(skip)]
    pub(crate) purpose: Purpose,
}

/// What a rule is for. Players are offered only those that are for play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Purpose {
    Play,
    Placebo { roles: &'static [&'static str], gives: &'static str },
    Mistake { of: &'static str },
}

impl About {
    /// A rule with no parameters or examples yet.
    pub fn new(id: &'static str, text: &str) -> Self {
        let (parameters, examples) = (Vec::new(), Vec::new());
        Self {
            id,
            text: text::paragraphs(text),
            parameters,
            examples,
            assuming: &[],
            fills: None,
            needs: &[],
            within: None,
            purpose: Purpose::Play,
        }
    }

    /// Adds a parameter.
    pub fn parameter(mut self, parameter: Parameter) -> Self {
        self.parameters.push(parameter);
        self
    }

    /// Adds an example.
    pub fn example(mut self, given: &'static str, expected: &'static str) -> Self {
        self.examples.push(Example { given, expected });
        self
    }

    /// Names the rule's *place*: the job that it does in a set, such as scoring the Chance box. Two
    /// rules with the same place cannot be in one set. By default the place is the rule's id.
    pub fn fills(self, place: &'static str) -> Self {
        Self { fills: Some(place), ..self }
    }

    /// Names the places that other rules must fill in any set that has this rule.
    pub fn needs(self, places: &'static [&'static str]) -> Self {
        Self { needs: places, ..self }
    }

    /// Names the rule set that the examples run in, if it is not the game's usual one.
    pub fn within(self, set: &'static str) -> Self {
        Self { within: Some(set), ..self }
    }

    /// Sets parameters of any rule while the examples run, as in `"dice.count=6"`.
    pub fn assuming(self, settings: &'static [&'static str]) -> Self {
        Self { assuming: settings, ..self }
    }

    /// Makes it a *placebo*: it does nothing, but `gives` what any rule in one of these `roles`
    /// gives, such as a turn. With it, `compare` tells that apart from what a new rule does itself.
    pub fn placebo(self, roles: &'static [&'static str], gives: &'static str) -> Self {
        Self { purpose: Purpose::Placebo { roles, gives }, ..self }
    }

    /// Makes it a *mistake*: a way in which a beginner's program gets the rule with this id wrong. Case
    /// files for any set that has that rule are tried against it, with each value of its parameters.
    pub fn mistake_in(self, rule: &'static str) -> Self {
        Self { purpose: Purpose::Mistake { of: rule }, ..self }
    }

    /// The text's first paragraph.
    pub fn summary(&self) -> &str {
        self.text.lines().next().unwrap_or_default()
    }
}

/// One of a rule's examples: an input, and the result that it must give.
#[derive(Clone, Copy, Debug, Serialize)]
#[non_exhaustive]
pub struct Example {
    /// The input: a roll for a dice box, a square for a chess piece, and for most other rules
    /// `moves` or `position => moves`.
    pub given: &'static str,
    /// The result, written as in a case file, or as the state of play: `player 2 wins`.
    pub expected: &'static str,
}

/// How many rules of one role a rule set may hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Arity {
    /// Any number.
    Many,
    /// At most one, since a second would answer the same question.
    One,
    /// At most one, like `One`. Such a rule sets up the whole game, as a board does, so it is not
    /// expected to act in any single move.
    Setting,
}
