//! Sets of kinds of piece.

use std::fmt::{self, Display};

use kernel::{ParameterType, Value};

/// Some kinds of piece, by their letters. As a rule's parameter it is written `"QRBN"`, or `"*"` for
/// all, or `"-"` for none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Letters(u32);

impl Letters {
    /// Every letter from A to Z.
    pub const ALL: Self = Self(0x07ff_fffe);

    /// Whether it has this letter, in either case.
    #[inline]
    pub fn contains(self, letter: char) -> bool {
        self.0 >> (letter as u32 % 32) & 1 == 1
    }

    /// Whether it has no letter.
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Each letter, as a capital.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = char> + Clone {
        let rest = std::iter::successors(Some(self.0), |bits| Some(bits & bits.wrapping_sub(1)));
        rest.take_while(|&bits| bits != 0)
            .map(|bits| char::from(b'@' + bits.trailing_zeros() as u8))
    }
}

/// Any character that is not a letter from A to Z is left out.
impl FromIterator<char> for Letters {
    fn from_iter<I: IntoIterator<Item = char>>(letters: I) -> Self {
        let letters = letters.into_iter().filter(char::is_ascii_alphabetic);
        Self(letters.fold(0, |all, letter| all | 1 << (letter as u32 % 32)))
    }
}

impl Display for Letters {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self(0) => f.write_str("-"),
            Self::ALL => f.write_str("*"),
            _ => f.write_str(&String::from_iter(self.iter())),
        }
    }
}

impl ParameterType for Letters {
    type Literal = &'static str;
    const FORM: Option<&'static str> = Some("pieces' letters, such as `QRBN`, or `*` or `-`");

    fn value(literal: &'static str) -> Value {
        String::value(literal)
    }

    fn read(value: &Value) -> Option<Self> {
        let text = String::read(value)?;
        let is_a_list = text.chars().all(|c| c.is_ascii_alphabetic() || " ,-".contains(c));
        if text == "*" { Some(Self::ALL) } else { is_a_list.then(|| text.chars().collect()) }
    }
}
