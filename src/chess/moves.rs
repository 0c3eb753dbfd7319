//! A move, and the moves of one position.

use arrayvec::ArrayVec;

use super::{Board, Colour, Piece, Square, Squares};

/// A move on the board.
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
    pub(super) taken: Square,
    pub(super) partner: Option<(Square, Square)>,
    /// One more than the index of the rule that gives a special move, and 0 for any other.
    pub(super) special: u8,
}

impl Move {
    /// A piece goes to a square, and captures whatever is there.
    #[inline(always)]
    pub fn new(from: Square, to: Square) -> Self {
        Self { from, to, promotion: None, taken: to, partner: None, special: 0 }
    }

    /// The piece that is captured stands on another square.
    #[inline]
    pub fn taking(self, taken: Square) -> Self {
        Self { taken, ..self }
    }

    /// A second piece moves too.
    #[inline]
    pub fn with_partner(self, from: Square, to: Square) -> Self {
        Self { partner: Some((from, to)), ..self }
    }

    /// Whether the piece ends nearer to the far side, for a mover of this colour.
    #[inline(always)]
    pub(super) fn goes_forwards(self, colour: Colour) -> bool {
        self.to.seen_by(colour).rank() > self.from.seen_by(colour).rank()
    }

    /// The squares that pieces leave.
    #[inline(always)]
    pub(super) fn left(self) -> Squares {
        self.partner.map_or(Squares::NONE, |(from, _)| from.into()) | self.from
    }

    /// The squares that pieces land on.
    #[inline(always)]
    pub(super) fn entered(self) -> Squares {
        self.partner.map_or(Squares::NONE, |(_, to)| to.into()) | self.to
    }

    /// The squares on which any piece would be captured.
    #[inline(always)]
    pub(super) fn struck(self) -> Squares {
        (self.entered() | self.taken) & !self.left()
    }
}

/// The moves in one position.
#[derive(Clone, Debug, Default)]
pub struct Moves {
    /// Each piece's plain moves, which can be counted without being listed.
    pub(super) plain: ArrayVec<(Square, Squares), 64>,
    pub(super) others: Vec<Move>,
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
    pub(super) fn count(&self) -> usize {
        self.plain.iter().map(|(_, targets)| targets.len()).sum::<usize>() + self.others.len()
    }

    #[inline(always)]
    pub(super) fn clear(&mut self) {
        self.plain.clear();
        self.others.clear();
    }
}
