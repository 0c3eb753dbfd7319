//! A position. Each piece is kept twice: in bitboards, which answer "where are the knights?", and
//! in an array, which answers "what is on e4?".

use std::fmt::{self, Display};

use kernel::memories::Slot;
use kernel::scriptable;

use super::piece::letter_index;
use super::pockets::Pockets;
use crate::{Colour, Move, Piece, Shape, Square, Squares};

/// The signs that a [`Mark`](crate::Mark) may have.
pub(crate) const MARKS: [char; 3] = ['~', '^', '!'];
/// How a FEN writes a neutral piece.
pub(crate) const NEUTRAL: char = '*';

/// A position: the pieces, the side to move, and what the rules remember.
#[scriptable]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    /// A bitboard for each letter, with the pieces of both colours.
    pub(crate) kinds: [Squares; 32],
    /// What stands on each square.
    pub(crate) cells: [Option<Piece>; 64],
    pub(crate) shape: Shape,
    pub(crate) sides: [Squares; 2],
    pub(crate) neutral: Squares,
    pub(crate) unmoved: Squares,
    pub(crate) last_move: Option<(Square, Square)>,
    pub(crate) turn: Colour,
    pub(crate) moves_made: u8,
    /// The pieces that have each of the [`MARKS`].
    pub(crate) marks: [Squares; MARKS.len()],
    pub(crate) pockets: Pockets,
    /// For each side, the memories of all the rules, packed.
    pub(crate) memories: [u32; 2],
    /// The memory of the rule that is being asked, if it has one.
    pub(crate) own_memory: Option<[u16; 2]>,
    /// The bits of the memories that hold the [tally](crate::Remember::is_tally). It is packed first.
    pub(crate) tally_bits: u8,
    pub(crate) clock: u32,
    pub(crate) move_number: u32,
    /// How many times the position has arisen. Only a game in progress knows of more than one.
    pub(crate) repetitions: u16,
    /// Whether the turn has been handed to a side only to see what its special moves threaten.
    pub(crate) is_hypothetical: bool,
    /// Whether a protection is being asked. No protection applies to the questions that it asks.
    pub(crate) is_unprotected: bool,
}

#[scriptable]
impl Board {
    pub(crate) const fn empty(shape: Shape) -> Self {
        Self {
            shape,
            kinds: [Squares::NONE; 32],
            cells: [None; 64],
            sides: [Squares::NONE; 2],
            neutral: Squares::NONE,
            unmoved: Squares::NONE,
            last_move: None,
            turn: Colour::White,
            moves_made: 0,
            marks: [Squares::NONE; MARKS.len()],
            pockets: Pockets::EMPTY,
            memories: [0; 2],
            own_memory: None,
            tally_bits: 0,
            clock: 0,
            move_number: 1,
            repetitions: 1,
            is_hypothetical: false,
            is_unprotected: false,
        }
    }

    /// The squares that the board has.
    #[inline(always)]
    pub fn shape(&self) -> Shape {
        self.shape
    }

    /// The piece on `square`. A neutral piece is not returned.
    #[inline(always)]
    pub fn get(&self, square: Square) -> Option<Piece> {
        self.cells[square.index()]
    }

    /// Whether a piece stands on `square`, a neutral one included.
    #[inline]
    pub fn has_piece(&self, square: Square) -> bool {
        self.occupied().contains(square)
    }

    /// Puts a piece, or nothing, on `square`, and returns what stood there. The new piece has no
    /// marks, and counts as having moved. A hole stays empty, and a neutral piece stays where it
    /// is.
    #[inline]
    pub fn set(&mut self, square: Square, piece: Option<Piece>) -> Option<Piece> {
        self.marks = self.marks.map(|marked| marked & !Squares::from(square));
        let has_room = (self.shape.squares() & !self.neutral).contains(square);
        self.put(square, piece.filter(|_| has_room))
    }

    /// Makes these the squares of the neutral pieces. Any other piece on them leaves the board.
    pub fn set_neutral(&mut self, squares: Squares) {
        for square in squares & !self.neutral {
            self.set(square, None);
        }
        self.neutral = squares & self.shape.squares();
    }

    /// [`set`](Self::set), for a caller that updates the marks itself.
    #[inline(always)]
    pub(crate) fn put(&mut self, square: Square, piece: Option<Piece>) -> Option<Piece> {
        let (old, others) =
            (std::mem::replace(&mut self.cells[square.index()], piece), !Squares::from(square));
        self.kinds[letter_index(old)] &= others;
        self.sides = self.sides.map(|side| side & others);
        self.unmoved &= others;
        if let Some(new) = piece {
            self.kinds[letter_index(piece)] |= square;
            self.sides[new.colour() as usize] |= square;
        }
        old
    }

    /// The side to move.
    #[inline(always)]
    pub fn turn(&self) -> Colour {
        self.turn
    }

