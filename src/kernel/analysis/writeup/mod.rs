//! Findings for a person to read. One write-up can be shown in a terminal, or as a page of HTML.
//!
//! | file | job |
//! | --- | --- |
//! | `parts.rs` | What a write-up is made of. |
//! | `solutions.rs` | Solutions as such parts. |
//! | `histogram.rs` | Puts scores in bins. |
//! | `terminal.rs` | A write-up as plain text. |
//! | `html.rs`, `style.css` | A write-up as one page, which needs no other file. |
//! | `plot.rs`, `svg.rs` | A plot, and how it is drawn. |

mod histogram;
mod html;
mod parts;
mod plot;
mod solutions;
mod svg;
mod terminal;

pub use self::html::SIGNATURE;
pub use self::parts::{Listing, Part, Writeup};
pub use self::plot::Plot;
pub(crate) use self::plot::{Series, Style};
pub use self::solutions::of_solutions;
