//! The table of values, and where a position is in it.

use std::sync::atomic::AtomicI8;

use super::rows::{Rows, ways_below};
use crate::roles::Stones;
use crate::{Mancala, Side};

/// The most stones that [`Rows`] can number. Their values fit in a byte.
pub const MAX_STONES: u8 = 63;
/// The memory that building needs for each pit of each row: its move, outcomes and resulting rows.
const BYTES_PER_PIT: f64 = 40.0;

pub struct EndgameDatabase {
    pub(super) most_stones: u8,
    pub(super) rows: Rows,
    /// For each row that the opponent can have, where its *column* begins: the values against it,
    /// for each row that the mover can have.
    pub(super) columns: Vec<usize>,
    /// How much more the mover will store than the opponent, negated if the emptier store wins.
    pub(super) values: Vec<AtomicI8>,
}

impl EndgameDatabase {
    /// Whether the set meets condition 1. The other two are found out while the database is built.
    pub fn may_apply(game: &Mancala) -> bool {
        let sowing_suits = !game.sowing_can_cycle && !game.sowings.can_cross_without_storing();
        game.is_simple && game.restrictions.is_empty() && sowing_suits
    }

    /// The memory that a database takes while it is built. The time is roughly in proportion.
    pub fn bytes(game: &Mancala, most_stones: u8) -> u64 {
        let (stones, pits) = (usize::from(most_stones) + 1, usize::from(game.pits));
        (ways_below(stones, 2 * pits) + ways_below(stones, pits) * pits as f64 * BYTES_PER_PIT)
            as u64
    }

    /// Where the value of a position is kept, if it has few enough stones.
    #[inline(always)]
    pub fn entry(&self, stones: &Stones) -> Option<&AtomicI8> {
        let number = |side| self.rows.number(stones.row(side)) as usize;
        (stones.in_play() <= self.most_stones.into())
            .then(|| &self.values[self.columns[number(Side::Other)] + number(Side::Own)])
    }
}