    /// How many moves the side to move has already made in this turn, up to 255.
    #[inline(always)]
    pub fn moves_made(&self) -> u8 {
        self.moves_made
    }

    /// Where any piece stands, a neutral one included.
    #[inline(always)]
    pub fn occupied(&self) -> Squares {
        self.sides[0] | self.sides[1] | self.neutral
    }

    /// The squares of the board on which nothing stands.
    #[inline(always)]
    pub fn vacant(&self) -> Squares {
        self.shape.squares() & !self.occupied()
    }

    /// Where the neutral pieces and walls stand.
    #[inline(always)]
    pub fn neutral(&self) -> Squares {
        self.neutral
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

    /// The pieces that have not moved. A FEN keeps this only for the kings and rooks in its
    /// castling field, unless it is the starting position. For other pieces use a
    /// [`Mark`](crate::Mark), which a FEN always keeps.
    #[inline]
    pub fn unmoved(&self) -> Squares {
        self.unmoved
    }

    /// Makes the piece on `square` count as one that has not moved.
    pub fn set_unmoved(&mut self, square: Square) {
        if self.get(square).is_some() {
            self.unmoved |= square;
        }
    }

    /// Where the last move began and ended. For a drop, both are the square that it filled. In a
    /// turn of several moves, a piece's step stays the last move until another piece steps.
    #[inline]
    pub fn last_move(&self) -> Option<(Square, Square)> {
        self.last_move
    }

    /// The halfmove clock: how many turns, of either side, have passed since a capture, a pawn's
    /// move forwards, or a pawn's drop.
    #[inline]
    pub fn clock(&self) -> u32 {
        self.clock
    }

    /// What is left of the [tally](crate::Remember::is_tally) of `colour`. Without one it is 0.
    #[inline]
    pub fn tally(&self, colour: Colour) -> u8 {
        self.memories[colour as usize] as u8 & self.tally_bits
    }

    /// What the rule that calls this remembers for `colour`. A rule that does not play
    /// the role [`Remember`](crate::Remember) gets the [`tally`](Self::tally).
    #[inline]
    pub fn memory(&self, colour: Colour) -> u16 {
        self.own_memory.map_or_else(|| self.tally(colour).into(), |own| own[colour as usize])
    }

    /// The pieces that have the [`Mark`](crate::Mark) with this sign.
    #[inline]
    pub fn marked(&self, sign: char) -> Squares {
        MARKS.iter().position(|&mark| mark == sign).map_or(Squares::NONE, |mark| self.marks[mark])
    }

    /// The signs of the marks of the piece on `square`.
    pub(crate) fn marks_on(&self, square: Square) -> impl Iterator<Item = char> {
        MARKS.into_iter().filter(move |&sign| self.marked(sign).contains(square))
    }

    /// Each piece in the pocket of `colour`, as many times as it is there.
    pub fn pocket(&self, colour: Colour) -> impl Iterator<Item = Piece> {
        let kinds = self.pockets.kinds(colour);
        kinds.flat_map(|piece| std::iter::repeat_n(piece, self.pockets.count(piece).into()))
    }

    /// The number of the move, from 1. It goes up when Black's turn ends.
    #[inline]
    pub fn move_number(&self) -> u32 {
        self.move_number
    }

    /// Lets [`memory`](Self::memory) answer for the rule with this slot.
    #[inline]
    pub(crate) fn set_own_memory(&mut self, slot: Slot) {
        self.own_memory = (!slot.is_none()).then(|| self.memories.map(|word| slot.get(word)));
    }

    /// A copy on which [`memory`](Self::memory) answers for the rule with this slot.
    #[cold]
    pub(crate) fn with_own_memory(&self, slot: Slot) -> Self {
        let mut board = *self;
        board.set_own_memory(slot);
        board
    }

    /// The ranks as a FEN has them, with each piece as `write` gives it for its square.
    pub(crate) fn write_rows(&self, write: impl Fn(Piece, Square) -> String) -> String {
        let rows = self.shape.rows().map(|squares| {
            let runs =
                squares.chunk_by(|&one, &next| !self.has_piece(one) && !self.has_piece(next));
            let runs = runs.map(|run| match self.get(run[0]) {
                Some(piece) => write(piece, run[0]),
                None if self.has_piece(run[0]) => NEUTRAL.into(),
                None => run.len().to_string(),
            });
            runs.collect::<String>()
        });
        kernel::text::joined(rows, "/")
    }

    /// The piece that `chosen` would capture.
    #[inline]
    pub fn victim(&self, chosen: Move) -> Option<Piece> {
        self.get(chosen.taken).filter(|_| chosen.capture_squares().contains(chosen.taken))
    }
}

/// The pieces and the side to move, as the first two fields of a FEN have them.
impl Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let rows = self.write_rows(|piece, _| piece.to_string());
        write!(f, "{rows} {}", if self.turn == Colour::White { 'w' } else { 'b' })
    }
}
