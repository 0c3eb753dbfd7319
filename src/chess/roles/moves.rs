//! A move, and the moves of one position.

use arrayvec::ArrayVec;

use crate::{Board, Colour, Piece, Square, Squares};

/// The `special` of a move that neither a piece's lines nor a special move give.
pub(crate) const PLACED: u8 = u8::MAX;

/// A move on the board. One that moves no piece has the square it fills, or else a1, as `from` and
/// `to`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(align(8))]
#[non_exhaustive]
pub struct Move {
    /// Where the piece stands.
    pub from: Square,
    /// Where it lands.
    pub to: Square,
    /// What it becomes.
    pub promotion: Option<Piece>,
    pub(crate) taken: Square,
    pub(crate) extra: Extra,
    /// One more than the index of the rule that gives a special move, 0 for a move along a line, or
    /// [`PLACED`].
    pub(crate) special: u8,
}

/// What a move does besides moving a piece, or instead.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Extra {
    None,
    Partner(Square, Square),
    Drop(Piece),
    Neutral,
    Pass,
}

impl Move {
    /// A piece goes to a square, and captures whatever is there.
    #[inline(always)]
    pub fn new(from: Square, to: Square) -> Self {
        Self { from, to, promotion: None, taken: to, extra: Extra::None, special: 0 }
    }

    /// The piece that is captured stands on another square.
    #[inline]
    pub fn taking(self, taken: Square) -> Self {
        Self { taken, ..self }
    }

    /// A second piece moves too.
    #[inline]
    pub fn with_partner(self, from: Square, to: Square) -> Self {
        Self { extra: Extra::Partner(from, to), ..self }
    }

    /// Nothing moves.
    #[inline]
    pub fn pass() -> Self {
        Self::placing(Extra::Pass, Square::CORNER)
    }

    #[inline(always)]
    pub(crate) fn placing(extra: Extra, square: Square) -> Self {
        Self { extra, special: PLACED, ..Self::new(square, square) }
    }

    /// Whether a piece on the board moves. None does in a drop, a pass or a neutral piece's move.
    #[inline(always)]
    pub fn moves_a_piece(self) -> bool {
        matches!(self.extra, Extra::None | Extra::Partner(..))
    }

    /// Whether it is a [`pass`](Self::pass).
    #[inline]
    pub fn is_pass(self) -> bool {
        self.extra == Extra::Pass
    }

    /// The piece that it takes from the mover's pocket.
    #[inline(always)]
    pub fn dropped(self) -> Option<Piece> {
        if let Extra::Drop(piece) = self.extra { Some(piece) } else { None }
    }

    /// Where the second piece stands and lands.
    #[inline(always)]
    pub(crate) fn partner(self) -> Option<(Square, Square)> {
        if let Extra::Partner(from, to) = self.extra { Some((from, to)) } else { None }
    }

    /// The index of the special move's rule, if it is one.
    #[inline]
    pub(crate) fn special_rule(self) -> Option<usize> {
        self.special.checked_sub(1).filter(|_| self.special != PLACED).map(usize::from)
    }

    /// Whether the piece ends nearer to the far side, for a mover of this colour.
    #[inline(always)]
    pub(crate) fn goes_forwards(self, colour: Colour) -> bool {
        self.to.seen_by(colour).rank() > self.from.seen_by(colour).rank()
    }

    /// The squares that pieces leave.
    #[inline(always)]
    pub(crate) fn left(self) -> Squares {
        match self.extra {
            Extra::None => self.from.into(),
            Extra::Partner(from, _) => Squares::from(from) | self.from,
            _ => Squares::NONE,
        }
    }

    /// The squares that pieces land on.
    #[inline(always)]
    pub(crate) fn entered(self) -> Squares {
        match self.extra {
            Extra::Partner(_, to) => Squares::from(to) | self.to,
            Extra::Pass => Squares::NONE,
            _ => self.to.into(),
        }
    }

    /// The squares on which any piece would be captured.
    #[inline(always)]
    pub(crate) fn struck(self) -> Squares {
        ((self.entered() | self.taken) & !self.left()).only_if(self.moves_a_piece())
    }
}

/// The moves in one position.
#[derive(Clone, Debug, Default)]
pub struct Moves {
    /// Each piece's plain moves, which can be counted without being listed.
    pub(crate) plain: ArrayVec<(Square, Squares), 64>,
    pub(crate) others: Vec<Move>,
}

impl Moves {
    /// Each move.
    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = Move> {
        let plain = self
            .plain
            .iter()
            .flat_map(|&(from, targets)| targets.map(move |to| Move::new(from, to)));
        plain.chain(self.others.iter().copied())
    }

    /// Drops the moves that `keeps` does not want.
    #[inline]
    pub fn retain(&mut self, mut keeps: impl FnMut(Move) -> bool) {
        for (from, targets) in &mut self.plain {
            *targets = targets.filter(|&to| keeps(Move::new(*from, to))).collect();
        }
        self.others.retain(|&other| keeps(other));
    }

    /// Whether any of them captures on `board`.
    #[inline]
    pub fn has_capture(&self, board: &Board) -> bool {
        self.plain.iter().any(|(_, targets)| targets.meets(board.occupied()))
            || self.others.iter().any(|&other| board.victim(other).is_some())
    }

    /// Drops all but the captures, faster than [`retain`](Self::retain) would.
    #[inline]
    pub fn retain_captures(&mut self, board: &Board) {
        self.plain.iter_mut().for_each(|(_, targets)| *targets &= board.occupied());
        self.others.retain(|&other| board.victim(other).is_some());
    }

    #[inline(always)]
    pub(crate) fn is_empty(&self) -> bool {
        self.others.is_empty() && self.plain.iter().all(|(_, targets)| targets.is_empty())
    }

    #[inline(always)]
    pub(crate) fn count(&self) -> usize {
        self.plain.iter().map(|(_, targets)| targets.len()).sum::<usize>() + self.others.len()
    }

    #[inline(always)]
    pub(crate) fn clear(&mut self) {
        self.plain.clear();
        self.others.clear();
    }
}
