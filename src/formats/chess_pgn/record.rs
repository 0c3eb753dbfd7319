//! PGN as a program uses it.

use std::io::Read;

use chess::Chess;
use kernel::{Error, Evaluator, Game, Position, Session};

use super::{replay, words, writer};
use crate::pgn::{self, Transcript, find_tag};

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
    /// What else the file says of the game.
    rest: Transcript,
}

impl Record {
    /// Reads the games of a file, one at a time. If the file cannot be read, the last item is an
    /// error. A game that is badly written is still returned, and fails when it is replayed.
    pub fn read<'a>(
        file: impl Read + 'a,
    ) -> Result<impl Iterator<Item = Result<Self, Error>> + 'a, Error> {
        let record = |mut rest: Transcript| {
            let (tags, moves) = (std::mem::take(&mut rest.tags), std::mem::take(&mut rest.moves));
            Self { line: rest.line, tags, moves, result: rest.result, rest }
        };
        Ok(pgn::read(file, words::DIALECT).map(move |read| read.map(record)))
    }

    /// A session of chess as PGN.
    pub fn write(session: &Session) -> Result<String, Error> {
        writer::write(session)
    }

    /// The value of the tag with this name, in any case.
    pub fn tag(&self, name: &str) -> Option<&str> {
        find_tag(&self.tags, name)
    }

    /// The name of the rule set that the game's `Variant` tag stands for.
    pub fn variant(&self) -> Option<String> {
        pgn::variant(&self.transcript(), Chess::NAME)
    }

    /// The position after the last move. An error names the line, the move and the rule.
    pub fn replay(&self, game: &Game) -> Result<Position, Error> {
        replay::replay(&self.transcript(), game, &mut Vec::new()).map(|replayed| replayed.position)
    }

    fn transcript(&self) -> Transcript {
        let mut whole = self.rest.clone();
        (whole.line, whole.tags, whole.moves) = (self.line, self.tags.clone(), self.moves.clone());
        whole
    }
}
