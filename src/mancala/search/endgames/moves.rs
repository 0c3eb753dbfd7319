//! What each move from each row does, whatever the row across from it holds.
//!
//! The rules are asked on a sample board, which records the pits that they read. Their answer holds
//! on every board that agrees in those pits. If they read or capture one pit of the opponent's, called
//! the *watched* pit, they are asked once for each number of stones there. Otherwise once is enough.

use std::ops::Range;

use kernel::watch::Watch;
use rayon::prelude::*;

use super::rows::{Row, Rows, total};
use crate::roles::{PITS_READ, SownMove, Stones};
use crate::{Bin, Mancala, Side};

/// The moves of one group of rows.
#[derive(Default)]
pub struct Moves {
    moves: Vec<Move>,
    /// Where the moves of each row end.
    ends: Vec<u32>,
    outcomes: Vec<Outcome>,
}

#[derive(Clone, Copy)]
pub struct Move {
    /// Which of the [`Spills`] it sows into the other row.
    pub spill: u16,
    /// The place of the pit in the other row that its outcome depends on.
    pub watched: Option<u8>,
    first_outcome: u32,
}

#[derive(Clone, Copy)]
pub struct Outcome {
    /// The number of the row that the mover is left with.
    pub own_row: u32,
    /// How much more the mover stores than the opponent, negated if the emptier store wins.
    pub gain: i8,
    pub moves_again: bool,
    pub empties_watched: bool,
}

/// A *spill* is what a sowing adds to the opponent's row. Many sowings have the same spill.
pub struct Spills {
    /// For each pit and handful, its spill's index in `rows_after`.
    by_sowing: Vec<Vec<u16>>,
    /// For each spill and each row that has room for it, the number of the row that they make.
    pub rows_after: Vec<Vec<u32>>,
}

impl Spills {
    pub fn new(game: &Mancala, rows: &Rows, most_stones: u8) -> Self {
        let mut spills = kernel::Numbering::default();
        let mut number = |place, handful| {
            let (mut stones, pit) = (Stones::empty(0), Bin::new(Side::Own, place, game.pits));
            stones.put(pit, handful);
            game.sow(&mut stones, pit, handful);
            spills.insert_full(stones.row(Side::Other).map(|held| held as u8)).0 as u16
        };
        let by_sowing = (0..game.pits)
            .map(|place| (0..=most_stones.into()).map(|handful| number(place, handful)).collect())
            .collect();
        let rows_after = Vec::from_iter(spills).into_par_iter().map(|spill: Row| {
            let with_spill = |row: &Row| std::array::from_fn(|pit| row[pit] + spill[pit]);
            let with_room = rows.up_to(most_stones - total(&spill));
            with_room.iter().map(|row| rows.number(&with_spill(row))).collect()
        });
        Self { by_sowing, rows_after: rows_after.collect() }
    }
}

/// Asks the rules about the moves of one database.
pub struct MoveCompiler<'a> {
    pub game: &'a Mancala,
    pub rows: &'a Rows,
    pub spills: &'a Spills,
    pub most_stones: u8,
}

impl MoveCompiler<'_> {
    /// The moves of a group of rows, unless one depends on more than one pit of the opponent's.
    pub fn moves(&self, group: Range<usize>) -> Option<Moves> {
        let (mut found, pits) = (Moves::default(), self.game.pits);
        for row in &self.rows.all()[group] {
            let alone = self.rows.position(row, &Row::default());
            for pit in alone.filled(Side::Own).bins(pits) {
                let (outcome, places) = self.ask(alone, pit);
                let watched = if places == 0 { None } else { Some(places.trailing_zeros() as u8) };
                let spill = self.spills.by_sowing[pit.index()][usize::from(row[pit.index()])];
                let first_outcome = found.outcomes.len() as u32;
                found.moves.push(Move { spill, watched, first_outcome });
                found.outcomes.push(outcome);
                let Some(watched) = watched else { continue };
                let is_only_watched = |places: u32| watched < pits && places & !(1 << watched) == 0;
                if !is_only_watched(places) {
                    return None;
                }
                for held in 1..=self.most_stones - total(row) {
                    let mut stones = alone;
                    stones.put(Bin::new(Side::Other, watched, pits), held.into());
                    let (outcome, places) = self.ask(stones, pit);
                    if !is_only_watched(places) {
                        return None;
                    }
                    found.outcomes.push(outcome);
                }
            }
            found.ends.push(found.moves.len() as u32);
        }
        Some(found)
    }

    /// A move's outcome, with a bit for each place of the other row that is read or captured.
    fn ask(&self, mut stones: Stones, pit: Bin) -> (Outcome, u32) {
        let game = self.game;
        let mut made = SownMove::begin(&stones, pit);
        made.last = game.sow(&mut stones, pit, made.handful);
        let mut sown = made.seen_on(game.board(&stones));
        let ((captured, moves_again), reads) =
            PITS_READ.during(|| game.judge(&mut sown, |_, _| ()));
        // The turn is kept, so that `Side::Own` is still the player who moved.
        game.capture_and_pass_turn(&mut stones, captured, true);
        let outcome = Outcome {
            own_row: self.rows.number(stones.row(Side::Own)),
            gain: (game.goals.best.sign() * stones.margin()) as i8,
            moves_again,
            empties_watched: captured.0 >> 16 != 0,
        };
        (outcome, (reads | captured.0) >> 16)
    }
}

impl Moves {
    /// The moves of each row in turn.
    pub fn by_row(&self) -> impl Iterator<Item = &[Move]> {
        let starts = std::iter::once(&0).chain(&self.ends);
        starts.zip(&self.ends).map(|(&start, &end)| &self.moves[start as usize..end as usize])
    }

    /// A list that begins with the move's outcomes, by what its watched pit holds.
    #[inline(always)]
    pub fn outcomes(&self, chosen: Move) -> &[Outcome] {
        &self.outcomes[chosen.first_outcome as usize..]
    }
}
