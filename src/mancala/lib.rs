//! Mancala on two rows: stones are sown from a pit, and the fuller store wins.
//!
//! ```
//! use houserules::mancala::Mancala;
//! use houserules::{Effort, Evaluator, RuleSet};
//!
//! let kalah: Mancala = RuleSet::built_in("kalah-3")?.set("board.pits", 3)?.evaluator()?;
//! let mut state = kalah.start(2, 0);
//! assert_eq!(kalah.solve(&state, &Effort::default())?.value(), Some(2.0));
//! let first_pit = kalah.read_move(&state, "0")?;
//! kalah.play(&mut state, first_pit);
//! assert_eq!(state.bins(), [0, 4, 4, 1, 3, 3, 3, 0]);
//! # Ok::<(), houserules::Error>(())
//! ```

mod evaluator;
mod notation;
mod roles;
mod search;
mod state;
mod tables;

pub use evaluator::{Mancala, State};
pub use roles::{
    Action, Bin, Board, Capture, Ending, ExtraTurn, Fall, Goal, Hand, Layout, Modifier, Pits,
    Referee, Relay, Remember, Repetition, Reprieve, Restriction, Side, Sowing, Sown, SpecialMove,
    Sweep,
};

/// Everything that a Mancala rule needs.
pub mod prelude {
    pub use super::{
        Action, Bin, Board, Capture, Ending, ExtraTurn, Fall, Goal, Hand, Layout, Modifier, Pits,
        Referee, Relay, Remember, Repetition, Reprieve, Restriction, Side, Sowing, Sown,
        SpecialMove, Sweep,
    };
    pub use kernel::{Best, Outcome, Refusal, rule};
}

const NO_SUCH_BIN: &str = "NO_SUCH_BIN";
const STORE_BIN: &str = "STORE_BIN";
const WRONG_PLAYER: &str = "WRONG_PLAYER";
const EMPTY_BIN: &str = "EMPTY_BIN";
const NOT_OFFERED: &str = "NOT_OFFERED";

const MOST_PITS: u8 = 15;
const MOST_STONES: u16 = 10_000;

/// The files that declare what a rule can use. Script authors are shown their doc comments.
#[doc(hidden)]
pub const SOURCES: &[&str] =
    &[include_str!("roles/bin.rs"), include_str!("roles/board.rs"), include_str!("roles/mod.rs")];
