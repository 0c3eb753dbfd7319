//! Text and pictures.

pub(crate) mod drawing;
mod extras;
mod moves;
pub(crate) mod picture;
mod position;
pub(crate) mod report;
