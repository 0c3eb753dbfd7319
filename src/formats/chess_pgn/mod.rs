//! Games of chess in PGN.
//!
//! | file | holds |
//! | --- | --- |
//! | `words.rs` | what a move looks like in a file |
//! | `replay.rs`, `writer.rs` | playing and checking a game's moves; writing them |
//! | `format.rs`, `record.rs` | all this, for the commands and for a program |

mod format;
mod record;
mod replay;
mod words;
mod writer;

pub use record::Record;
