//! The lines that a piece moves along.

use super::{Colour, Shape, Square, Squares};

/// Squares in order. A piece may stop on any, up to and including the first that is occupied.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Line {
    pub(super) squares: Vec<Square>,
    pub(super) moves: bool,
    pub(super) captures: bool,
    pub(super) needs_screen: bool,
}

/// Every way of stepping `a` squares along one axis and `b` along the other.
pub fn directions(a: i8, b: i8) -> impl Iterator<Item = (i8, i8)> + Clone {
    let mut steps = vec![(a, b), (-a, b), (a, -b), (-a, -b), (b, a), (-b, a), (b, -a), (-b, -a)];
    steps.sort();
    steps.dedup();
    steps.into_iter()
}

impl Line {
    /// Any path of up to eight different squares, to move or capture along.
    pub fn through(squares: impl IntoIterator<Item = Square>) -> Self {
        Self {
            squares: squares.into_iter().collect(),
            moves: true,
            captures: true,
            needs_screen: false,
        }
    }

    /// One step, of so many files and ranks, over whatever is in the way.
    pub fn leap(from: Square, step: (i8, i8)) -> Self {
        Self::through(from.step(step))
    }

    /// The same step again and again, to the edge of the board.
    pub fn ride(from: Square, step: (i8, i8)) -> Self {
        Self::through(std::iter::successors(from.step(step), |square| square.step(step)).take(7))
    }

    /// No more than so many of its squares.
    pub fn up_to(mut self, squares: usize) -> Self {
        self.squares.truncate(squares);
        self
    }

    /// The piece moves along it, and does not capture.
    pub fn to_move(self) -> Self {
        Self { captures: false, ..self }
    }

    /// The piece captures along it, and does not otherwise move.
    pub fn to_capture(self) -> Self {
        Self { moves: false, ..self }
    }

    /// The line opens only beyond its first piece, of either colour.
    pub fn over_a_screen(self) -> Self {
        Self { needs_screen: true, ..self }
    }

    /// White's line for `colour`, as far as it stays on the board.
    pub(super) fn on(self, shape: Shape, colour: Colour) -> Self {
        let squares = self.squares.iter().take_while(|square| square.rank() < shape.ranks());
        let squares = squares.map(|&square| shape.seen_by(colour, square));
        Self {
            squares: squares.take_while(|&square| shape.squares().contains(square)).collect(),
            ..self
        }
    }

    /// The squares that the line reaches, walked one by one.
    pub(super) fn reach(&self, occupied: Squares) -> Squares {
        let is_empty = |square: &Square| !occupied.contains(*square);
        let screened = if self.needs_screen {
            self.squares.iter().copied().take_while(is_empty).count() + 1
        } else {
            0
        };
        let open = self.squares.iter().copied().skip(screened);
        open.clone().take(open.take_while(is_empty).count() + 1).collect()
    }

    /// The squares whose pieces make a difference to [`reach`](Self::reach): all but the last.
    pub(super) fn obstacles(&self) -> Squares {
        self.squares.iter().copied().rev().skip(1).collect()
    }
}
