//! Where a board comes from: a FEN, or the set's setup.
//!
//! | file | holds |
//! | --- | --- |
//! | [`fen`] | a whole FEN |
//! | [`placement`], [`castling`], [`last_move`], [`memories`] | its fields |
//! | [`setup`] | the starting position |
//! | [`validate`] | refusing a position that no game can reach |

pub(crate) mod castling;
pub(crate) mod fen;
pub(crate) mod last_move;
mod memories;
pub(crate) mod placement;
pub(crate) mod setup;
pub(crate) mod validate;
