//! Chess on up to 8 by 8 squares, with any pieces that move along lines.
//!
//! ```
//! use houserules::chess::Chess;
//! use houserules::{Evaluator, RuleSet};
//!
//! let chess: Chess = RuleSet::built_in("chess")?.evaluator()?;
//! let mut state = chess.read_position("4k3/8/8/3q4/4P3/8/8/4K3 w")?;
//! let (from, to) = (chess.square("e4")?, chess.square("d5")?);
//! assert!(state.board().has_piece(to) && chess.is_legal(&state, from, to));
//! let captured = chess.make(&mut state, from, to)?;
//! assert_eq!(captured.map(|piece| piece.letter()), Some('Q'));
//! # Ok::<(), houserules::Error>(())
//! ```
//!
//! The engine has no pieces of its own. The knight is a rule that plays the role [`Movement`],
//! castling is a [`SpecialMove`], and checkmate is an [`Impasse`]. The king is *royal* because a
//! [`Royalty`] rule says so. A rule imports all that it needs from [`prelude`].
//!
//! | to | use |
//! | --- | --- |
//! | play a game | [`Chess`] and [`State`] |
//! | look at a position | [`Board`], [`Square`], [`Squares`] and [`Piece`]; in a rule, [`View`] |
//! | say how a piece moves | [`Line`], or [`betza()`] |
//! | read and write PGN | [`Record`] |
//!
//! The manual's `docs/roles/chess.md` has a sample of each role, and says how a rule's examples are
//! written. `houserules new-rule chess ID --role ROLE` copies a sample into a new file.

// `scriptable` looks for `houserules::script`, here as in any other crate.
extern crate self as houserules;
#[cfg(feature = "scripts")]
use ::script;

mod evaluator;
mod notation;
mod roles;
mod search;
mod state;
mod tables;

pub use evaluator::{Action, Chess};
pub use notation::pgn::Record;
pub use roles::betza::betza;
pub use roles::board::Board;
pub use roles::line::{Line, directions};
pub use roles::made::Made;
pub use roles::moves::{Move, Moves};
pub use roles::piece::{Colour, Piece};
pub use roles::shape::Shape;
pub use roles::spelling::Spelling;
pub use roles::square::Square;
pub use roles::squares::Squares;
pub use roles::traits::*;
pub use roles::view::View;
pub use state::game::State;

/// Everything that a chess rule needs.
pub mod prelude {
    pub use super::roles::traits::*;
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
