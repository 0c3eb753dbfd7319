//! How the transposition table and the endgame database share the memory, and when each grows.
//!
//! Both start small and grow in step with the positions searched, so that a short search stays quick.

use std::iter::successors;
use std::time::Duration;

use super::endgames::{EndgameDatabase, MAX_STONES};
use super::transposition::TranspositionTable;
use crate::Mancala;
use kernel::{Effort, clock};

const FIRST_TABLE_BYTES: u64 = 1 << 18;
/// Each transposition table is this many times as large as the one before.
const TABLE_STEP: u64 = 4;
/// Each endgame database is at least this many times as large as the one before.
const ENDGAME_STEP: u64 = 16;
/// Each position searched justifies this many bytes of database. Building about 40 bytes takes as
/// long as searching one position.
const ENDGAME_BYTES_PER_POSITION: u64 = 1000;
/// No machine builds a database much faster than this.
const ENDGAME_BYTES_PER_SECOND: f64 = 4e8;
/// What a thread's stack takes on the longest line.
const STACK_BYTES: u64 = 1 << 20;

/// The sizes that are still to come, largest first.
pub struct TableSizes {
    table_bytes: Vec<u64>,
    /// For each database, the most stones in play that it covers, and its bytes.
    endgames: Vec<(u8, u64)>,
}

impl TableSizes {
    /// Plans the sizes for a search that starts with this many stones `in_play`.
    pub fn new(game: &Mancala, effort: &Effort, in_play: i32, has_endgames: bool) -> Self {
        let stacks = STACK_BYTES * (rayon::current_num_threads() as u64 - 1);
        let room = effort.memory_bytes().min(isize::MAX as u64).min(1 << 40).saturating_sub(stacks);
        // Beyond this, as measured on boards of 36 to 60 stones, a database costs more than it saves.
        let most_stones = if has_endgames { in_play * 7 / 12 - 8 } else { 0 };
        let mut endgames: Vec<(u8, u64)> = Vec::new();
        for stones in (1..=most_stones.clamp(0, MAX_STONES.into()) as u8).rev() {
            let most_bytes = endgames.last().map_or(room / 3 * 2, |(_, next)| next / ENDGAME_STEP);
            let bytes = EndgameDatabase::bytes(game, stones);
            if bytes <= most_bytes {
                endgames.push((stones, bytes));
            }
        }
        // The largest transposition table and the one that it grows from share the rest.
        let rest = room - endgames.first().map_or(0, |&(_, bytes)| bytes);
        let smaller =
            |bytes: &u64| Some(bytes / TABLE_STEP).filter(|&less| less >= FIRST_TABLE_BYTES);
        let table_bytes = successors(Some(rest / (TABLE_STEP + 1) * TABLE_STEP), smaller).collect();
        Self { table_bytes, endgames }
    }

    pub fn outgrows(&self, table: &TranspositionTable, positions: u64) -> bool {
        !self.table_bytes.is_empty() && positions > 2 * table.slots()
    }

    pub fn next_table_bytes(&mut self) -> u64 {
        self.table_bytes.pop().unwrap_or(0)
    }

    pub fn keep_table(&mut self) {
        self.table_bytes.clear();
    }

    /// Whether the next endgame database is worth building, and could be ready in time.
    pub fn has_earned_endgames(&self, positions: u64, deadline: Option<Duration>) -> bool {
        self.endgames.last().is_some_and(|&(_, bytes)| {
            let time = Duration::from_secs_f64(bytes as f64 / ENDGAME_BYTES_PER_SECOND);
            bytes <= positions * ENDGAME_BYTES_PER_POSITION
                && deadline.is_none_or(|deadline| clock::now() + time < deadline)
        })
    }

    pub fn next_endgame_stones(&mut self) -> u8 {
        self.endgames.pop().map_or(0, |(stones, _)| stones)
    }

    pub fn give_up_endgames(&mut self) {
        self.endgames.clear();
    }
}
