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

mod ball;
mod bowler;
mod census;
mod drawing;
mod evaluator;
mod explain;
mod frame;
mod lane;
mod league;
mod machine;
mod marks;
mod notation;
mod report;
mod roles;
mod sheet;
mod view;

pub use evaluator::{Bowling, State};
pub use frame::Frame;
pub use league::{BadRow, Bowler, Handicap, League};
pub use roles::{
    Bonus, Counting, ExtraBalls, FrameEnd, Frames, Goal, Modifier, Notation, Order, Pinsetter,
    Rack, Referee, Remember, SpecialMove,
};
pub use sheet::{Sheet, SheetFrame};
pub use view::{Scoreboard, View};

/// Everything that a bowling rule needs.
pub mod prelude {
    pub use kernel::{Best, Outcome, rule};

    pub use super::{
        Bonus, Counting, ExtraBalls, Frame, FrameEnd, Frames, Goal, Modifier, Notation, Order,
        Pinsetter, Rack, Referee, Remember, Scoreboard, SpecialMove, View,
    };
}

const BAD_PINS: &str = "BAD_PINS";
const INCOMPLETE: &str = "INCOMPLETE";
const NOT_OFFERED: &str = "NOT_OFFERED";

/// The files that declare what a rule can use. Script authors are shown their doc comments.
#[doc(hidden)]
pub const SOURCES: &[&str] = &[
    include_str!("frame.rs"),
    include_str!("roles.rs"),
    include_str!("sheet.rs"),
    include_str!("view.rs"),
];
