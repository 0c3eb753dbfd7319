//! The squares of one set's board, as text.

use super::drops_and_passes::is_pass;
use crate::{BAD_SQUARE, Notation, Shape, Spelling, Square};
use kernel::{Error, Installed, Refusal, text};

/// What the set's [`Notation`] answered, and the board that it must name.
pub(crate) struct SquareNames {
    pub spelling: Spelling,
    /// The id of the notation's rule.
    pub rule: &'static str,
    shape: Shape,
}

impl SquareNames {
    pub fn new(rule: &Installed<dyn Notation>, shape: Shape) -> Result<Self, Error> {
        let spelling = rule.spelling();
        if !spelling.is_unambiguous(shape) {
            return Err(Error::contract(rule.id, "two files, or two ranks, have one name"));
        }
        Ok(Self { spelling, rule: rule.id, shape })
    }

    pub fn write(&self, square: Square) -> String {
        self.spelling.write(square)
    }

    /// The square with exactly this name.
    pub fn square(&self, name: &str) -> Result<Square, Refusal> {
        let square = self.read_square(name.trim()).filter(|(_, rest)| rest.is_empty());
        square.map(|(square, _)| square).ok_or_else(|| self.unreadable(name, "a square"))
    }

    /// The square of this board that `text` begins with, and the rest.
    pub fn read_square<'a>(&self, text: &'a str) -> Option<(Square, &'a str)> {
        self.spelling.read(text).filter(|&(square, _)| self.shape.squares().contains(square))
    }

    /// The refusal of text that is not `what` was expected, such as "a move".
    pub fn unreadable(&self, typed: &str, what: &str) -> Refusal {
        let squares = self.shape.squares();
        let [first, last] = [squares.first(), squares.last()]
            .map(|end| text::joined(end.map(|square| self.write(square)), ""));
        let mut holes = self.shape.rows().flatten().filter(|&square| !squares.contains(square));
        let hole = holes.find(|&hole| typed.contains(&self.write(hole)));
        let why = match hole {
            Some(hole) => format!("{} is a hole in the board", self.write(hole)),
            None if is_pass(typed) => "no rule offers a pass now".into(),
            None => format!("the squares run from {first} to {last}"),
        };
        let reason = format!("`{}` is not {what}; {why}", text::excerpt(typed));
        Refusal::new(BAD_SQUARE, reason).by(self.rule)
    }
}
