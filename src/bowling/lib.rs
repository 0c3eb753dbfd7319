//! Bowling. The engine knows that balls knock down pins and make up frames. The rules say all the
//! rest: when a frame ends, what it is worth, and who wins.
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
//!
//! To write a rule, import the [`prelude`] and implement a role, such as [`Bonus`] or [`FrameEnd`].
//! To score a league's sheet, see [`Bowling::league`].
//!
//! The manual's `docs/roles/bowling.md` has a sample of each role, and says how a rule's examples are
//! written. `houserules new-rule bowling ID --role ROLE` copies a sample into a new file.

// `scriptable` looks for `houserules::script`, here as in any other crate.
extern crate self as houserules;
#[cfg(feature = "scripts")]
use ::script;

mod evaluator;
mod notation;
mod roles;
mod search;
mod state;
mod tables;

pub use evaluator::Bowling;
pub use notation::{BadRow, Bowler, Handicap, League};
pub use roles::{
    Bonus, Counting, ExtraBalls, Frame, FrameEnd, Frames, Goal, Modifier, Notation, Order,
    Pinsetter, Rack, Referee, Remember, Scoreboard, Sheet, SheetFrame, SpecialMove, View,
};
pub use state::State;

/// Everything that a bowling rule needs.
pub mod prelude {
    pub use kernel::{Best, ByPlayer, Outcome, rule};

    pub use super::{
        Bonus, Counting, ExtraBalls, Frame, FrameEnd, Frames, Goal, Modifier, Notation, Order,
        Pinsetter, Rack, Referee, Remember, Scoreboard, SpecialMove, View,
    };
}

// The codes with which a ball or a line is refused.
const BAD_PINS: &str = "BAD_PINS";
const INCOMPLETE: &str = "INCOMPLETE";
const NOT_OFFERED: &str = "NOT_OFFERED";
