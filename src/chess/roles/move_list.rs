//! The moves of one position.

use arrayvec::ArrayVec;
use kernel::scriptable;

use crate::{Board, Move, Piece, Square, Squares};

/// A list of the moves in one position. In a script it is an array, and has `retain` as any does.
#[scriptable(by_hand)]
#[derive(Clone, Debug, Default)]
pub struct Moves {
    /// Each piece's square, and a bitboard of where it may go with no promotion. Such moves can be
    /// counted without being listed.
    pub(crate) by_piece: ArrayVec<(Square, Squares), 64>,
    /// Every other move, one by one.
    pub(crate) listed: Vec<Move>,
}

#[scriptable]
impl Moves {
    /// Each move.
    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = Move> {
        let by_piece = self
            .by_piece
            .iter()
            .flat_map(|&(from, targets)| targets.map(move |to| Move::new(from, to)));
        by_piece.chain(self.listed.iter().copied())
    }

    /// Keeps only the moves for which `keeps` is true.
    #[inline]
    #[script(skip)]
    pub fn retain(&mut self, mut keeps: impl FnMut(Move) -> bool) {
        for (from, targets) in &mut self.by_piece {
            *targets = targets.filter(|&to| keeps(Move::new(*from, to))).collect();
        }
        self.listed.retain(|&other| keeps(other));
    }

    /// Whether any of them captures on `board`.
    #[inline]
    pub fn has_capture(&self, board: &Board) -> bool {
        self.by_piece.iter().any(|(_, targets)| targets.meets(board.occupied()))
            || self.listed.iter().any(|&other| board.victim(other).is_some())
    }

    /// Keeps only the captures. It is faster than [`retain`](Self::retain).
    #[inline]
    pub fn retain_captures(&mut self, board: &Board) {
        self.by_piece.iter_mut().for_each(|(_, targets)| *targets &= board.occupied());
        self.listed.retain(|&other| board.victim(other).is_some());
    }

    #[inline(always)]
    pub(crate) fn is_empty(&self) -> bool {
        self.listed.is_empty() && self.by_piece.iter().all(|(_, targets)| targets.is_empty())
    }

    #[inline(always)]
    pub(crate) fn count(&self) -> usize {
        self.by_piece.iter().map(|(_, targets)| targets.len()).sum::<usize>() + self.listed.len()
    }

    #[inline(always)]
    pub(crate) fn clear(&mut self) {
        self.by_piece.clear();
        self.listed.clear();
    }

    /// The first move that these squares and this promotion could mean.
    pub(crate) fn find(&self, from: Square, to: Square, promotion: Option<char>) -> Option<Move> {
        self.iter().find(|m| m.is_named_by(from, to) && m.promotion.map(Piece::letter) == promotion)
    }
}
