//! Text and pictures.

pub(crate) mod drawing;
mod moves;
mod trace;
