//! Parameters: the numbers, switches and words in a rule that a rule set may change.
//!
//! A rule declares each [`Parameter`]. A set keeps their values in [`Settings`], and passes those
//! to `Rule::new`.

use std::fmt::{self, Display};
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::rule::script::Installation;
use crate::{Error, limits, names, text};

/// A parameter's value.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
#[non_exhaustive]
pub enum Value {
    /// A whole number.
    Number(i64),
    /// On or off.
    Flag(bool),
    /// A word.
    Text(String),
}

impl Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Flag(flag) => flag.fmt(f),
            Self::Text(text) => text.fmt(f),
        }
    }
}

/// A number for each player, in order of play, written as `"20,0,47"`. The web page keeps each
/// number with its player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ByPlayer(Vec<i16>);

impl ByPlayer {
    /// The number of a player, who is counted from 0. It is 0 for one who is not listed.
    pub fn of(&self, player: usize) -> i16 {
        self.0.get(player).copied().unwrap_or(0)
    }
}

/// A type that a parameter may have: `u8`, `u16`, `i16`, `bool`, `char`, `String`, [`ByPlayer`], or
/// `Vec<i16>`, which is written as `"3,6,9"`. A game may add types that are written as text.
#[diagnostic::on_unimplemented(
    message = "a rule's parameter cannot be a `{Self}`",
    note = "use `u8`, `u16`, `i16`, `bool`, `char`, `String`, `Vec<i16>` or `ByPlayer`"
)]
pub trait ParameterType: Sized {
    /// The type of the literal that gives the default in `rule!`.
    #[doc(hidden)]
    type Literal;
    #[doc(hidden)]
    const RANGE: Option<RangeInclusive<i64>> = None;
    #[doc(hidden)]
    const IS_LIST: bool = false;
    #[doc(hidden)]
    const IS_BY_PLAYER: bool = false;
    /// How it is written, if it is text and not any text will do.
    #[doc(hidden)]
    const FORM: Option<&'static str> = None;
    #[doc(hidden)]
    fn value(literal: Self::Literal) -> Value;
    #[doc(hidden)]
    fn read(value: &Value) -> Option<Self>;
}

macro_rules! numbers {
    ($($number:ty: $range:expr),*) => {$(
        impl ParameterType for $number {
            type Literal = Self;
            const RANGE: Option<RangeInclusive<i64>> = Some($range);

            fn value(literal: Self) -> Value {
                Value::Number(literal.into())
            }

            fn read(value: &Value) -> Option<Self> {
                if let Value::Number(number) = value { (*number).try_into().ok() } else { None }
            }
        }
    )*};
}

const POINTS: i64 = limits::POINTS as i64;
numbers!(u8: 0..=255, u16: 0..=POINTS, i16: -POINTS..=POINTS);

impl ParameterType for bool {
    type Literal = Self;

    fn value(literal: Self) -> Value {
        Value::Flag(literal)
    }

    fn read(value: &Value) -> Option<Self> {
        if let Value::Flag(flag) = value { Some(*flag) } else { None }
    }
}

impl ParameterType for String {
    type Literal = &'static str;

    fn value(literal: &'static str) -> Value {
        Value::Text(literal.into())
    }

    fn read(value: &Value) -> Option<Self> {
        if let Value::Text(text) = value { Some(text.clone()) } else { None }
    }
}

impl ParameterType for char {
    type Literal = Self;
    const FORM: Option<&'static str> = Some("one character");

    fn value(literal: Self) -> Value {
        Value::Text(literal.into())
    }

    fn read(value: &Value) -> Option<Self> {
        String::read(value)?.parse().ok()
    }
}

impl ParameterType for Vec<i16> {
    type Literal = &'static str;
    const IS_LIST: bool = true;

    fn value(literal: &'static str) -> Value {
        Value::Text(literal.into())
    }

    fn read(value: &Value) -> Option<Self> {
        if let Value::Text(text) = value { read_list(text) } else { None }
    }
}

impl ParameterType for ByPlayer {
    type Literal = &'static str;
    const IS_LIST: bool = true;
    const IS_BY_PLAYER: bool = true;

    fn value(literal: &'static str) -> Value {
        Vec::value(literal)
    }

    fn read(value: &Value) -> Option<Self> {
        Vec::read(value).map(Self)
    }
}

/// Reads numbers that are separated by commas, or else by spaces. Brackets around them are ignored.
fn read_list(text: &str) -> Option<Vec<i16>> {
    let text = text.trim_start_matches('[').trim_end_matches([']', ',', ' ']).trim();
    let number =
        |word: &str| word.trim().parse().ok().filter(|n: &i16| n.unsigned_abs() <= limits::POINTS);
    if text.contains(',') {
        text.split(',').map(number).collect()
    } else {
        text.split_whitespace().map(number).collect()
    }
}

