//! Portable Game Notation (PGN): tags, numbered moves and a result. It was made for chess, and other
//! games of two players borrow it. A game says what its moves look like, and plays them.
//!
//! | file | job |
//! | --- | --- |
//! | `reader.rs`, `tags.rs`, `tokens.rs` | From a file's text to a [`Transcript`] for each game. |
//! | `rules.rs`, `variants.rs` | Choosing the rules that a game was played by. |
//! | `numbers.rs`, `result.rs` | Checking its move numbers and its result. |
//! | `replayed.rs` | Where its moves led, and the game as a session to go on with. |
//! | `writer.rs`, `save.rs` | Writing a game, with the whole save in a comment. |

mod numbers;
mod reader;
mod replayed;
mod result;
mod rules;
pub mod save;
mod tags;
pub mod tokens;
pub mod variants;
mod writer;

use std::io::Read;

use self::numbers::Number;
pub use self::numbers::NumberCheck;
pub use self::replayed::Replayed;
pub use self::rules::RuleChooser;
pub use self::tags::find_tag;
use self::tokens::Token;
pub use self::writer::{lasting_words, write};
use crate::Error;
use crate::lines::Lines;

/// What one game's moves look like.
#[derive(Clone, Copy)]
pub struct Dialect {
    /// The move, move number or remark that a text begins with, and the text after it.
    pub first_word: fn(&str) -> (Token<'_>, &str),
    /// Whether a word that has no move number may be a move, and not the start of a title.
    pub may_be_a_move: fn(&str) -> bool,
}

/// One game of a file as it is written, without its comments and variations.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Transcript {
    /// The line of the file that it begins on, counting from 1.
    pub line: usize,
    /// Each tag's name and value.
    pub tags: Vec<(String, String)>,
    /// Each move's line in the file, and its text.
    pub moves: Vec<(usize, String)>,
    /// The result that it states: `1-0`, `0-1`, `1/2-1/2` or `*`.
    pub result: Option<&'static str>,
    /// The result after its moves as it is written, which may be a score such as `25-23`.
    pub last_word: String,
    result_in_tag: Option<&'static str>,
    result_after_moves: Option<&'static str>,
    numbers: Vec<Number>,
    /// The JSON of the saved game that it holds.
    pub save: Option<String>,
    /// What is wrong with how it is written.
    pub fault: Option<Error>,
}

impl Transcript {
    /// Reads the games of a file, one at a time. If the file cannot be read, the last item is an
    /// error. A game that is badly written is still returned, with its fault.
    pub fn read<'a>(
        file: impl Read + 'a,
        dialect: Dialect,
    ) -> Result<impl Iterator<Item = Result<Self, Error>> + 'a, Error> {
        Ok(reader::Reader::new(Lines::new(file)?, dialect))
    }

    /// The game at `index` among those of a file.
    pub fn nth(file: &str, dialect: Dialect, index: usize) -> Result<Self, Error> {
        let missing = || Err(Error::Input(format!("the file has no game {}", index + 1)));
        Self::read(file.as_bytes(), dialect)?.nth(index).unwrap_or_else(missing)
    }

    /// The value of the tag with this name, in any case.
    pub fn tag(&self, name: &str) -> Option<&str> {
        find_tag(&self.tags, name)
    }

    /// The position that the game starts from, if it gives one.
    pub fn fen(&self) -> Option<&str> {
        self.tag("FEN").filter(|fen| !fen.trim().is_empty())
    }
}
