//! Fills in the endgame database.
//!
//! The innermost loop makes one move against many opposing rows, with table look-ups alone. It is
//! quick only if it is long, so the positions are valued in an order that allows long runs of rows.

use std::hint::select_unpredictable;
use std::ops::Range;
use std::sync::atomic::Ordering::Relaxed;

use kernel::allocation;
use kernel::watch::Watch;
use rayon::prelude::*;

use super::EndgameDatabase;
use super::moves::{Move, MoveCompiler, Moves, Outcome, Spills};
use super::rows::{Row, Rows, total, ways_below};
use crate::Mancala;
use crate::roles::{PITS_READ, ROW_TOTALS};

/// The most opposing rows in one run. Each has a column of its own, and a line of every one should
/// stay in the processor's cache.
const RUN: usize = 256;

/// Builds the database, unless the rules break a condition, the machine lacks the memory, or
/// `keep_going` says no. It is called now and then with the share of the work that is done.
pub fn build(
    game: &Mancala,
    most_stones: u8,
    keep_going: impl Fn(f64) -> bool + Sync,
) -> Option<EndgameDatabase> {
    let rows = Rows::new(game, most_stones);
    let (mut columns, mut size) = (Vec::with_capacity(rows.all().len()), 0);
    for row in rows.all() {
        columns.push(size);
        size += rows.up_to(most_stones - total(row)).len();
    }
    let database =
        EndgameDatabase { most_stones, rows, columns, values: allocation::zeroed(size).ok()? };
    let builder = Builder::new(game, &database, &keep_going)?;
    for in_play in 0..=usize::from(most_stones) {
        let done = ways_below(in_play, 2 * usize::from(game.pits)) / size as f64;
        builder.fill_layer(in_play, &|| keep_going(done))?;
    }
    Some(database)
}

struct Builder<'a> {
    game: &'a Mancala,
    database: &'a EndgameDatabase,
    spills: Spills,
    /// For each pit and each row, the number of that row with the pit emptied.
    emptied: Vec<Vec<u32>>,
    /// For each group of rows.
    moves: Vec<Vec<Moves>>,
}

impl<'a> Builder<'a> {
    fn new(
        game: &'a Mancala,
        database: &'a EndgameDatabase,
        keep_going: &(impl Fn(f64) -> bool + Sync),
    ) -> Option<Self> {
        let (rows, most_stones) = (&database.rows, database.most_stones);
        let spills = Spills::new(game, rows, most_stones);
        let compiler = MoveCompiler { game, rows, spills: &spills, most_stones };
        let moves = rows.groups.iter().map(|groups| {
            groups
                .par_iter()
                .map(|group| if keep_going(0.0) { compiler.moves(group.clone()) } else { None })
                .collect()
        });
        let moves = moves.collect::<Option<_>>()?;
        let emptied = (0..usize::from(game.pits)).into_par_iter().map(|pit| {
            let without = |mut row: Row| {
                row[pit] = 0;
                rows.number(&row)
            };
            rows.all().iter().copied().map(without).collect()
        });
        Some(Self { game, database, spills, emptied: emptied.collect(), moves })
    }

    /// Values every position with this many stones in play.
    fn fill_layer(&self, in_play: usize, keep_going: &(impl Fn() -> bool + Sync)) -> Option<()> {
        // A move that stores nothing leaves each row its count of stones, so each way to divide
        // the stones between the rows can have a thread of its own.
        let divisions = (0..=in_play / 2).rev().par_bridge();
        divisions.try_for_each(|fewer| self.fill_division(in_play - fewer, fewer, keep_going))
    }

    /// Values the positions in which one row holds `more` stones, and the other `fewer`.
    ///
    /// It takes one group of the fuller rows at a time, the nearest to the store first. With such a
    /// row to move, every move leads to an earlier group, whatever the other row is. With the other
    /// row to move, a move that passes the turn leads to a position that has just been valued.
    fn fill_division(
        &self,
        more: usize,
        fewer: usize,
        keep_going: &impl Fn() -> bool,
    ) -> Option<()> {
        let rows = &self.database.rows;
        let groups = |stones: usize| rows.groups[stones].iter().zip(&self.moves[stones]);
        let has_ended = [self.has_ended(more, fewer)?, self.has_ended(fewer, more)?];
        let value = |has_ended, (own_rows, moves): (&Range<usize>, _), other_rows| {
            if has_ended {
                self.value_by_sweep(own_rows.clone(), other_rows);
            } else {
                self.value_by_moves(own_rows.clone(), moves, other_rows);
            }
        };
        let mut emptier = rows.holding(fewer);
        for (fuller, moves) in groups(more).filter(|(group, _)| !group.is_empty()) {
            value(has_ended[0], (fuller, moves), emptier.clone());
            if more == fewer {
                // Both rows come from one list, so half of the pairs would be valued twice.
                emptier.start = fuller.end;
            }
            for group in groups(fewer).filter(|(group, _)| group.start >= emptier.start) {
                value(has_ended[1], group, fuller.clone());
            }
            keep_going().then_some(())?;
        }
        Some(())
    }

