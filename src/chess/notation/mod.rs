//! Text and pictures, in and out.
//!
//! | file | holds |
//! | --- | --- |
//! | [`squares`], [`names`] | what squares and pieces are called |
//! | [`coordinates`] | reading any typed move; moves as two squares, such as `g1f3` |
//! | [`san`] | standard algebraic notation, such as `Nf3` |
//! | [`drops_and_passes`], [`claims`] | `N@f3`, `@e5` and `pass`; `resign` |
//! | [`walls`] | other programs' ways to write a neutral piece or a wall |
//! | [`fen`] | positions |
//! | [`for_records`] | what is public of SAN |
//! | [`presenter`] | what the commands ask of the files below |
//! | [`picture`], [`instructions`] | the board and the prompt in a terminal |
//! | [`drawing`], [`editor`] | the board on the web page, and setting one up there |

pub(crate) mod claims;
pub(crate) mod coordinates;
pub(crate) mod drawing;
pub(crate) mod drops_and_passes;
pub(crate) mod editor;
pub(crate) mod fen;
pub mod for_records;
pub(crate) mod instructions;
pub(crate) mod names;
mod picture;
pub(crate) mod presenter;
pub(crate) mod san;
pub(crate) mod squares;
mod walls;
