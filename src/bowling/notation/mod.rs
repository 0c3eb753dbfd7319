//! Text and pictures, in and out.
//!
//! - `marks`: balls as they are written, such as `X 7/ 9-` or `10 7 3 9 0`.
//! - `named_marks`: the further marks that rules add.
//! - `position`: one move, and a whole position.
//! - `picture`: the score sheets, for the terminal.
//! - `drawing`: the score sheets and the keypad, for the web page.
//! - `presenter`: what the commands ask of those.
//! - `for_sheets`: what is public of the marks.

pub(crate) mod drawing;
pub mod for_sheets;
mod marks;
mod named_marks;
pub(crate) mod picture;
pub(crate) mod position;
pub(crate) mod presenter;

pub(crate) use marks::Mark;
pub(crate) use named_marks::NamedMarks;
