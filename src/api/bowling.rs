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
//! To score a league's sheet, see [`League::read`].
//!
//! The manual's `docs/roles/bowling.md` has a sample of each role, and says how a rule's examples are
//! written. `houserules new-rule bowling ID --role ROLE` copies a sample into a new file.

#[doc(inline)]
pub use ::bowling::*;
#[doc(inline)]
pub use formats::{BadRow, Bowler, Handicap, League};
