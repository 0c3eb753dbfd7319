//! Text and pictures, in and out.
//!
//! - `moves.rs` reads and writes moves, and says why one is refused. `position.rs` does positions.
//! - `picture.rs` draws the board for a terminal, and `drawing.rs` describes it for the web page.
//! - `marks.rs` gathers what both show of the rules' memories.
//! - `trace.rs` lists the steps of a move, for the page to animate.

pub(crate) mod drawing;
mod marks;
mod moves;
pub(crate) mod picture;
mod position;
mod trace;
