//! Fills in the endgame database.
//!
//! It takes one group of the mover's rows and one group of the opponent's at a time. The innermost
//! loop makes one move against every row of the opponent's group, with table look-ups alone.

use std::hint::select_unpredictable;
use std::ops::Range;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use rayon::prelude::*;

use super::moves::{Move, MoveCompiler, Moves, Outcome, Spills};
use super::rows::Row;
use super::{Column, EndgameDatabase};
use crate::Mancala;
use crate::roles::ROW_TOTALS;
use crate::search::evaluate;

pub struct Builder<'a> {
    game: &'a Mancala,
    database: &'a EndgameDatabase,
    spills: Spills,
    /// For each pit and each row, the number of that row with the pit emptied.
    emptied: Vec<Vec<u32>>,
    /// For each group of rows.
    moves: Vec<Vec<Moves>>,
}

impl<'a> Builder<'a> {
    pub fn new(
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
    pub fn fill_layer(
        &self,
        in_play: usize,
        keep_going: &(impl Fn() -> bool + Sync),
    ) -> Option<()> {
        let groups = &self.database.rows.groups;
        let has_ended: Vec<bool> =
            (0..=in_play).map(|own| self.has_ended(own, in_play - own)).collect::<Option<_>>()?;
        for distance in 0..groups[in_play].len() {
            // Positions with the same stones and distance do not depend on each other.
            (0..=in_play).into_par_iter().try_for_each(|own| {
                let pairs = groups[own].iter().zip(&self.moves[own]).zip((0..=distance).rev());
                for ((own_rows, moves), other_distance) in pairs {
                    let other_rows = groups[in_play - own].get(other_distance);
                    let Some(other_rows) = other_rows.filter(|rows| !rows.is_empty()) else {
                        continue;
                    };
                    if has_ended[own] {
                        self.value_by_sweep(own_rows.clone(), other_rows.clone());
                    } else {
                        self.value_by_moves(own_rows.clone(), moves, other_rows.clone());
                    }
                }
                keep_going().then_some(())
            })?;
        }
        Some(())
    }

    /// Whether the game is over when the rows hold these totals. There is no answer if an ending reads
    /// more than the totals.
    fn has_ended(&self, own: usize, other: usize) -> Option<bool> {
        let rows = &self.database.rows;
        let sample = |stones: usize| rows.up_to(stones as u8).last();
        let (stones, reads) = (rows.position(sample(own)?, sample(other)?), AtomicU32::new(0));
        let board = self.game.board(&stones).recording_reads(&reads);
        let has_ended = own == 0 || self.game.endings.iter().any(|rule| rule.ends(&board));
        (reads.load(Relaxed) & !ROW_TOTALS == 0).then_some(has_ended)
    }

    /// Values finished positions by their sweep.
    fn value_by_sweep(&self, own_rows: Range<usize>, other_rows: Range<usize>) {
        let EndgameDatabase { rows, columns, values, .. } = self.database;
        for own in own_rows {
            for other in other_rows.clone() {
                let mut stones = rows.position(&rows.all()[own], &rows.all()[other]);
                self.game.end_and_sweep(&mut stones, |_, _| ());
                values[columns[other].index(own as u32)]
                    .store(evaluate(self.game, &stones) as i8, Relaxed);
            }
        }
    }

    /// Values unfinished positions by their best move.
    #[inline(never)]
    fn value_by_moves(&self, own_rows: Range<usize>, moves: &Moves, other_rows: Range<usize>) {
        let EndgameDatabase { columns, values, .. } = self.database;
        let mut best = vec![0; other_rows.len()];
        for (own, choices) in own_rows.zip(moves.by_row()) {
            best.fill(i8::MIN);
            for &chosen in choices {
                self.try_move(moves, chosen, other_rows.clone(), &mut best);
            }
            let entries = &values[columns[other_rows.start].index(own as u32)..];
            entries.iter().zip(&best).for_each(|(entry, &value)| entry.store(value, Relaxed));
        }
    }

    /// Makes one move against each of the `other_rows`, and keeps its value wherever it is the `best`.
    #[inline(always)]
    fn try_move(&self, moves: &Moves, chosen: Move, other_rows: Range<usize>, best: &mut [i8]) {
        let (columns, values) = (&self.database.columns[..], &self.database.values[..]);
        let value = |own: u32, other: Column| values[other.index(own)].load(Relaxed);
        let column = |row: u32| columns[row as usize];
        let sown = &self.spills.rows_after[usize::from(chosen.spill)][other_rows.clone()];
        let (outcomes, pairs) = (moves.outcomes(chosen), best.iter_mut().zip(sown));
        let Outcome { own_row, gain, moves_again, .. } = outcomes[0];
        if let Some(watched) = chosen.watched.map(usize::from) {
            let emptied = &self.emptied[watched][..];
            for ((best, &sown), row) in pairs.zip(&self.database.rows.all()[other_rows]) {
                let outcome = outcomes[usize::from(row[watched % 16])];
                let other =
                    select_unpredictable(outcome.empties_watched, emptied[sown as usize], sown);
                let later = if outcome.moves_again {
                    value(outcome.own_row, column(other))
                } else {
                    -value(other, column(outcome.own_row))
                };
                *best = (*best).max(outcome.gain + later);
            }
        } else if moves_again {
            pairs.for_each(|(best, &other)| {
                *best = (*best).max(gain + value(own_row, column(other)))
            });
        } else {
            let faced = column(own_row);
            pairs.for_each(|(best, &other)| *best = (*best).max(gain - value(other, faced)));
        }
    }
}