/// One parameter of a rule.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Parameter {
    /// The name, with dashes between its words.
    pub name: String,
    /// What it means, for players.
    pub text: String,
    /// Its value unless a rule set says otherwise.
    pub default: Value,
    /// The values that a number may take.
    pub range: Option<RangeInclusive<i64>>,
    /// Whether it is a [`ByPlayer`].
    #[serde(skip)]
    pub is_by_player: bool,
    /// If it is a list, the numbers that mean something in it.
    #[serde(skip)]
    pub(crate) items: Option<RangeInclusive<i64>>,
    #[serde(skip)]
    form: Option<Form>,
}

/// How a type is written, and a test of whether a value is written so.
type Form = (&'static str, fn(&Value) -> bool);

impl Parameter {
    /// A parameter that accepts any value of its type, except that no number may be above 10,000 or
    /// below -10,000.
    pub fn new<T: ParameterType>(name: &str, text: &str, default: T::Literal) -> Self {
        let (name, text) = (text::slug(name), text::paragraphs(text));
        let (default, items) = (T::value(default), T::IS_LIST.then_some(-POINTS..=POINTS));
        let form = T::FORM.map(|form| -> Form { (form, |value| T::read(value).is_some()) });
        Self { name, text, default, range: T::RANGE, is_by_player: T::IS_BY_PLAYER, items, form }
    }

    /// Limits a number, or each number of a list, to `range`.
    pub fn within(self, range: RangeInclusive<i64>) -> Self {
        let narrowed = |all: RangeInclusive<i64>| {
            *all.start().max(range.start())..=*all.end().min(range.end())
        };
        Self { range: self.range.map(narrowed), items: self.items.map(narrowed), ..self }
    }

    /// Says what is wrong with a list that has a number out of range. Such a list is still read,
    /// since a stored game may hold it.
    pub(crate) fn stray_item(&self, value: &Value) -> Option<String> {
        let range = self.items.as_ref()?;
        let stray = Vec::read(value)?.into_iter().find(|&item| !range.contains(&item.into()))?;
        Some(format!("takes numbers from {} to {}, not `{stray}`", range.start(), range.end()))
    }

    /// Parses a value that a user typed. The error says what this parameter accepts.
    #[doc(hidden)]
    pub fn read(&self, typed: &str) -> Result<Value, String> {
        let typed = text::bare(typed);
        let takes = |wanted: &str| Err(format!("takes {wanted}, not `{}`", text::excerpt(&typed)));
        if let Some(range) = &self.range {
            return match typed.parse() {
                Ok(number) if range.contains(&number) => Ok(Value::Number(number)),
                _ => takes(&format!("a whole number from {} to {}", range.start(), range.end())),
            };
        }
        if let Value::Flag(_) = self.default {
            return match typed.to_lowercase().as_str() {
                "true" | "yes" | "on" => Ok(Value::Flag(true)),
                "false" | "no" | "off" => Ok(Value::Flag(false)),
                _ => takes("true or false"),
            };
        }
        if typed.chars().count() > limits::PARAMETER_CHARS {
            return takes(&format!("at most {} characters", limits::PARAMETER_CHARS));
        }
        if self.items.is_some() {
            return match read_list(&typed) {
                Some(numbers) => Ok(Value::Text(text::joined(numbers, ","))),
                None => takes(&format!("whole numbers up to {POINTS}, with commas between them")),
            };
        }
        let value = Value::Text(typed.clone());
        match self.form {
            Some((form, fits)) if !fits(&value) => takes(form),
            _ => Ok(value),
        }
    }
}

/// The value of each of a rule's parameters, in one rule set.
#[derive(Clone, Debug)]
pub struct Settings {
    pub(crate) values: Vec<(&'static str, Value)>,
    pub(crate) installation: Option<Installation>,
}

impl PartialEq for Settings {
    fn eq(&self, other: &Self) -> bool {
        self.values == other.values
    }
}

impl Eq for Settings {}

impl Settings {
    /// Each parameter at its default.
    pub(crate) fn defaults(parameters: &[Parameter]) -> Result<Self, Error> {
        let values = parameters.iter().map(|p| Ok((names::intern(&p.name)?, p.default.clone())));
        Ok(Self { values: values.collect::<Result<_, Error>>()?, installation: None })
    }

    /// The script to run, if these settings are being used to create a scripted rule.
    #[doc(hidden)]
    pub fn installation(&self) -> Option<&Installation> {
        self.installation.as_ref()
    }

    /// The value of the parameter `name`.
    ///
    /// # Panics
    /// If the rule declares no such parameter of this type, which cannot happen with
    /// [`rule!`](crate::rule!).
    pub fn get<T: ParameterType>(&self, name: &str) -> T {
        let name = text::slug(name);
        let value =
            self.iter().find(|(other, _)| *other == name).and_then(|(_, value)| T::read(value));
        value.unwrap_or_else(|| panic!("the rule declares no parameter `{name}` of this type"))
    }

    /// Each parameter's name and value.
    pub fn iter(&self) -> impl Iterator<Item = (&'static str, &Value)> {
        self.values.iter().map(|(name, value)| (*name, value))
    }
}
