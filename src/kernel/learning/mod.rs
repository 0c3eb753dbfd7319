//! A computer learns to judge positions by playing the installed rules against itself.
//!
//! A game lists the *features* that a position may have, such as "a knight on c3", and has a search.
//! All the rest is here, and is the same for any game of two players that has no chance in it.
//!
//! | file | job |
//! | --- | --- |
//! | `layout.rs` | A game's features, and a first guess at what each is worth. |
//! | `network.rs` | Adds up the features of a position, to say who is ahead. |
//! | `self_play.rs` | Plays games, and notes what each position turned out to be worth. |
//! | `trainer.rs` | Fits the network to those notes. |
//! | `course.rs` | Does both by turns. One turn is a *lesson*. |
//! | `tutor.rs` | Decides what must be learnt, and holds the network that the computer plays by. |
//! | `shelf.rs` | Keeps networks for later, in memory and in a folder. |

mod course;
mod layout;
mod network;
mod self_play;
mod shelf;
mod trainer;
mod tutor;

pub use self::layout::Layout;
pub use self::network::{Input, Network};
pub use self::tutor::{Learnt, Tutor};
use crate::Evaluator;

/// A game whose computer can learn.
pub trait Learner: Evaluator {
    /// What its search keeps from one move to the next.
    type Memory: Default + Send + Sync;

    /// The game's own tutor.
    fn tutor(&self) -> &Tutor<Self>;

    /// Chooses a move by a short search that judges by `network`. It gives `None` if a script fails.
    fn think(
        &self,
        state: &Self::State,
        network: &Network,
        memory: &mut Self::Memory,
    ) -> Option<Thought<Self::Move>>;
}

/// What a short search found.
pub struct Thought<M> {
    /// The best move.
    pub best: M,
    /// The mover's lead, as [`Network::judge`] gives it.
    pub lead: f32,
    /// How many positions were searched.
    pub positions: u64,
    /// The position's features, unless it is one that the search would not judge as it stands.
    pub input: Option<Input>,
}
