//! How a game ends for one side.

use kernel::{ParameterType, Value};

use crate::{Colour, Finish};

/// How a game ends for one side. As a rule's parameter it is written `"win"`, `"loss"` or `"draw"`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    /// That side wins.
    Win,
    /// The other side wins.
    Loss,
    /// Neither does.
    Draw,
}

impl Fate {
    /// The end of the game in which this befalls `side`.
    pub fn of(self, side: Colour) -> Finish {
        match self {
            Self::Win => Finish::Win(side),
            Self::Loss => Finish::Win(!side),
            Self::Draw => Finish::Draw,
        }
    }
}

impl ParameterType for Fate {
    type Literal = &'static str;
    const FORM: Option<&'static str> = Some("win, loss or draw");

    fn value(literal: &'static str) -> Value {
        String::value(literal)
    }

    fn read(value: &Value) -> Option<Self> {
        match String::read(value)?.to_lowercase().as_str() {
            "win" => Some(Self::Win),
            "loss" => Some(Self::Loss),
            "draw" => Some(Self::Draw),
            _ => None,
        }
    }
}
