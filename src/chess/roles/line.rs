//! The lines that a piece moves along, as a rule describes them.

use crate::{Colour, Shape, Square};

/// The most squares that a line may have.
pub(crate) const LONGEST_LINE: usize = 8;

/// Squares in order. A piece may stop on any, up to and including the first that is occupied.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Line {
    route: Route,
    /// The most squares that it has, if that is limited.
    most: Option<usize>,
    /// Whether left and right are each player's own, so that Black's is not White's mirror image.
    is_handed: bool,
    pub(crate) manner: Manner,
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
pub(crate) struct Manner {
    pub moves: bool,
    pub captures: bool,
    pub captures_own: bool,
    pub passes_own: bool,
    pub is_lame: bool,
    /// If it needs a screen, how many squares it may go beyond that.
    pub hop: Option<usize>,
}

/// Every way of stepping `a` squares along one axis and `b` along the other.
pub fn directions(a: i8, b: i8) -> impl Iterator<Item = (i8, i8)> + Clone {
    let mut steps = vec![(a, b), (-a, b), (a, -b), (-a, -b), (b, a), (-b, a), (b, -a), (-b, -a)];
    steps.sort();
    steps.dedup();
    steps.into_iter()
}

impl Line {
    fn new(route: Route) -> Self {
        let manner = Manner {
            moves: true,
            captures: true,
            captures_own: false,
            passes_own: false,
            is_lame: false,
            hop: None,
        };
        Self { route, most: None, is_handed: false, manner }
    }

    pub(crate) fn faulty(reason: String) -> Self {
        Self::new(Route::Fault(reason))
    }

    pub(crate) fn handed(self) -> Self {
        Self { is_handed: true, ..self }
    }

    /// The line whose mirror image is the one that `colour` has.
    pub(crate) fn for_side(mut self, colour: Colour) -> Self {
        let steps = match &mut self.route {
            _ if colour == Colour::White || !self.is_handed => &mut [],
            Route::Walk(_, steps) => &mut steps[..],
            Route::Ride(_, step) => std::slice::from_mut(step),
            Route::Squares(_) | Route::Fault(_) => &mut [],
        };
        steps.iter_mut().for_each(|(files, _)| *files = -*files);
        self
    }

    /// Any path of up to eight different squares, to move or capture along.
    pub fn through(squares: impl IntoIterator<Item = Square>) -> Self {
        Self::new(Route::Squares(squares.into_iter().collect()))
    }

    /// One step, of so many files and ranks, over whatever is in the way.
    pub fn leap(from: Square, step: (i8, i8)) -> Self {
        Self::walk(from, [step])
    }

    /// The same step again and again, to the edge of the board.
    pub fn ride(from: Square, step: (i8, i8)) -> Self {
        Self::new(Route::Ride(from, step))
    }

    /// These steps, one after another.
    pub fn walk(from: Square, steps: impl IntoIterator<Item = (i8, i8)>) -> Self {
        Self::new(Route::Walk(from, steps.into_iter().collect()))
    }

    /// No more than so many of its squares.
    pub fn up_to(self, squares: usize) -> Self {
        Self { most: Some(self.most.map_or(squares, |most| most.min(squares))), ..self }
    }

    /// The piece moves along it, and does not capture.
    pub fn to_move(self) -> Self {
        Self { manner: Manner { captures: false, ..self.manner }, ..self }
    }

    /// The piece captures along it, and does not otherwise move.
    pub fn to_capture(self) -> Self {
        Self { manner: Manner { moves: false, ..self.manner }, ..self }
    }

    /// The line opens only beyond its first piece, of either colour.
    pub fn over_a_screen(self) -> Self {
        self.hopping(LONGEST_LINE)
    }

    /// As [`over_a_screen`](Self::over_a_screen), but for no more than so many squares beyond it.
    pub fn hopping(self, squares: usize) -> Self {
        Self { manner: Manner { hop: Some(squares), ..self.manner }, ..self }
    }

    /// The piece may stop on the last square only, and is blocked on the way there.
    pub fn lame(self) -> Self {
        Self { manner: Manner { is_lame: true, ..self.manner }, ..self }
    }

    /// The piece's own side does not block it.
    pub fn through_own_side(self) -> Self {
        Self { manner: Manner { passes_own: true, ..self.manner }, ..self }
    }

    /// Where the piece captures, it captures its own side's pieces too, a royal one aside.
    pub fn capturing_own_side(self) -> Self {
        Self { manner: Manner { captures_own: true, ..self.manner }, ..self }
    }

    /// Whether the piece may go along it without capturing.
    pub fn moves(&self) -> bool {
        self.manner.moves
    }

    /// Whether the piece may capture along it.
    pub fn captures(&self) -> bool {
        self.manner.captures
    }

    /// Its squares, on an empty board of 8 by 8 that does not wrap.
    pub fn squares(&self) -> Vec<Square> {
        self.trace(Shape::WHOLE, |_, _| None).unwrap_or_default()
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
        let is_cut_short = self.manner.is_lame && squares.len() < length;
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
