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

mod evaluator;
mod notation;
mod roles;
mod search;
mod state;
mod tables;

pub use evaluator::{Bowling, State};
pub use notation::league::{BadRow, Bowler, Handicap, League};
pub use roles::frame::Frame;
pub use roles::traits::{
    Bonus, Counting, ExtraBalls, FrameEnd, Frames, Goal, Modifier, Notation, Order, Pinsetter,
    Rack, Referee, Remember, SpecialMove,
};
pub use roles::view::{Scoreboard, View};
pub use state::sheet::{Sheet, SheetFrame};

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
    include_str!("roles/frame.rs"),
    include_str!("roles/traits.rs"),
    include_str!("state/sheet.rs"),
    include_str!("roles/view.rs"),
];
