pub(crate) mod coordinates;
pub(crate) mod drawing;
pub(crate) mod drops_and_passes;
pub(crate) mod editor;
pub(crate) mod fen;
pub(crate) mod pgn;
pub(crate) mod picture;
pub(crate) mod san;

pub(crate) mod instructions;
mod names;
pub(crate) mod squares;
