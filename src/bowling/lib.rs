//! Bowling: balls make frames, and frames are worth what the rules say.
//!
//! ```
//! use houserules::RuleSet;
//! use houserules::bowling::Bowling;
//!
//! let tenpin: Bowling = RuleSet::built_in("tenpin")?.evaluator()?;
//! assert_eq!(tenpin.total(&[10; 12]), Some(300));
//! let sheet = tenpin.sheet(&tenpin.read_line("X 7/ 9-")?)?;
//! assert_eq!((sheet.total, sheet.max_possible), (48, 258));
//! # Ok::<(), houserules::Error>(())
//! ```

mod census;
mod drawing;
mod evaluator;
mod lane;
mod league;
mod league_file;
mod machine;
mod marks;
mod report;
mod roles;
mod sheet;

pub use evaluator::{Bowling, State};
pub use league::{BadRow, Bowler, Handicap, League};
pub use roles::{Bonus, Counting, ExtraBalls, Frame, FrameEnd, Frames, Rack};
pub use sheet::{Sheet, SheetFrame};

/// Everything that a bowling rule needs.
pub mod prelude {
    pub use super::{Bonus, Counting, ExtraBalls, Frame, FrameEnd, Frames, Rack};
    pub use kernel::rule;
}

const BAD_PINS: &str = "BAD_PINS";
const INCOMPLETE: &str = "INCOMPLETE";
