//! Where the pieces stand, and the little that is remembered of how they came there.

use super::piece::slot;
use super::{Colour, Move, Piece, Shape, Square, Squares};

/// The pieces, and the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    /// By letter, whatever the colour.
    pub(super) kinds: [Squares; 32],
    pub(super) cells: [Option<Piece>; 64],
    pub(super) shape: Shape,
    pub(super) sides: [Squares; 2],
    pub(super) unmoved: Squares,
    pub(super) last_move: Option<(Square, Square)>,
    pub(super) turn: Colour,
    /// What each side has still to score, under a [`Tally`](super::Tally).
    pub(super) tallies: [u8; 2],
    pub(super) clock: u32,
    pub(super) move_number: u32,
    /// How many times the position has arisen. Only a game in progress knows of more than one.
    pub(super) repetitions: u16,
    /// Whether the mover is only supposed to move, to see what their special moves threaten.
    pub(super) is_supposed: bool,
}

impl Board {
    pub(super) const fn empty(shape: Shape) -> Self {
        Self {
            shape,
            kinds: [Squares::NONE; 32],
            cells: [None; 64],
            sides: [Squares::NONE; 2],
            unmoved: Squares::NONE,
            last_move: None,
            turn: Colour::White,
            tallies: [0; 2],
            clock: 0,
            move_number: 1,
            repetitions: 1,
            is_supposed: false,
        }
    }

    /// The squares that the board has.
    #[inline(always)]
    pub fn shape(&self) -> Shape {
        self.shape
    }

    /// The piece on `square`.
    #[inline(always)]
    pub fn get(&self, square: Square) -> Option<Piece> {
        self.cells[square.index()]
    }

    /// Whether a piece stands on `square`.
    #[inline]
    pub fn has_piece(&self, square: Square) -> bool {
        self.get(square).is_some()
    }

    /// Puts a piece, or nothing, on `square`, and returns what stood there.
    #[inline(always)]
    pub fn set(&mut self, square: Square, piece: Option<Piece>) -> Option<Piece> {
        let (old, others) =
            (std::mem::replace(&mut self.cells[square.index()], piece), !Squares::from(square));
        self.kinds[slot(old)] &= others;
        self.sides = self.sides.map(|side| side & others);
        self.unmoved &= others;
        if let Some(new) = piece {
            self.kinds[slot(piece)] |= square;
            self.sides[new.colour() as usize] |= square;
        }
        old
    }

    /// The side to move.
    #[inline(always)]
    pub fn turn(&self) -> Colour {
        self.turn
    }

    /// Where any piece stands.
    #[inline(always)]
    pub fn occupied(&self) -> Squares {
        self.sides[0] | self.sides[1]
    }

    /// Where the pieces of `colour` stand.
    #[inline(always)]
    pub fn side(&self, colour: Colour) -> Squares {
        self.sides[colour as usize]
    }

    /// Where the pieces with this letter stand, of either colour.
    #[inline(always)]
    pub fn kind(&self, letter: char) -> Squares {
        self.kinds[letter as usize % 32]
    }

    /// Where the pieces of this colour and letter stand.
    #[inline(always)]
    pub fn pieces(&self, colour: Colour, letter: char) -> Squares {
        self.side(colour) & self.kind(letter)
    }

    /// The pieces that have not moved. A FEN tells this only of those in its castling field.
    #[inline]
    pub fn unmoved(&self) -> Squares {
        self.unmoved
    }

    /// Where the last move began and ended. A FEN tells this only through its en passant field.
    #[inline]
    pub fn last_move(&self) -> Option<(Square, Square)> {
        self.last_move
    }

    /// The plies since a capture, or a pawn's move forwards.
    #[inline]
    pub fn clock(&self) -> u32 {
        self.clock
    }

    /// How many more moves that count `colour` needs, under a [`Tally`](super::Tally).
    pub fn tally(&self, colour: Colour) -> u8 {
        self.tallies[colour as usize]
    }

    /// The piece that `chosen` would capture.
    #[inline]
    pub fn victim(&self, chosen: Move) -> Option<Piece> {
        self.get(chosen.taken).filter(|_| !chosen.left().contains(chosen.taken))
    }

    /// Becomes `before` again after an ordinary move, for less than a whole copy costs.
    #[inline(always)]
    pub(super) fn take_back(&mut self, made: Move, before: &Self) {
        for piece in [before.get(made.from), before.get(made.to), made.promotion] {
            self.kinds[slot(piece)] = before.kinds[slot(piece)];
        }
        for square in [made.from, made.to] {
            self.cells[square.index()] = before.get(square);
        }
        let Self {
            kinds: _,
            cells: _,
            shape: _,
            sides,
            unmoved,
            last_move,
            turn,
            tallies,
            clock,
            move_number,
            repetitions,
            is_supposed: _,
        } = *before;
        (self.sides, self.unmoved, self.last_move, self.turn) = (sides, unmoved, last_move, turn);
        (self.tallies, self.clock, self.move_number) = (tallies, clock, move_number);
        self.repetitions = repetitions;
    }

    /// Moves the pieces, and returns the one that is captured.
    #[inline(always)]
    pub(super) fn shift(&mut self, chosen: Move) -> Option<Piece> {
        let piece = self.set(chosen.from, None);
        self.last_move = Some((chosen.from, chosen.to));
        if chosen.special == 0 {
            return self.set(chosen.to, chosen.promotion.or(piece));
        }
        let partner = chosen.partner.map(|(from, to)| (to, self.set(from, None)));
        let captured = self.set(chosen.taken, None);
        self.set(chosen.to, chosen.promotion.or(piece));
        if let Some((to, partner)) = partner {
            self.set(to, partner);
        }
        captured
    }
}
