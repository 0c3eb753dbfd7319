//! Text and pictures, in and out.
//!
//! - `position`: one move, and a whole position.
//! - `picture`: the score sheets, for the terminal.
//! - `drawing`: the score sheets and the keypad, for the web page.
//! - `explain`: what each rule does with one ball.
//! - `presenter`: what the commands ask of those.
//! - `for_sheets`: what is public of the marks.

pub(crate) mod drawing;
mod explain;
pub mod for_sheets;
pub(crate) mod picture;
pub(crate) mod position;
pub(crate) mod presenter;
