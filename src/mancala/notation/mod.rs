//! Text and pictures, in and out.
//!
//! - `moves.rs` reads and writes moves, and says why one is refused. `position.rs` does positions.
//! - `names.rs` asks the set's notation what moves are called, and `for_records.rs` makes that public.
//! - `explain.rs` says what each rule does in a move.
//! - `presenter.rs` is what the commands ask of the files below.
//! - `picture.rs` draws the board for a terminal, and `drawing.rs` describes it for the web page.
//! - `marks.rs` gathers what both show of the rules' memories.
//! - `trace.rs` lists the steps of a move, for the page to animate.

pub(crate) mod drawing;
pub(crate) mod explain;
pub mod for_records;
mod marks;
pub(crate) mod moves;
pub(crate) mod names;
pub(crate) mod picture;
pub(crate) mod position;
pub(crate) mod presenter;
mod trace;
