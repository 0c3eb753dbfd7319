//! Scores a league's games from a CSV file, as a spreadsheet saves it:
//!
//! ```text
//! Tuesday league                                        a title, which is left out
//! Name,Game,Line,Total                                  a header, made of headings
//! North,1,X 7/ 9- X -8 8/ -6 X X X81,167                a game
//! Team total,,,167                                      a row of sums, which is left out
//! ```
//!
//! A *layout* says what each column holds. Here it is `name,game,line,total`. The reader lists the
//! layouts that the header allows, and reads the rows by each. If two of them are legal and give
//! different games, it refuses the sheet.
//!
//! `file` takes a sheet through these steps:
//!
//! | step | files |
//! | --- | --- |
//! | split the text into cells | `separator`, `records`, `content` |
//! | find the headers | `header`, `heading` |
//! | list the layouts | `layout`, `with_header`, `without_header` |
//! | read the games by a layout | `games`, `balls`, `grouping` |
//! | keep the one layout that is legal | `choice` |
//!
//! `series` then adds up each bowler's games, as the types of `results`, and `report` prints them.

mod balls;
mod choice;
mod content;
mod file;
mod games;
mod grouping;
mod header;
mod heading;
mod layout;
mod records;
mod report;
mod results;
mod separator;
mod series;
mod with_header;
mod without_header;

pub use results::{BadRow, Bowler, Handicap, League};
