//! What every rule has.

pub mod goals;
mod macros;
pub mod memories;
pub(crate) mod parameter;
pub mod role_types;

use serde::Serialize;

use crate::{Parameter, Settings, text};

/// A rule of some game. [`rule!`](crate::rule!) writes this for you; the plain form is:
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
    /// The rule's id, text, parameters and examples.
    fn about() -> About
    where
        Self: Sized;

    /// The rule with one rule set's values for its parameters.
    fn new(settings: &Settings) -> Self
    where
        Self: Sized;
}

/// What a rule says of itself.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct About {
    /// The rule's name, unique within its game.
    pub id: &'static str,
    /// The rule in words, a line for each paragraph.
    pub text: String,
    /// What a rule set may change.
    pub parameters: Vec<Parameter>,
    /// Examples, which are run as tests.
    pub examples: Vec<Example>,
    /// The values that the examples take for granted, each as `rule.parameter=value`.
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    pub assuming: &'static [&'static str],
    #[serde(skip)]
    pub(crate) fills: Option<&'static str>,
    #[serde(skip)]
    pub(crate) needs: &'static [&'static str],
    #[serde(skip)]
    pub(crate) within: Option<&'static str>,
}

impl About {
    /// A rule with no parameters or examples yet.
    pub fn new(id: &'static str, text: &str) -> Self {
        let (parameters, examples) = (Vec::new(), Vec::new());
        Self {
            id,
            text: paragraphs(text),
            parameters,
            examples,
            assuming: &[],
            fills: None,
            needs: &[],
            within: None,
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

    /// Names the place, such as a box, that the rule fills. A set holds one rule for each place.
    pub fn fills(self, place: &'static str) -> Self {
        Self { fills: Some(place), ..self }
    }

    /// Names the places that a set must fill for this rule to make sense.
    pub fn needs(self, places: &'static [&'static str]) -> Self {
        Self { needs: places, ..self }
    }

    /// Names the rule set that the examples run in, if it is not the game's usual one.
    pub fn within(self, set: &'static str) -> Self {
        Self { within: Some(set), ..self }
    }

    /// Sets parameters for the examples, of this rule or of another: `"dice.count=6"`.
    pub fn assuming(self, settings: &'static [&'static str]) -> Self {
        Self { assuming: settings, ..self }
    }

    /// The text's first paragraph.
    pub fn summary(&self) -> &str {
        self.text.lines().next().unwrap_or_default()
    }
}

/// Something that a rule is given, and what comes of it.
#[derive(Clone, Copy, Debug, Serialize)]
#[non_exhaustive]
pub struct Example {
    /// A roll for a box, a square for a piece, and otherwise `moves` or `position => moves`.
    pub given: &'static str,
    /// What a case file would expect, or how the game stands: `player 2 wins`.
    pub expected: &'static str,
}

/// Joins the lines of a doc comment.
pub(crate) fn paragraphs(comment: &str) -> String {
    let lines: Vec<&str> = comment.lines().map(str::trim).collect();
    let paragraphs = lines.split(|line| line.is_empty()).filter(|lines| !lines.is_empty());
    text::joined(paragraphs.map(|lines| lines.join(" ")), "\n")
}
