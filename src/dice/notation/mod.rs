//! Text and pictures, in and out.
//!
//! - `moves.rs`: a move as text, such as `keep:255`.
//! - `position.rs`: a position as text, such as `ones:11234/22555/1`.
//! - `picture.rs`: the cards and the dice, for a terminal.
//! - `drawing.rs`: the same as JSON, for the web page.
//! - `guide.rs`: what the page says of each box.
//! - `extras.rs`: the rows below the boxes, which both of those show.
//! - `explain.rs`: what each rule did in a move.
//! - `report.rs`: the answer of the `score` command.
//! - `presenter.rs`: what the commands ask of all this.

pub(crate) mod drawing;
mod explain;
mod extras;
pub(crate) mod guide;
pub(crate) mod moves;
pub(crate) mod picture;
pub(crate) mod position;
pub(crate) mod presenter;
pub(crate) mod report;
