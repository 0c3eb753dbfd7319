//! The endgame database: the exact value of every position with few stones in play.
//!
//! It is built by retrograde analysis, which values a position after all those that it leads to.
//! Every move stores a stone, or brings stones nearer to a store. So positions are valued in order of
//! their stones in play, and then of how far those stones are from a store. A value takes one byte,
//! and must equal what the search finds without a database.
//!
//! - `rows.rs` numbers the ways that stones can lie in one row. A position is a pair of rows.
//! - `moves.rs` asks the rules about each row's moves. One answer serves for every opposing row.
//! - `builder.rs` fills in the values.
//!
//! This is sound if no rule reads a store or asks who is moving, and if:
//!
//! 1. the set is simple, has no restriction, and its sowing can neither cycle nor reach the other
//!    row without passing a store;
//! 2. captures and extra turns depend on at most one pit of the opponent's row;
//! 3. endings depend only on how many stones each row holds.

mod builder;
mod moves;
mod rows;

use std::sync::atomic::AtomicI8;

use self::builder::Builder;
use self::rows::{Rows, total};
use crate::state::Stones;
use crate::{Mancala, Side};
use kernel::allocation;

/// The most stones that [`Rows`] can number. Their values fit in a byte.
pub const MAX_STONES: u8 = 63;
/// The memory that building needs for each pit of each row: its move, outcomes and resulting rows.
const BYTES_PER_PIT: f64 = 40.0;

pub struct EndgameDatabase {
    most_stones: u8,
    rows: Rows,
    /// For each row that the opponent can have, where its *column* begins: the values against it,
    /// for each row that the mover can have.
    columns: Vec<usize>,
    /// How much more the mover will store than the opponent, negated if the emptier store wins.
    values: Vec<AtomicI8>,
}

/// In how many ways fewer than this many `stones` can lie in this many `pits`.
fn ways_below(stones: usize, pits: usize) -> f64 {
    (0..pits).fold(1.0, |ways, pit| ways * (stones + pit) as f64 / (pit + 1) as f64)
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

    /// Builds the database, unless the rules break a condition, the machine lacks the memory, or
    /// `keep_going` says no. It is called now and then with the share of the work that is done.
    pub fn new(
        game: &Mancala,
        most_stones: u8,
        keep_going: impl Fn(f64) -> bool + Sync,
    ) -> Option<Self> {
        let rows = Rows::new(game, most_stones);
        let (mut columns, mut size) = (Vec::with_capacity(rows.all().len()), 0);
        for row in rows.all() {
            columns.push(size);
            size += rows.up_to(most_stones - total(row)).len();
        }
        let database = Self { most_stones, rows, columns, values: allocation::zeroed(size).ok()? };
        let builder = Builder::new(game, &database, &keep_going)?;
        for in_play in 0..=usize::from(most_stones) {
            let done = ways_below(in_play, 2 * usize::from(game.pits)) / size as f64;
            builder.fill_layer(in_play, &|| keep_going(done))?;
        }
        Some(database)
    }

    /// Where the value of a position is kept, if it has few enough stones.
    #[inline(always)]
    pub fn entry(&self, stones: &Stones) -> Option<&AtomicI8> {
        let number = |side| self.rows.number(stones.row(side)) as usize;
        (stones.in_play() <= self.most_stones.into())
            .then(|| &self.values[self.columns[number(Side::Other)] + number(Side::Own)])
    }
}
