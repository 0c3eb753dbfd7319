//! Move numbers. They are the only sign that a pair of moves is missing, or is there twice.

use std::fmt::Display;

use kernel::Error;

use super::transcript::{Number, Transcript};

/// Checks a game's move numbers against its positions, as it is replayed.
pub struct NumberCheck<'a> {
    remaining: &'a [Number],
    /// What the game's numbers add to the board's. A game from a FEN may begin at any number.
    offset: Option<i64>,
    /// A wrong number. If the next is right, it was only a typing error, and draws a warning.
    first_mismatch: Option<Error>,
}

impl<'a> NumberCheck<'a> {
    /// Begins before the first move.
    pub fn new(record: &'a Transcript) -> Self {
        let (numbers, has_fen) = (&record.numbers[..], record.fen().is_some());
        // Some lists give every ply a number of its own.
        let counts_plies = numbers.len() > 1
            && numbers
                .iter()
                .zip(1..)
                .all(|(number, n)| number.value == n && number.ply + 1 == n as usize);
        let remaining = if counts_plies { &[] } else { numbers };
        Self { remaining, offset: (!has_fen).then_some(0), first_mismatch: None }
    }

    /// Checks the number of the move with this index, where the move `due` of the player `mover` is
    /// next. Returns a warning, if there is one to give.
    pub fn before(
        &mut self,
        ply: usize,
        due: u32,
        mover: usize,
        mover_name: impl Display,
    ) -> Result<Option<String>, Error> {
        let Some((number, rest)) = self.remaining.split_first().filter(|(next, _)| next.ply == ply)
        else {
            return Ok(None);
        };
        self.remaining = rest;
        let (written, on_board) = (i64::from(number.value), i64::from(due));
        let expected = on_board + *self.offset.get_or_insert(written - on_board);
        if written == expected && (mover == 1 || !number.is_blacks) {
            return Ok(self.first_mismatch.take().map(|first_mismatch| first_mismatch.to_string()));
        }
        let dots = if number.is_blacks { "..." } else { "." };
        let reason =
            format!("`{written}{dots}` stands where {mover_name}'s move {expected} is due");
        let error = Error::Input(reason).at(format!("line {}", number.line));
        match self.first_mismatch.take() {
            Some(first) => Err(first),
            None if rest.is_empty() => Err(error),
            None => {
                self.first_mismatch = Some(error);
                Ok(None)
            }
        }
    }

    /// The `error` of an illegal move, with a wrong number just before it that may explain it.
    pub fn explain(self, error: Error) -> Error {
        match self.first_mismatch {
            Some(mismatch) => error.at(mismatch),
            None => error,
        }
    }
}
