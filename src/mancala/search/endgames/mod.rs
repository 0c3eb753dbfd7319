//! An endgame table: the exact value of every position with few stones in play.
//!
//! A position is a pair of [`rows`], and its value takes one byte. Every move stores a stone or
//! brings stones nearer to a store, so positions are valued in rising order of their stones, and then
//! of those stones' distances. The rules are asked only about one row's [`moves`], and each answer
//! serves for all the rows across from it.
//!
//! That is sound if no rule reads a store or who is moving, and if:
//! - the set is simple, has no restriction, and its stones cannot go round for ever;
//! - captures and extra turns depend on at most one pit of the other row;
//! - endings depend only on how many stones each row holds.

mod builder;
mod moves;
mod rows;

use std::ops::Range;
use std::sync::atomic::AtomicI8;

use self::builder::Builder;
use self::rows::Rows;
use crate::state::stones::Stones;
use crate::{Mancala, Side};
use kernel::memory;

/// [`Rows`] numbers no more, and their values fit in a byte.
pub const MOST_STONES: u8 = 63;
/// What building takes for each pit of each row: moves, outcomes, and the rows that they lead to.
const BYTES_A_PIT: f64 = 40.0;

pub struct Endgames {
    most_stones: u8,
    rows: Rows,
    /// For each row that the mover can face, where its values are.
    columns: Vec<Column>,
    /// How much more the mover will store than the other, turned so that more is better.
    values: Vec<AtomicI8>,
}

/// The values against one row, by the mover's row. A group's columns are interleaved, so that the
/// positions of two groups, which are valued together, lie together in memory.
#[derive(Clone, Copy)]
struct Column {
    start: usize,
    stride: usize,
}

impl Column {
    #[inline(always)]
    fn place(self, own_row: u32) -> usize {
        self.start + self.stride * own_row as usize
    }
}

/// In how many ways fewer than so many `stones` can lie in so many `pits`.
fn ways_below(stones: usize, pits: usize) -> f64 {
    (0..pits).fold(1.0, |ways, pit| ways * (stones + pit) as f64 / (pit + 1) as f64)
}

impl Endgames {
    /// Whether the set keeps the first condition. The others show only as the rules are asked.
    pub fn may_suit(game: &Mancala) -> bool {
        game.is_simple && game.restrictions.is_empty() && !game.circulates
    }

    /// The memory that a table takes while it is built. The time is about in proportion.
    pub fn bytes(game: &Mancala, most_stones: u8) -> u64 {
        let (stones, pits) = (usize::from(most_stones) + 1, usize::from(game.pits));
        (ways_below(stones, 2 * pits) + ways_below(stones, pits) * pits as f64 * BYTES_A_PIT) as u64
    }

    /// There is no table if the rules break a condition, the machine lacks the memory, or `goes_on`
    /// says no. That is told the share that is done.
    pub fn new(
        game: &Mancala,
        most_stones: u8,
        goes_on: impl Fn(f64) -> bool + Sync,
    ) -> Option<Self> {
        let rows = Rows::new(game, most_stones);
        let (mut columns, mut size) = (Vec::with_capacity(rows.all().len()), 0);
        for (stones, groups) in (0..).zip(&rows.groups) {
            for stride in groups.iter().map(Range::len) {
                columns.extend((size..size + stride).map(|start| Column { start, stride }));
                size += stride * rows.up_to(most_stones - stones).len();
            }
        }
        let table = Self { most_stones, rows, columns, values: memory::zeroed(size).ok()? };
        let builder = Builder::new(game, &table, &goes_on)?;
        for in_play in 0..=usize::from(most_stones) {
            let done = ways_below(in_play, 2 * usize::from(game.pits)) / size as f64;
            builder.fill_layer(in_play, &|| goes_on(done))?;
        }
        Some(table)
    }

    /// Where the value of a position is kept, if it has few enough stones.
    #[inline(always)]
    pub fn entry(&self, stones: &Stones) -> Option<&AtomicI8> {
        let number = |side| self.rows.number(stones.row(side));
        (stones.in_play() <= self.most_stones.into()).then(|| {
            &self.values[self.columns[number(Side::Other) as usize].place(number(Side::Own))]
        })
    }
}
