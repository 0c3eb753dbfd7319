//! Chess on up to 16 by 16 squares, with any pieces that move along lines.
//!
//! ```
//! use houserules::chess::Chess;
//! use houserules::{Evaluator, RuleSet};
//!
//! let chess: Chess = RuleSet::built_in("chess")?.evaluator()?;
//! let mut state = chess.read_position("4k3/8/8/3q4/4P3/8/8/4K3 w")?;
//! let (from, to) = (chess.square("e4")?, chess.square("d5")?);
//! assert!(state.board().has_piece(to) && chess.is_legal(&state, from, to));
//! let captured = chess.make(&mut state, from, to)?;
//! assert_eq!(captured.map(|piece| piece.letter()), Some('Q'));
//! # Ok::<(), houserules::Error>(())
//! ```
//!
//! The engine has no pieces of its own. The knight is a rule that plays the role [`Movement`],
//! castling is a [`SpecialMove`], and checkmate is an [`Impasse`]. The king is *royal* because a
//! [`Royalty`] rule says so. A rule imports all that it needs from [`prelude`].
//!
//! | to | use |
//! | --- | --- |
//! | play a game | [`Chess`] and [`State`] |
//! | look at a position | [`Board`], [`Square`], [`Squares`] and [`Piece`]; in a rule, [`View`] |
//! | say how a piece moves | [`Line`], or [`betza()`] |
//! | read and write PGN | [`Record`] |
//! | let a rule answer to a key of a `variants.ini` | [`variant_option!`] and [`Variant`] |
//!
//! The manual's `docs/roles/chess.md` has a sample of each role, and says how a rule's examples are
//! written. `houserules new-rule chess ID --role ROLE` copies a sample into a new file.

#[doc(inline)]
pub use ::chess::*;
#[doc(inline)]
pub use formats::{Record, Variant, VariantPiece, variant_option};

/// Everything that a chess rule needs.
pub mod prelude {
    #[doc(inline)]
    pub use ::chess::prelude::*;

    #[doc(no_inline)]
    pub use super::variant_option;
}
