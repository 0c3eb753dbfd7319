//! A game in progress.

mod audit;
mod explain;
pub(crate) mod full_move;
pub(crate) mod play;
pub(crate) mod stones;
