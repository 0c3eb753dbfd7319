//! Counts the moves of all of a side's pieces of one kind at once, if they have few and short
//! lines, and the board is small.
//!
//! A square is a bit, and the square above it is eight bits higher. So `pawns << 8` is where all
//! the pawns would land, and `(pawns << 8) & empty` has one bit for each single step. Any step is
//! such a shift. The pawn has four: one square, two squares, and two captures. A rotation stands in
//! for the shift, so that one instruction serves both directions.
//!
//! The count must equal that of the pieces' `ordinary_targets` in
//! [`move_tables`](super::move_tables).

use super::path::Path;
use crate::roles::bitboard::{Bitboard, SMALL};
use crate::{Square, Squares};

type Bits = Bitboard<SMALL>;

/// With more, counting piece by piece is faster.
const MAX_SHIFTS: usize = 5;

/// One step, from every square that has it.
struct Shift {
    origins: Bits,
    step: Step,
}

#[derive(Clone, Copy, PartialEq)]
struct Step {
    /// How many bits to the left it takes a square.
    rotation: u32,
    /// The rotation to a square on the way that must be empty, as in a double step.
    over: Option<u32>,
    /// All squares if it may end on an empty one, and otherwise none. A mask needs no branch.
    moves: Bits,
    /// The same, for ending on a piece.
    captures: Bits,
}

pub(crate) struct Shifts(Vec<Shift>);

impl Shifts {
    /// Returns `None` if the piece's lines are too long or too many.
    pub fn new(lines: &[Vec<Path>]) -> Option<Self> {
        if lines.len() > 64 {
            return None;
        }
        let mut shifts: Vec<Shift> = Vec::new();
        for (from, lines) in Squares::ALL.zip(lines) {
            let rotation = |to: &Square| (64 + to.index() - from.index()) as u32 % 64;
            let targets = || lines.iter().flat_map(Path::stops);
            let is_simple = |line: &Path| line.squares.len() <= 2 && line.mode.hop.is_none();
            // A square on two lines would be counted twice.
            let lines_overlap = targets().count() > targets().collect::<Squares>().len();
            if lines_overlap || !lines.iter().all(is_simple) {
                return None;
            }
            for line @ Path { squares, mode, .. } in lines {
                for (index, to) in squares.iter().enumerate() {
                    if !line.stops().contains(*to) {
                        continue;
                    }
                    let step = Step {
                        rotation: rotation(to),
                        over: squares[..index].first().map(rotation),
                        moves: Bits::ALL.only_if(mode.moves),
                        captures: Bits::ALL.only_if(mode.captures),
                    };
                    match shifts.iter_mut().find(|shift| shift.step == step) {
                        Some(shift) => shift.origins |= from,
                        None => shifts.push(Shift { origins: from.into(), step }),
                    }
                }
            }
        }
        (shifts.len() <= MAX_SHIFTS).then_some(Self(shifts))
    }

    /// How many moves of `pieces` end on one of the `allowed` squares.
    #[inline(always)]
    pub fn count(&self, pieces: Bits, occupied: Bits, allowed: Bits) -> usize {
        let (onto_pieces, onto_empty) = (allowed & occupied, allowed & !occupied);
        let mut count = 0;
        for Shift { origins, step } in &self.0 {
            let mut movers = (pieces & *origins).0[0];
            if let Some(over) = step.over {
                movers &= !occupied.0[0].rotate_right(over);
            }
            let ends = (onto_pieces & step.captures) | (onto_empty & step.moves);
            count += (ends & Bitboard([movers.rotate_left(step.rotation)])).len();
        }
        count
    }
}
