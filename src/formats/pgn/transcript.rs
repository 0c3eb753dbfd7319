//! One game of a file, as it is written.

use kernel::Error;

use super::tags::find_tag;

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
    pub(super) result_in_tag: Option<&'static str>,
    pub(super) result_after_moves: Option<&'static str>,
    pub(super) numbers: Vec<Number>,
    /// The JSON of the saved game that it holds.
    pub save: Option<String>,
    /// What is wrong with how it is written.
    pub fault: Option<Error>,
}

impl Transcript {
    /// The value of the tag with this name, in any case.
    pub fn tag(&self, name: &str) -> Option<&str> {
        find_tag(&self.tags, name)
    }

    /// The position that the game starts from, if it gives one.
    pub fn fen(&self) -> Option<&str> {
        self.tag("FEN").filter(|fen| !fen.trim().is_empty())
    }
}

/// A number in front of a move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Number {
    pub value: u32,
    /// Whether `...` follows it.
    pub is_blacks: bool,
    pub line: usize,
    /// The index of its move.
    pub ply: usize,
}
