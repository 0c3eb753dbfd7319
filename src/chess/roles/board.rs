//! A position. Each piece is kept twice: in bitboards, which answer "where are the knights?", and
//! in an array, which answers "what is on e4?".

use std::fmt::{self, Display};

use kernel::memories::Slot;
use kernel::scriptable;

use super::bitboard::{Bitboard, SMALL};
use super::grid::QUARTER_SIDE;
use super::pockets::Pockets;
use super::quarter::{MARKS, Quarter};
use crate::{Colour, Letters, Move, Piece, Shape, Square, Squares};

/// How a FEN writes a neutral piece.
pub(crate) const NEUTRAL: char = '*';

/// A position: the pieces, the side to move, and what the rules remember.
#[scriptable]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    /// The pieces from a1 to h8.
    pub(crate) first: Quarter,
    /// The rest, unless the board is small.
    pub(crate) others: Option<[Quarter; 3]>,
    pub(crate) shape: Shape,
    pub(crate) last_move: Option<(Square, Square)>,
    pub(crate) turn: Colour,
    pub(crate) moves_made: u8,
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
    /// Whether a [`Check`](crate::Check) is being asked. None applies to the questions that it asks.
    pub(crate) is_unchecked: bool,
    /// Whether a protection is being asked. No protection applies to the questions that it asks.
    pub(crate) is_unprotected: bool,
}

#[scriptable]
impl Board {
    pub(crate) fn empty(shape: Shape) -> Self {
        Self {
            shape,
            first: Quarter::EMPTY,
            others: (!shape.is_small()).then_some([Quarter::EMPTY; 3]),
            last_move: None,
            turn: Colour::White,
            moves_made: 0,
            pockets: Pockets::EMPTY,
            memories: [0; 2],
            own_memory: None,
            tally_bits: 0,
            clock: 0,
            move_number: 1,
            repetitions: 1,
            is_hypothetical: false,
            is_unchecked: false,
            is_unprotected: false,
        }
    }

    /// The same as `*self`, but it does not copy the quarters that a small board lacks.
    #[inline(always)]
    pub(crate) fn copy(&self) -> Self {
        if self.others.is_none() { Self { others: None, ..*self } } else { *self }
    }

    /// The same, for a board that is known to have so many quarters.
    #[inline(always)]
    pub(crate) fn copy_within<const WORDS: usize>(&self) -> Self {
        if WORDS == SMALL { Self { others: None, ..*self } } else { *self }
    }

    /// The set that has this word in each quarter.
    #[inline(always)]
    fn gather(&self, word: impl Fn(&Quarter) -> u64) -> Squares {
        let others = self.others.as_ref().map_or([0; 3], |others| others.each_ref().map(&word));
        Bitboard([word(&self.first), others[0], others[1], others[2]]).into()
    }

    /// Stores a set in this word of each quarter.
    #[inline(always)]
    fn scatter(&mut self, squares: Squares, word: impl Fn(&mut Quarter) -> &mut u64) {
        *word(&mut self.first) = squares.0.0[0];
        if let Some(others) = &mut self.others {
            others.iter_mut().zip(&squares.0.0[1..]).for_each(|(other, bits)| *word(other) = *bits);
        }
    }

    #[inline(always)]
    pub(super) fn quarter(&self, square: Square) -> Option<&Quarter> {
        match square.quarter() {
            0 => Some(&self.first),
            quarter => Some(&self.others.as_ref()?[quarter - 1]),
        }
    }

