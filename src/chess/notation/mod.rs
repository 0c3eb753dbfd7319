//! Moves as text, and pictures of the game.
//!
//! | file | holds |
//! | --- | --- |
//! | [`coordinates`] | reading any typed move; moves as two squares, such as `g1f3` |
//! | [`san`] | standard algebraic notation, such as `Nf3` |
//! | [`drops_and_passes`], [`claims`] | `N@f3`, `@e5` and `pass`; `resign` |
//! | [`walls`] | other programs' ways to write a neutral piece or a wall |
//! | [`signs`], [`lists`] | what may stand around a move, and between two |
//! | [`refusal`], [`explain`] | why a move is illegal; what a legal one did |
//! | [`for_records`] | what is public of SAN |
//! | [`presenter`] | what the commands ask of the files below |
//! | [`picture`], [`instructions`] | the board and the prompt in a terminal |
//! | [`drawing`], [`editor`] | the board on the web page, and setting one up there |

pub(crate) mod claims;
pub(crate) mod coordinates;
mod drawing;
mod drops_and_passes;
mod editor;
mod explain;
pub mod for_engines;
pub mod for_records;
mod instructions;
mod lists;
mod picture;
pub(crate) mod presenter;
mod refusal;
mod san;
pub(crate) mod signs;
mod walls;
