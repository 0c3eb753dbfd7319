//! Portable Game Notation (PGN): tags, numbered moves and a result. It was made for chess, and other
//! games of two players borrow it. A game says how to read and play its moves, as [`Moves`].
//!
//! | file | job |
//! | --- | --- |
//! | `format.rs` | Puts the others together, as the commands use them. |
//! | `reader.rs`, `tags.rs`, `tokens.rs`, `transcript.rs` | From a file's text to a [`Transcript`] for each game. |
//! | `rules.rs`, `variants.rs` | Choosing the rules that a game was played by. |
//! | `numbers.rs`, `result.rs` | Checking its move numbers and its result. |
//! | `replayed.rs` | Where its moves led, and the game as a session to go on with. |
//! | `writer.rs`, `save.rs` | Writing a game, with the whole save in a comment. |

mod format;
mod numbers;
mod reader;
mod replayed;
mod result;
mod rules;
mod save;
mod tags;
pub mod tokens;
mod transcript;
pub mod variants;
mod writer;

pub use self::format::{Moves, Pgn};
pub use self::numbers::NumberCheck;
pub use self::reader::read;
pub use self::replayed::Replayed;
pub use self::rules::{RuleChooser, variant};
pub use self::tags::find_tag;
pub use self::tokens::Dialect;
pub use self::transcript::Transcript;
pub use self::writer::{lasting_words, write};
