//! The lines that a piece moves along, as a rule describes them.

use kernel::scriptable;

use super::grid;
use crate::{Shape, Square};

/// The most squares that a line may have on any board.
pub(crate) const LONGEST_LINE: usize = grid::LONGEST_SIDE as usize;

/// A row of squares that a piece moves along. The piece may stop on any of them, up to and
/// including the first that is occupied.
///
/// A rook has four lines that are [rides](Self::ride), and a knight has eight that are
/// [leaps](Self::leap). A step is a number of files to the right and of ranks forwards.
///
/// ```
/// use houserules::chess::prelude::*;
///
/// let e2 = Square::named("e2").unwrap();
/// let double_step = Line::ride(e2, (0, 1)).up_to(2).to_move();
/// assert_eq!(double_step.squares(), ["e3", "e4"].map(|name| Square::named(name).unwrap()));
/// ```
#[scriptable(shown = format!("a line through {}", kernel::text::joined(this.squares(), " ")))]
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Line {
    route: Route,
    /// The most squares that it has, if that is limited.
    most: Option<usize>,
    pub(super) is_from_betza: bool,
    pub(crate) mode: LineMode,
}

/// A line keeps its steps, and not only its squares, so that a board that wraps can carry it on.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Route {
    Squares(Vec<Square>),
    Walk(Square, Vec<(i8, i8)>),
    Ride(Square, (i8, i8)),
    /// Why there is no such line. The set is refused with this.
    Fault(String),
}

/// What a piece may do along a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct LineMode {
    pub moves: bool,
    pub captures: bool,
    pub captures_own: bool,
    pub passes_own: bool,
    pub is_lame: bool,
    /// If it needs a screen, how many squares it may go beyond that.
    pub hop: Option<usize>,
}

/// Every step of `a` squares along one axis and `b` along the other. `directions(1, 2)` gives the
/// knight's eight, and `directions(1, 0)` the rook's four.
#[scriptable(of = Line)]
pub fn directions(a: i8, b: i8) -> impl Iterator<Item = (i8, i8)> + Clone {
    let mut steps = vec![(a, b), (-a, b), (a, -b), (-a, -b), (b, a), (-b, a), (b, -a), (-b, -a)];
    steps.sort();
    steps.dedup();
    steps.into_iter()
}

#[scriptable]
impl Line {
    fn new(route: Route) -> Self {
        let mode = LineMode {
            moves: true,
            captures: true,
            captures_own: false,
            passes_own: false,
            is_lame: false,
            hop: None,
        };
        Self { route, most: None, is_from_betza: false, mode }
    }

    pub(super) fn faulty(reason: String) -> Self {
        Self::new(Route::Fault(reason))
    }

    /// Swaps left and right, if the line is from Betza notation.
    pub(crate) fn turn_for_black(&mut self) {
        match &mut self.route {
            _ if !self.is_from_betza => {}
            Route::Walk(_, steps) => steps.iter_mut().for_each(|(files, _)| *files = -*files),
            Route::Ride(_, (files, _)) => *files = -*files,
            Route::Squares(_) | Route::Fault(_) => {}
        }
    }

    /// A line through these squares, in order. They must all differ, and there may be up to eight, or
    /// sixteen on a larger board.
    pub fn through(squares: impl IntoIterator<Item = Square>) -> Self {
        Self::new(Route::Squares(squares.into_iter().collect()))
    }

    /// One step, of so many files and ranks. Like the knight's, it jumps over whatever is in the
    /// way.
    pub fn leap(from: Square, step: (i8, i8)) -> Self {
        Self::walk(from, [step])
    }

    /// The same step again and again, to the edge of the board, like the rook's.
    pub fn ride(from: Square, step: (i8, i8)) -> Self {
        Self::new(Route::Ride(from, step))
    }

    /// These steps, one after another, so that the line may bend.
    pub fn walk(from: Square, steps: impl IntoIterator<Item = (i8, i8)>) -> Self {
        Self::new(Route::Walk(from, steps.into_iter().collect()))
    }

