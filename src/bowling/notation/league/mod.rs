//! Scores a league's games from a CSV file, as a spreadsheet saves it:
//!
//! ```text
//! Tuesday league                                        a title, which is left out
//! Name,Game,Line,Total                                  a header, made of headings
//! North,1,X 7/ 9- X -8 8/ -6 X X X81,167                a game
//! Team total,,,167                                      a row of sums, which is left out
//! ```
//!
//! Every league lays its sheet out differently, so the reader lists the *layouts* that the columns
//! could have, and keeps the one under which most rows score. Here that is `name,game,line,total`.
//! A row that two layouts score differently is refused, and never guessed at.
//!
//! `file` takes a sheet through these steps:
//!
//! | step | files |
//! | --- | --- |
//! | split the text into cells | `records` |
//! | find the headers | `section`, `header`, `heading` |
//! | list the possible layouts | `layout`, `header_layouts`, `unnumbered_header`, `guess` |
//! | keep the layouts that fit best | `choice` |
//! | score each row | `row`, `balls`, `sums` |
//!
//! `series` then adds up each bowler's games.

mod balls;
mod choice;
mod file;
mod guess;
mod header;
mod header_layouts;
mod heading;
mod layout;
mod records;
mod row;
mod section;
mod series;
mod sums;
mod unnumbered_header;

pub use series::{BadRow, Bowler, Handicap, League};
