//! Text and pictures, in and out.
//!
//! - `marks`: balls as they are written, such as `X 7/ 9-` or `10 7 3 9 0`.
//! - `named_marks`: the further marks that rules add.
//! - `position`: one move, and a whole position.
//! - `picture`: the score sheets, for the terminal.
//! - `drawing`: the score sheets and the keypad, for the web page.
//! - `report`: what the `score` command prints.
//! - `league`: a league's games, read from a spreadsheet.

pub(crate) mod drawing;
mod league;
mod marks;
mod named_marks;
pub(crate) mod picture;
pub(crate) mod position;
pub(crate) mod report;

pub use league::{BadRow, Bowler, Handicap, League};
pub(crate) use marks::Mark;
pub(crate) use named_marks::NamedMarks;
