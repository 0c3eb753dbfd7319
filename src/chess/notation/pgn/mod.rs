//! Games in Portable Game Notation.

mod format;
mod numbers;
mod reader;
mod replay;
mod replayer;
mod result;
mod save;
mod tags;
mod tokens;
mod variants;
mod writer;

use std::io::Read;

pub(crate) use self::format::Pgn;
use self::numbers::Number;
use kernel::Error;
use kernel::lines::Lines;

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
    /// The result that stands after the moves.
    last_word: Option<&'static str>,
    numbers: Vec<Number>,
    /// The JSON of the saved game that it holds.
    save: Option<String>,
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
}