    #[inline(always)]
    pub(super) fn quarter_mut(&mut self, square: Square) -> Option<&mut Quarter> {
        match square.quarter() {
            0 => Some(&mut self.first),
            quarter => Some(&mut self.others.as_mut()?[quarter - 1]),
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
        self.quarter(square)?.cells[square.place()]
    }

    /// The same, for a square that is known to be in the first so many quarters.
    #[inline(always)]
    pub(crate) fn get_within<const WORDS: usize>(&self, square: Square) -> Option<Piece> {
        if WORDS == SMALL { self.first.cells[square.place()] } else { self.get(square) }
    }

    /// Whether a piece stands on `square`, a neutral one included.
    #[inline]
    pub fn has_piece(&self, square: Square) -> bool {
        self.quarter(square).is_some_and(|quarter| quarter.occupied() & square.bit() != 0)
    }

    /// Puts a piece, or nothing, on `square`, and returns what stood there. The new piece has no
    /// marks, and counts as having moved. A hole stays empty, and a neutral piece stays where it
    /// is.
    #[inline]
    pub fn set(&mut self, square: Square, piece: Option<Piece>) -> Option<Piece> {
        let (is_on_the_board, quarter) =
            (self.shape.squares().contains(square), self.quarter_mut(square)?);
        quarter.marks = quarter.marks.map(|marked| marked & !square.bit());
        let has_room = is_on_the_board && quarter.neutral & square.bit() == 0;
        quarter.put(square, piece.filter(|_| has_room))
    }

    /// Makes these the squares of the neutral pieces. Any other piece on them leaves the board.
    pub fn set_neutral(&mut self, squares: Squares) {
        for square in squares & self.occupied() & !self.neutral() {
            self.set(square, None);
        }
        self.scatter(squares & self.shape.squares(), |quarter| &mut quarter.neutral);
    }

    /// [`set`](Self::set), for a caller that updates the marks itself.
    #[inline(always)]
    pub(crate) fn put(&mut self, square: Square, piece: Option<Piece>) -> Option<Piece> {
        self.quarter_mut(square)?.put(square, piece)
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
        self.gather(Quarter::occupied)
    }

    /// The squares of the board on which nothing stands.
    #[inline(always)]
    pub fn vacant(&self) -> Squares {
        self.shape.squares() & !self.occupied()
    }

    /// Where the neutral pieces and walls stand.
    #[inline(always)]
    pub fn neutral(&self) -> Squares {
        self.gather(|quarter| quarter.neutral)
    }

    /// Where the pieces of `colour` stand.
    #[inline(always)]
    pub fn side(&self, colour: Colour) -> Squares {
        self.gather(|quarter| quarter.sides[colour as usize])
    }

    /// Where the pieces with this letter stand, of either colour.
    #[inline(always)]
    pub fn kind(&self, letter: char) -> Squares {
        self.gather(|quarter| quarter.kinds[letter as usize % 32])
    }

    /// Where the pieces with any of these letters stand, of either colour.
    #[inline]
    #[script(skip)]
    pub fn kinds(&self, letters: Letters) -> Squares {
        if letters == Letters::ALL {
            return self.side(Colour::White) | self.side(Colour::Black);
        }
        letters.iter().map(|letter| self.kind(letter)).collect()
    }

    /// Where the pieces of this colour and letter stand.
    #[inline(always)]
    pub fn pieces(&self, colour: Colour, letter: char) -> Squares {
        self.gather(|quarter| quarter.sides[colour as usize] & quarter.kinds[letter as usize % 32])
    }

    /// The first of those [`pieces`](Self::pieces), such as the one king.
    #[inline(always)]
    pub(crate) fn first_piece(&self, colour: Colour, letter: char) -> Option<Square> {
        match self.first.sides[colour as usize] & self.first.kinds[letter as usize % 32] {
            0 => self.others.as_ref().and_then(|_| self.pieces(colour, letter).first()),
            bits => Some(Square::first_of(0, bits)),
        }
    }

    /// The pieces that have not moved. A FEN keeps this only for the kings and rooks in its
    /// castling field, unless it is the starting position. For other pieces use a
    /// [`Mark`](crate::Mark), which a FEN always keeps.
    #[inline]
    pub fn unmoved(&self) -> Squares {
        self.gather(|quarter| quarter.unmoved)
    }

    /// The first piece of this colour and letter that stands unmoved on its side's first rank.
    #[inline]
    pub fn unmoved_at_home(&self, colour: Colour, letter: char) -> Option<Square> {
        let rank = if colour == Colour::White { 0 } else { self.shape.ranks() - 1 };
        let in_quarter = |file| {
            let corner = Square::at(file, rank);
            let found = self.quarter(corner)?.unmoved(colour, letter) & 0xff << corner.place();
            (found != 0).then(|| Square::first_of(corner.quarter(), found))
        };
        in_quarter(0).or_else(|| in_quarter(QUARTER_SIDE))
    }

    /// Whether `square` holds a piece of this colour and letter that has not moved.
    #[inline]
    pub fn has_unmoved(&self, square: Square, colour: Colour, letter: char) -> bool {
        self.quarter(square)
            .is_some_and(|quarter| quarter.unmoved(colour, letter) & square.bit() != 0)
    }

    /// The nearest square along the rank of `from` that holds a piece, to the right or the left.
    #[inline]
    pub fn piece_beside(&self, from: Square, to_the_right: bool) -> Option<Square> {
        let (before, after) = (from.bit() - 1, !1 << from.place());
        let row = self.quarter(from)?.occupied() & 0xff << (from.place() & 56);
        match row & if to_the_right { after } else { before } {
            0 if self.others.is_none() => None,
            0 => self.piece_further_off(from, if to_the_right { 1 } else { -1 }),
            pieces if to_the_right => Some(Square::first_of(from.quarter(), pieces)),
            pieces => Some(Square::first_of(from.quarter(), 1 << pieces.ilog2())),
        }
    }

    /// The same, where the rank may go on in another quarter.
    #[cold]
    fn piece_further_off(&self, from: Square, step: i8) -> Option<Square> {
        let squares = std::iter::successors(Some(from), |square| square.step((step, 0)));
        squares.skip(1).find(|&square| self.has_piece(square))
    }

    /// Makes just the pieces on these squares count as unmoved.
    pub(crate) fn set_all_unmoved(&mut self, squares: Squares) {
        self.scatter(squares & self.occupied() & !self.neutral(), |quarter| &mut quarter.unmoved);
    }

    /// Makes the piece on `square` count as one that has not moved.
    pub fn set_unmoved(&mut self, square: Square) {
        self.set_all_unmoved(self.unmoved() | square);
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
        MARKS.iter().position(|&mark| mark == sign).map_or(Squares::NONE, |mark| self.marks(mark))
    }

    /// The pieces that have the mark with this index in [`MARKS`].
    #[inline(always)]
    pub(crate) fn marks(&self, mark: usize) -> Squares {
        self.gather(|quarter| quarter.marks[mark])
    }

    #[inline(always)]
    pub(crate) fn set_marks(&mut self, mark: usize, squares: Squares) {
        self.scatter(squares, |quarter| &mut quarter.marks[mark]);
    }

    /// The quarters that it has.
    #[inline(always)]
    pub(crate) fn quarters(&self) -> impl Iterator<Item = &Quarter> {
        std::iter::once(&self.first).chain(self.others.iter().flatten())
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
        let mut board = self.copy();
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
        self.get(chosen.taken).filter(|_| chosen.captures_on_taken())
    }
}

/// The pieces and the side to move, as the first two fields of a FEN have them.
impl Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let rows = self.write_rows(|piece, _| piece.to_string());
        write!(f, "{rows} {}", if self.turn == Colour::White { 'w' } else { 'b' })
    }
}
