//! Games in Portable Game Notation (PGN).
//!
//! | file | holds |
//! | --- | --- |
//! | [`reader`], with [`tags`] and [`tokens`] | from a file's text to a [`Record`] for each game |
//! | [`replayer`], with [`variants`] | choosing the rules that a record was played by |
//! | [`replay`], with [`numbers`] and [`result`] | playing and checking its moves |
//! | [`writer`], [`save`] | writing a game, with the whole save in a comment |
//! | [`format`](mod@format) | all this, as the commands use it |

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
    /// The line of the file that it begins on, counting from 1.
    pub line: usize,
    /// Each tag's name and value.
    pub tags: Vec<(String, String)>,
    /// Each move's line in the file, and its text.
    pub moves: Vec<(usize, String)>,
    /// The result that it states: `1-0`, `0-1`, `1/2-1/2` or `*`. The moves need not lead to it, as
    /// when a player resigns.
    pub result: Option<&'static str>,
    /// The result that stands after the moves.
    result_after_moves: Option<&'static str>,
    numbers: Vec<Number>,
    /// The JSON of the saved game that it holds.
    save: Option<String>,
    /// What is wrong with how it is written.
    fault: Option<Error>,
}

impl Record {
    /// Reads the games of a file, one at a time. If the file cannot be read, the last item is an
    /// error. A game that is badly written is still returned, and fails when it is replayed.
    pub fn read<'a>(
        file: impl Read + 'a,
    ) -> Result<impl Iterator<Item = Result<Self, Error>> + 'a, Error> {
        Ok(reader::Reader::new(Lines::new(file)?))
    }

    /// The value of the tag with this name, in any case.
    pub fn tag(&self, name: &str) -> Option<&str> {
        self.tags
            .iter()
            .find(|(other, _)| other.eq_ignore_ascii_case(name))
            .map(|(_, value)| value.as_str())
    }
}
