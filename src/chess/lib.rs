//! The chess engine. Use the crate `houserules`, whose module `chess` exports it and introduces it.

// `scriptable` looks for `houserules::script`, here as in any other crate.
extern crate self as houserules;
#[cfg(feature = "scripts")]
use ::script;

mod checks;
mod engine;
mod evaluator;
mod learning;
mod notation;
mod position;
mod roles;
mod search;
mod state;
mod tables;

pub use engine::Chess;
#[doc(inline)]
pub use notation::for_engines as uci;
#[doc(inline)]
pub use notation::for_records as san;
pub use roles::betza::betza;
pub use roles::board::Board;
pub use roles::fate::Fate;
pub use roles::letters::Letters;
pub use roles::line::{Line, directions};
pub use roles::made::Made;
pub use roles::move_list::Moves;
pub use roles::moves::Move;
pub use roles::piece::{Colour, Piece};
pub use roles::shape::Shape;
pub use roles::spelling::Spelling;
pub use roles::square::Square;
pub use roles::squares::Squares;
pub use roles::traits::*;
pub use roles::view::View;
pub use search::analysis::{Analysis, Variation};
pub use search::context::Notes;
pub use state::game::{Action, State};

/// Everything that a chess rule needs.
pub mod prelude {
    pub use kernel::rule;

    pub use super::roles::traits::*;
    pub use super::{
        Board, Colour, Fate, Letters, Line, Made, Move, Moves, Piece, Shape, Spelling, Square,
        Squares, View, betza, directions,
    };
}

const BAD_SQUARE: &str = "BAD_SQUARE";
const NO_PIECE: &str = "NO_PIECE";
const WRONG_PLAYER: &str = "WRONG_PLAYER";
const ILLEGAL_MOVE: &str = "ILLEGAL_MOVE";