    /// Whether the game is over when the rows hold these totals. There is no answer if an ending reads
    /// more than the totals.
    fn has_ended(&self, own: usize, other: usize) -> Option<bool> {
        let rows = &self.database.rows;
        let sample = |stones: usize| rows.up_to(stones as u8).last();
        let stones = rows.position(sample(own)?, sample(other)?);
        let board = self.game.board(&stones);
        let (has_ended, reads) =
            PITS_READ.during(|| own == 0 || self.game.endings.iter().any(|rule| rule.ends(&board)));
        (reads & !ROW_TOTALS == 0).then_some(has_ended)
    }

    /// Values finished positions by their sweep.
    fn value_by_sweep(&self, own_rows: Range<usize>, other_rows: Range<usize>) {
        let EndgameDatabase { rows, columns, values, .. } = self.database;
        for own in own_rows {
            for other in other_rows.clone() {
                let mut stones = rows.position(&rows.all()[own], &rows.all()[other]);
                self.game.end_and_sweep(&mut stones, |_, _| ());
                values[columns[other] + own].store(self.game.standing(&stones) as i8, Relaxed);
            }
        }
    }

    /// Values unfinished positions by their best move.
    #[inline(never)]
    fn value_by_moves(&self, own_rows: Range<usize>, moves: &Moves, other_rows: Range<usize>) {
        let EndgameDatabase { columns, values, .. } = self.database;
        let mut best = [0; RUN];
        for first in other_rows.clone().step_by(RUN) {
            let run = first..other_rows.end.min(first + RUN);
            let best = &mut best[..run.len()];
            let mut coming = moves.by_row().skip(1);
            for (own, choices) in own_rows.clone().zip(moves.by_row()) {
                for &chosen in coming.next().unwrap_or_default() {
                    self.prefetch(moves, chosen, &run);
                }
                best.fill(i8::MIN);
                for &chosen in choices {
                    self.try_move(moves, chosen, run.clone(), best);
                }
                for (column, &value) in columns[run.clone()].iter().zip(&*best) {
                    values[column + own].store(value, Relaxed);
                }
            }
        }
    }

    /// Starts to fetch the values that a move will read if it passes the turn and captures nothing.
    #[inline(always)]
    fn prefetch(&self, moves: &Moves, chosen: Move, other_rows: &Range<usize>) {
        let Outcome { own_row, moves_again, .. } = moves.outcomes(chosen)[0];
        if !moves_again {
            let faced = &self.database.values[self.database.columns[own_row as usize]..];
            let sown = &self.spills.rows_after[usize::from(chosen.spill)][other_rows.clone()];
            for &other in sown.iter().step_by(32).chain(sown.last()) {
                allocation::prefetch(&faced[other as usize]);
            }
        }
    }

    /// Makes one move against each of the `other_rows`, and keeps its value wherever it is the `best`.
    #[inline(always)]
    fn try_move(&self, moves: &Moves, chosen: Move, other_rows: Range<usize>, best: &mut [i8]) {
        let (columns, values) = (&self.database.columns[..], &self.database.values[..]);
        let value =
            |own: u32, other: u32| values[columns[other as usize] + own as usize].load(Relaxed);
        let sown = &self.spills.rows_after[usize::from(chosen.spill)][other_rows.clone()];
        let outcomes = moves.outcomes(chosen);
        let Outcome { own_row, gain, moves_again, .. } = outcomes[0];
        if let Some(watched) = chosen.watched.map(usize::from) {
            let emptied = &self.emptied[watched][..];
            let pairs = best.iter_mut().zip(sown);
            for ((best, &sown), row) in pairs.zip(&self.database.rows.all()[other_rows]) {
                let outcome = outcomes[usize::from(row[watched % 16])];
                let other =
                    select_unpredictable(outcome.empties_watched, emptied[sown as usize], sown);
                let later = if outcome.moves_again {
                    value(outcome.own_row, other)
                } else {
                    -value(other, outcome.own_row)
                };
                *best = (*best).max(outcome.gain + later);
            }
            return;
        }
        // The look-ups go in a loop of their own, so that the comparisons can be vector instructions.
        let mut later = [0; RUN];
        let lookups = later.iter_mut().zip(sown);
        if moves_again {
            lookups.for_each(|(later, &other)| *later = value(own_row, other));
        } else {
            let faced = &values[columns[own_row as usize]..];
            lookups.for_each(|(later, &other)| *later = faced[other as usize].load(Relaxed));
        }
        for (best, later) in best.iter_mut().zip(later) {
            *best = (*best).max(if moves_again { gain + later } else { gain - later });
        }
    }
}
