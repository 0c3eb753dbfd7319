//! One move.

use kernel::scriptable;

use crate::{Colour, Piece, Square, Squares};

/// The value of `Move::special` for a drop or a neutral piece's move. A pass has it too, until a
/// special move's rule offers that.
pub(super) const PLACED: u8 = u8::MAX;

/// One move. For a drop or a neutral piece's move, `from` and `to` are both the square that it
/// fills. For a pass, both are a1.
#[scriptable(shown = format!("{}{}", this.from, this.to))]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(align(8))]
#[non_exhaustive]
pub struct Move {
    /// Where the piece stands.
    pub from: Square,
    /// Where it lands.
    pub to: Square,
    /// The piece that it is promoted to, if any.
    pub promotion: Option<Piece>,
    /// Where it captures. This is `to`, except in a move such as en passant.
    pub(crate) taken: Square,
    pub(crate) extra: Extra,
    /// Where the move comes from: 0 for a piece's line, `n + 1` for the special move with index
    /// `n`, or [`PLACED`].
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

#[scriptable]
impl Move {
    /// A move from one square to another, which captures whatever is there.
    #[inline(always)]
    pub fn new(from: Square, to: Square) -> Self {
        Self { from, to, promotion: None, taken: to, extra: Extra::None, special: 0 }
    }

    /// The same move, but it captures on the square `taken`, as en passant does.
    #[inline]
    pub fn taking(self, taken: Square) -> Self {
        Self { taken, ..self }
    }

    /// The same move, but a second piece moves too, as the rook does in castling.
    #[inline]
    pub fn with_partner(self, from: Square, to: Square) -> Self {
        Self { extra: Extra::Partner(from, to), ..self }
    }

    /// A pass, in which nothing moves.
    #[inline]
    pub fn pass() -> Self {
        Self::placing(Extra::Pass, Square::A1)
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

    /// The piece that it drops from a pocket, if it is a drop.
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
    pub(crate) fn vacated(self) -> Squares {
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
    pub(crate) fn capture_squares(self) -> Squares {
        ((self.entered() | self.taken) & !self.vacated()).only_if(self.moves_a_piece())
    }

    /// Whether a player could mean this move by these squares. Castling may be named by the rook's
    /// square, and a capture that does not move by its victim's.
    pub(crate) fn is_named_by(self, from: Square, to: Square) -> bool {
        let names_partner = self.partner().is_some_and(|(partner, _)| partner == to);
        let target = if self.to == self.from { self.taken } else { self.to };
        let names_target = target == to && (from != to || self.partner().is_none());
        self.moves_a_piece() && self.from == from && (names_partner || names_target)
    }
}
