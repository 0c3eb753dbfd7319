//! The moves of one position.

use arrayvec::ArrayVec;
use kernel::scriptable;

use super::bitboard::{Bitboard, SMALL};
use crate::{Board, Move, Piece, Square, Squares};

/// A list of the moves in one position. In a script it is an array, and has `retain` as any does.
#[scriptable(by_hand)]
#[derive(Clone, Debug, Default)]
pub struct Moves {
    /// Where each piece may go with no promotion. Such moves can be counted without being listed.
    pub(crate) by_piece: ArrayVec<PieceMoves, 64>,
    /// Every other move, one by one.
    pub(crate) listed: Vec<Move>,
}

/// One piece's moves to one quarter of the board. Iterating takes them out.
#[derive(Clone, Copy, Debug)]
pub(crate) struct PieceMoves {
    pub from: Square,
    quarter: u8,
    pub targets: u64,
}

impl PieceMoves {
    #[inline(always)]
    pub fn bitboard<const WORDS: usize>(self) -> Bitboard<WORDS> {
        let is_its_own = |quarter| quarter == usize::from(self.quarter) % WORDS;
        Bitboard(std::array::from_fn(|quarter| if is_its_own(quarter) { self.targets } else { 0 }))
    }

    /// Those that end on one of `squares`.
    #[inline(always)]
    pub fn to(self, squares: &Squares) -> Self {
        Self { targets: self.targets & squares.0.0[usize::from(self.quarter % 4)], ..self }
    }
}

impl Iterator for PieceMoves {
    type Item = Move;

    #[inline(always)]
    fn next(&mut self) -> Option<Move> {
        let to =
            (self.targets != 0).then(|| Square::first_of(self.quarter.into(), self.targets))?;
        self.targets &= self.targets - 1;
        Some(Move::new(self.from, to))
    }
}

#[scriptable]
impl Moves {
    /// Adds the moves of the piece on `from` to `targets`.
    #[inline(always)]
    pub(crate) fn add<const WORDS: usize>(&mut self, from: Square, targets: Bitboard<WORDS>) {
        for (quarter, targets) in (0..).zip(targets.0) {
            let moves = PieceMoves { from, quarter, targets };
            if WORDS == SMALL {
                self.by_piece.push(moves);
            } else if targets != 0 && self.by_piece.try_push(moves).is_err() {
                self.listed.extend(moves);
            }
        }
    }

    /// Each move.
    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = Move> {
        self.by_piece.iter().copied().flatten().chain(self.listed.iter().copied())
    }

    /// Keeps only the moves for which `keeps` is true.
    #[inline]
    #[script(skip)]
    pub fn retain(&mut self, mut keeps: impl FnMut(Move) -> bool) {
        for moves in &mut self.by_piece {
            moves.targets =
                { *moves }.filter(|&chosen| keeps(chosen)).fold(0, |all, kept| all | kept.to.bit());
        }
        self.listed.retain(|&other| keeps(other));
    }

    /// Whether any of them captures on `board`.
    #[inline]
    pub fn has_capture(&self, board: &Board) -> bool {
        let occupied = board.occupied();
        self.by_piece.iter().any(|moves| moves.to(&occupied).targets != 0)
            || self.listed.iter().any(|&other| board.victim(other).is_some())
    }

    /// Keeps only the captures. It is faster than [`retain`](Self::retain).
    #[inline]
    pub fn retain_captures(&mut self, board: &Board) {
        let occupied = board.occupied();
        self.by_piece.iter_mut().for_each(|moves| moves.targets = moves.to(&occupied).targets);
        self.listed.retain(|&other| board.victim(other).is_some());
    }

    #[inline(always)]
    pub(crate) fn is_empty(&self) -> bool {
        self.listed.is_empty() && self.by_piece.iter().all(|moves| moves.targets == 0)
    }

    #[inline(always)]
    pub(crate) fn count(&self) -> usize {
        self.by_piece.iter().map(|moves| moves.targets.count_ones() as usize).sum::<usize>()
            + self.listed.len()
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
