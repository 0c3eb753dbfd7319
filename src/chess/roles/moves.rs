//! One move.

use kernel::scriptable;

use super::bitboard::Bitboard;
use crate::{Colour, Piece, Square, Squares};

/// The value of `Move::special` for a drop or a neutral piece's move. A pass has it too, until a
/// special move's rule offers that.
pub(super) const PLACED: u8 = u8::MAX;

/// One move. For a drop or a neutral piece's move, `from` and `to` are both the square that it
/// fills. For a pass, both are a1.
#[scriptable(shown = format!("{}{}", this.from, this.to))]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(align(4))]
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
    /// A piece from the mover's pocket, and the square that it is put on once that is left empty.
    pub(crate) placed: Option<(Piece, Square)>,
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

/// The squares that a move changes: see [`Move::vacated`] and the two methods after it.
pub(crate) struct Footprint<const WORDS: usize> {
    pub vacated: Bitboard<WORDS>,
    pub entered: Bitboard<WORDS>,
    pub captured: Bitboard<WORDS>,
}

#[scriptable]
impl Move {
    /// A move from one square to another, which captures whatever is there.
    #[inline(always)]
    pub fn new(from: Square, to: Square) -> Self {
        Self { from, to, promotion: None, taken: to, extra: Extra::None, placed: None, special: 0 }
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

    /// The same move, but a piece then comes from the mover's pocket to a square that the move has
    /// emptied, as in Seirawan chess.
    #[inline]
    pub fn bringing_in(self, piece: Piece, square: Square) -> Self {
        Self { placed: Some((piece, square)), ..self }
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

    /// Where the second piece stands and lands, if two move.
    #[inline(always)]
    pub fn partner(self) -> Option<(Square, Square)> {
        if let Extra::Partner(from, to) = self.extra { Some((from, to)) } else { None }
    }

    /// The index of the special move's rule, if it is one.
    #[inline]
    pub(crate) fn special_rule(self) -> Option<usize> {
        self.special.checked_sub(1).filter(|_| self.special != PLACED).map(usize::from)
    }

    /// Whether each square that it names is in the first so many quarters.
    #[inline(always)]
    pub(crate) fn is_within(self, quarters: usize) -> bool {
        let (from, to) = self.partner().unwrap_or((self.from, self.to));
        (self.to.0 | self.taken.0 | from.0 | to.0) / 64 < quarters as u8
    }

    /// Whether the piece ends nearer to the far side, for a mover of this colour.
    #[inline(always)]
    pub(crate) fn goes_forwards(self, colour: Colour) -> bool {
        if colour == Colour::White {
            self.to.is_above(self.from)
        } else {
            self.from.is_above(self.to)
        }
    }

    /// The squares that pieces leave.
    #[inline(always)]
    pub(crate) fn vacated(self) -> Squares {
        Squares(self.footprint().vacated)
    }

    /// The squares that pieces land on.
    #[inline(always)]
    pub(crate) fn entered(self) -> Squares {
        Squares(self.footprint().entered)
    }

    /// The squares on which any piece would be captured.
    #[inline(always)]
    pub(crate) fn capture_squares(self) -> Squares {
        Squares(self.footprint().captured)
    }

    #[inline(always)]
    pub(crate) fn footprint<const WORDS: usize>(self) -> Footprint<WORDS> {
        let (from, to) = (Bitboard::from(self.from), Bitboard::from(self.to));
        let (vacated, entered) = match self.extra {
            Extra::None => (from, to),
            Extra::Partner(other_from, other_to) => (from | other_from, to | other_to),
            Extra::Pass => (Bitboard::NONE, Bitboard::NONE),
            Extra::Drop(_) | Extra::Neutral => (Bitboard::NONE, to),
        };
        let captured = (entered | self.taken).without(vacated).only_if(self.moves_a_piece());
        Footprint { vacated, entered, captured }
    }

    /// Whether `taken` is one of the [`capture_squares`](Self::capture_squares).
    #[inline(always)]
    pub(crate) fn captures_on_taken(self) -> bool {
        match self.extra {
            Extra::None => self.taken != self.from,
            Extra::Partner(from, _) => self.taken != self.from && self.taken != from,
            _ => false,
        }
    }

    /// Whether a player could mean this move by these squares. Castling may be named by the rook's
    /// square, and a capture that does not move by its victim's.
    pub(crate) fn is_named_by(self, from: Square, to: Square) -> bool {
        let names_partner = self.partner().is_some_and(|(partner, _)| partner == to);
        let target = if self.to == self.from { self.taken } else { self.to };
        let names_target = target == to && (from != to || self.partner().is_none());
        self.moves_a_piece()
            && self.placed.is_none()
            && self.from == from
            && (names_partner || names_target)
    }
}
