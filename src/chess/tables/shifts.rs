//! Counts the moves of all of a side's pieces of one kind at once, if they have few and short lines.
//!
//! The same step from many squares is one shift of a whole set of squares.

use crate::tables::path::Path;
use crate::{Square, Squares};

/// With more, counting piece by piece is faster.
const MOST_SHIFTS: usize = 5;

/// One step, from every square that has it.
struct Shift {
    origins: Squares,
    way: Way,
}

#[derive(Clone, Copy, PartialEq)]
struct Way {
    step: u32,
    /// The step to a square that must be empty.
    over: Option<u32>,
    /// Every square or none, so that counting takes no branch: whether it may end on an empty
    /// square, and on a piece.
    moves: Squares,
    captures: Squares,
}

pub(crate) struct Shifts(Vec<Shift>);

impl Shifts {
    pub fn new(lines: &[Vec<Path>]) -> Option<Self> {
        let mut shifts: Vec<Shift> = Vec::new();
        for (from, lines) in Squares::ALL.zip(lines) {
            let step = |to: &Square| (64 + to.index() - from.index()) as u32 % 64;
            let targets = || lines.iter().flat_map(Path::stops);
            let is_simple = |line: &Path| line.squares.len() <= 2 && line.manner.hop.is_none();
            // A square on two lines would be counted twice.
            if !lines.iter().all(is_simple)
                || targets().count() > targets().collect::<Squares>().len()
            {
                return None;
            }
            for line @ Path { squares, manner } in lines {
                for (index, to) in
                    squares.iter().enumerate().filter(|(_, to)| line.stops().contains(**to))
                {
                    let way = Way {
                        step: step(to),
                        over: squares[..index].first().map(step),
                        moves: Squares::ALL.only_if(manner.moves),
                        captures: Squares::ALL.only_if(manner.captures),
                    };
                    match shifts.iter_mut().find(|shift| shift.way == way) {
                        Some(shift) => shift.origins |= from,
                        None => shifts.push(Shift { origins: from.into(), way }),
                    }
                }
            }
        }
        (shifts.len() <= MOST_SHIFTS).then_some(Self(shifts))
    }

    /// How many moves of `pieces` end on one of the `allowed` squares.
    #[inline(always)]
    pub fn count(&self, pieces: Squares, occupied: Squares, allowed: Squares) -> usize {
        let (onto_pieces, onto_empty) = (allowed & occupied, allowed & !occupied);
        let mut count = 0;
        for Shift { origins, way } in &self.0 {
            let mut movers = (pieces & *origins).0;
            if let Some(over) = way.over {
                movers &= !occupied.0.rotate_right(over);
            }
            let ends = onto_pieces & way.captures | onto_empty & way.moves;
            count += (ends & Squares(movers.rotate_left(way.step))).len();
        }
        count
    }
}