    /// The same line, cut short after this many squares.
    pub fn up_to(self, squares: usize) -> Self {
        Self { most: Some(self.most.map_or(squares, |most| most.min(squares))), ..self }
    }

    /// The piece may move along it but not capture, like a pawn going straight.
    pub fn to_move(self) -> Self {
        Self { mode: LineMode { captures: false, ..self.mode }, ..self }
    }

    /// The piece may go along it only to capture, like a pawn going diagonally.
    pub fn to_capture(self) -> Self {
        Self { mode: LineMode { moves: false, ..self.mode }, ..self }
    }

    /// The piece must first hop over one piece of either colour, the screen, as a cannon does to
    /// capture.
    pub fn over_a_screen(self) -> Self {
        self.hopping(LONGEST_LINE)
    }

    /// As [`over_a_screen`](Self::over_a_screen), but it must land within this many squares of the
    /// screen.
    pub fn hopping(self, squares: usize) -> Self {
        Self { mode: LineMode { hop: Some(squares), ..self.mode }, ..self }
    }

    /// The piece may stop only on the last square, and any piece on the way blocks it.
    pub fn lame(self) -> Self {
        Self { mode: LineMode { is_lame: true, ..self.mode }, ..self }
    }

    /// The piece's own side does not block it.
    pub fn through_own_side(self) -> Self {
        Self { mode: LineMode { passes_own: true, ..self.mode }, ..self }
    }

    /// Wherever the piece can capture, it can also capture its own side's pieces, except the royal
    /// one.
    pub fn capturing_own_side(self) -> Self {
        Self { mode: LineMode { captures_own: true, ..self.mode }, ..self }
    }

    /// Whether the piece may go along it without capturing.
    pub fn moves(&self) -> bool {
        self.mode.moves
    }

    /// Whether the piece may capture along it.
    pub fn captures(&self) -> bool {
        self.mode.captures
    }

    /// Its squares, on an empty board that has every square and does not wrap.
    pub fn squares(&self) -> Vec<Square> {
        self.trace(Shape::whole(grid::side()), |_, _| None).unwrap_or_default()
    }

    /// Its squares within the board's rectangle. `wrap` says where a step off that lands.
    pub(crate) fn trace(
        &self,
        shape: Shape,
        wrap: impl Fn(Square, (i8, i8)) -> Option<Square>,
    ) -> Result<Vec<Square>, String> {
        let most = self.most.unwrap_or(usize::MAX);
        let (squares, length) = match &self.route {
            Route::Fault(reason) => return Err(reason.clone()),
            Route::Squares(all) => {
                let squares = all.iter().copied().take(most);
                (squares.take_while(|&square| shape.spans(square)).collect(), all.len().min(most))
            }
            Route::Walk(from, steps) => {
                let taken = steps.iter().copied().take(most);
                (follow(*from, taken, shape, wrap), steps.len().min(most))
            }
            // One square too many is enough to refuse it.
            Route::Ride(from, step) => {
                let taken = std::iter::repeat_n(*step, most.min(LONGEST_LINE + 1));
                (follow(*from, taken, shape, wrap), self.most.unwrap_or(0))
            }
        };
        let is_cut_short = self.mode.is_lame && squares.len() < length;
        Ok(if is_cut_short { Vec::new() } else { squares })
    }
}

/// The squares that `steps` lead to, until they leave the board or come round to an earlier one.
fn follow(
    from: Square,
    steps: impl Iterator<Item = (i8, i8)>,
    shape: Shape,
    wrap: impl Fn(Square, (i8, i8)) -> Option<Square>,
) -> Vec<Square> {
    let (mut squares, mut here, mut has_wrapped) = (Vec::new(), from, false);
    for step in steps {
        let inside = here.step(step).filter(|&next| shape.spans(next));
        has_wrapped |= inside.is_none();
        match inside.or_else(|| wrap(here, step)) {
            Some(next) if has_wrapped && (next == from || squares.contains(&next)) => break,
            Some(next) if shape.spans(next) => here = next,
            _ => break,
        }
        squares.push(here);
    }
    squares
}
