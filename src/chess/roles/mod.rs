//! The questions that chess asks its rules, and the types that a rule is handed.
//!
//! | file | holds |
//! | --- | --- |
//! | [`traits`] | a trait for each role |
//! | [`installed`] | one set's rules, sorted by role |
//! | [`grid`], [`square`] | the squares that exist; one of them |
//! | [`squares`], [`bitboard`] | a set of them, for rules; the same for the hot loops |
//! | [`regions`], [`letters`], [`fate`] | squares, kinds of piece and results, as a rule's parameters |
//! | [`shape`], [`spelling`] | which squares a board has, and what they are called |
//! | [`piece`], [`pockets`], [`quarter`], [`board`] | the pieces, and where they are |
//! | [`line`](mod@line), [`betza`] | how a rule describes a piece's moves |
//! | [`moves`], [`move_list`] | a move, and a list of them |
//! | [`move_pieces`] | moving the pieces on a board, which asks no rule |
//! | [`view`], [`made`] | what a rule sees of a position, and of a move that was made |
//! | `scripts` | the types that a script holds as arrays |
//! | `former` | the roles that stored scripts may still name |

pub(crate) mod betza;
pub(crate) mod bitboard;
pub(crate) mod board;
pub(crate) mod fate;
#[cfg(feature = "scripts")]
mod former;
pub(crate) mod grid;
pub(crate) mod installed;
pub(crate) mod letters;
pub(crate) mod line;
pub(crate) mod made;
pub(crate) mod move_list;
mod move_pieces;
pub(crate) mod moves;
pub(crate) mod piece;
pub(crate) mod pockets;
pub(crate) mod quarter;
mod regions;
#[cfg(feature = "scripts")]
mod scripts;
pub(crate) mod shape;
pub(crate) mod spelling;
pub(crate) mod square;
pub(crate) mod squares;
pub(crate) mod traits;
pub(crate) mod view;
