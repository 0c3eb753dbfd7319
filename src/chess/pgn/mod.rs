//! Games in Portable Game Notation.

mod format;
mod reader;
mod variants;
mod writer;

use std::io::Read;

pub(super) use self::format::Pgn;
use super::{Chess, State};
use kernel::lines::Lines;
use kernel::text;
use kernel::{Error, Game, Position};

/// One game of a PGN file, without its comments and variations.
///
/// ```
/// use houserules::RuleSet;
/// use houserules::chess::Record;
///
/// let chess = RuleSet::built_in("chess")?.build()?;
/// for record in Record::read("1. f3 e5 2. g4?? {oh no} Qh4# 0-1".as_bytes())? {
///     assert_eq!(record?.replay(&chess)?.turn().to_string(), "player 2 wins");
/// }
/// # Ok::<(), houserules::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Record {
    /// The line that it begins on, from 1.
    pub line: usize,
    /// Each tag's name and value.
    pub tags: Vec<(String, String)>,
    /// Each move's line and text.
    pub moves: Vec<(usize, String)>,
    /// The result that it gives, which the moves need not reach: `1-0`, `0-1`, `1/2-1/2` or `*`.
    pub result: Option<&'static str>,
    /// What is wrong with how it is written.
    fault: Option<Error>,
}

impl Record {
    /// The games of a file, read as they are asked for. An error in reading the file ends them; a
    /// fault in one game comes out when that game is replayed.
    pub fn read<'a>(
        file: impl Read + 'a,
    ) -> Result<impl Iterator<Item = Result<Self, Error>> + 'a, Error> {
        Ok(reader::Reader::new(Lines::new(file)?))
    }

    /// The value of the tag with this name.
    pub fn tag(&self, name: &str) -> Option<&str> {
        self.tags
            .iter()
            .find(|(other, _)| other.eq_ignore_ascii_case(name))
            .map(|(_, value)| value.as_str())
    }

    /// The position after the last move. An error names the line, the move and the rule.
    pub fn replay(&self, game: &Game) -> Result<Position, Error> {
        if let Some(fault) = &self.fault {
            return Err(fault.clone());
        }
        let start = self.tag("FEN").map_or_else(|| game.start(), |fen| game.position(fen));
        let mut position = start.map_err(|error| error.at(format!("line {}", self.line)))?;
        // PGN is in SAN, whatever the set's own notation.
        let foreign = game.evaluator::<Chess>().filter(|chess| !chess.spelling.is_algebraic());
        for (line, typed) in &self.moves {
            let made = match foreign.zip(position.state::<Chess>()) {
                Some((chess, State { board, .. })) => {
                    let chosen = chess.parse_san(board, typed);
                    let squares = chosen.map(|chosen| chess.write_squares(board, chosen));
                    squares.and_then(|squares| position.apply(&squares))
                }
                None => position.apply(typed),
            };
            if let Err(refusal) = made {
                let number =
                    position.state::<Chess>().map(|state| writer::move_number(&state.board));
                let place = format!(
                    "line {line}, move {} {}",
                    number.unwrap_or_default(),
                    text::excerpt(typed)
                );
                return Err(Error::from(refusal).at(place));
            }
        }
        Ok(position)
    }
}
