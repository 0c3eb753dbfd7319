//! The squares of one set's board, as text.

use kernel::{Error, Installed};

use crate::{Notation, Shape, Spelling, Square};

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

    /// The square of this board that `text` begins with, and the rest.
    pub fn read_square<'a>(&self, text: &'a str) -> Option<(Square, &'a str)> {
        self.spelling
            .read(self.shape, text)
            .filter(|&(square, _)| self.shape.squares().contains(square))
    }
}
