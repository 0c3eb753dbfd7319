//! A set of squares as text, such as `d4 e4 *8 a*`, so that it can be a rule's parameter.

use std::fmt::{self, Display};

use kernel::{ParameterType, Value, text};

use super::grid::LONGEST_SIDE;
use super::square::{read_file, read_rank};
use crate::{Square, Squares};

/// Squares with spaces between them. `*8` is a whole rank, `a*` a whole file, `*` every square, and
/// `-` none.
impl ParameterType for Squares {
    type Literal = &'static str;
    const FORM: Option<&'static str> = Some("squares, such as `d4 e4`, a rank `*8` or a file `a*`");

    fn value(literal: &'static str) -> Value {
        String::value(literal)
    }

    fn read(value: &Value) -> Option<Self> {
        String::read(value)?.split([' ', '\t', ',']).map(read_part).collect()
    }
}

fn read_part(word: &str) -> Option<Squares> {
    Some(match word.split_at_checked(1).unwrap_or(("-", word)) {
        ("-", "") => Squares::NONE,
        ("*", "" | "*") => Squares::ALL,
        ("*", rank) => Squares::rank(read_rank(rank)?),
        (file, "*") => Squares::file(read_file(file)?),
        (file, rank) => Square::at(read_file(file)?, read_rank(rank)?).into(),
    })
}

/// As a parameter is written.
impl Display for Squares {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (mut rest, mut words) = (self.0, Vec::new());
        let ranks = (0..LONGEST_SIDE).map(|rank| (Self::rank(rank), format!("*{}", rank + 1)));
        let files =
            (0..LONGEST_SIDE).zip('a'..).map(|(file, name)| (Self::file(file), format!("{name}*")));
        for (line, word) in [(Self::ALL, "*".into())].into_iter().chain(ranks).chain(files) {
            if rest.meets(line) && line.0.without(*self).is_empty() {
                rest = rest.without(line);
                words.push(word);
            }
        }
        words.extend(Self(rest).map(|square| square.to_string()));
        f.write_str(&if words.is_empty() { "-".into() } else { text::joined(words, " ") })
    }
}
