//! Chess on up to 8 by 8 squares, with any pieces that move along lines.
//!
//! ```
//! use houserules::chess::Chess;
//! use houserules::{Evaluator, RuleSet};
//!
//! let chess: Chess = RuleSet::built_in("chess-basic")?.evaluator()?;
//! let mut state = chess.read_position("4k3/8/8/8/8/8/8/4RK2 w")?;
//! let (from, to) = (chess.square("8e")?, chess.square("1e")?);
//! assert!(state.board().has_piece(to) && chess.is_legal(&state, from, to));
//! let captured = chess.make(&mut state, from, to)?;
//! assert_eq!(captured.map(|piece| piece.letter()), Some('K'));
//! # Ok::<(), houserules::Error>(())
//! ```

mod arranging;
mod audit;
mod betza;
mod board;
mod claims;
mod compile;
mod counting;
mod drawing;
mod endings;
mod evaluator;
mod explain;
mod fen;
mod generate;
mod layers;
mod line;
mod magic;
mod making;
mod moves;
mod notation;
mod path;
mod pgn;
mod picture;
mod piece;
mod pieces;
mod placing;
mod plain;
mod pockets;
mod possible;
mod protection;
mod refusal;
mod roles;
mod safety;
mod san;
mod search;
mod setup;
mod shape;
mod shifts;
mod special;
mod square;
mod state;
mod tables;
mod view;
mod words;

pub use betza::betza;
pub use board::Board;
pub use compile::Chess;
pub use evaluator::Action;
pub use line::{Line, directions};
pub use making::Made;
pub use moves::{Move, Moves};
pub use notation::Spelling;
pub use pgn::Record;
pub use piece::{Colour, Piece};
pub use roles::*;
pub use shape::Shape;
pub use square::{Square, Squares};
pub use state::State;
pub use view::View;

/// Everything that a chess rule needs.
pub mod prelude {
    pub use super::roles::*;
    pub use super::{
        Board, Colour, Line, Made, Move, Moves, Piece, Shape, Spelling, Square, Squares, View,
    };
    pub use super::{betza, directions};
    pub use kernel::rule;
}

const BAD_SQUARE: &str = "BAD_SQUARE";
const NO_PIECE: &str = "NO_PIECE";
const WRONG_PLAYER: &str = "WRONG_PLAYER";
const ILLEGAL_MOVE: &str = "ILLEGAL_MOVE";

/// The files that declare what a rule can use. Script authors are shown their doc comments.
#[doc(hidden)]
pub const SOURCES: &[&str] = &[
    include_str!("betza.rs"),
    include_str!("board.rs"),
    include_str!("line.rs"),
    include_str!("making.rs"),
    include_str!("moves.rs"),
    include_str!("notation.rs"),
    include_str!("piece.rs"),
    include_str!("roles.rs"),
    include_str!("shape.rs"),
    include_str!("square.rs"),
    include_str!("view.rs"),
];
