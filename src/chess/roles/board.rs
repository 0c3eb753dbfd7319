//! Where the pieces stand, and the little that is remembered of how they came there.

use crate::roles::moves::Extra;
use crate::roles::piece::slot;
use crate::roles::pockets::Pockets;
use crate::{Colour, Move, Piece, Shape, Square, Squares};
use kernel::memories::Slot;

/// The signs that a [`Mark`](crate::Mark) may have.
pub(crate) const MARKS: [char; 3] = ['~', '^', '!'];

/// The pieces, the side to move, and what the rules remember.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    /// By letter, whatever the colour.
    pub(crate) kinds: [Squares; 32],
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
    /// The memory of the rule that is being asked, and otherwise 0.
    pub(crate) own_memory: [u16; 2],
    /// Whether the first of the memories is a [`Tally`](crate::Tally)'s.
    pub(crate) has_tally: bool,
    pub(crate) clock: u32,
    pub(crate) move_number: u32,
    /// How many times the position has arisen. Only a game in progress knows of more than one.
    pub(crate) repetitions: u16,
    /// Whether the mover is only supposed to move, to see what their special moves threaten.
    pub(crate) is_supposed: bool,
    /// Whether a protection is being asked, so that none applies to what it asks in turn.
    pub(crate) is_unprotected: bool,
}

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
            own_memory: [0; 2],
            has_tally: false,
            clock: 0,
            move_number: 1,
            repetitions: 1,
            is_supposed: false,
            is_unprotected: false,
        }
    }

    /// The squares that the board has.
    #[inline(always)]
    pub fn shape(&self) -> Shape {
        self.shape
    }

    /// The piece on `square`, if it is White's or Black's.
    #[inline(always)]
    pub fn get(&self, square: Square) -> Option<Piece> {
        self.cells[square.index()]
    }

    /// Whether a piece stands on `square`, a neutral one included.
    #[inline]
    pub fn has_piece(&self, square: Square) -> bool {
        self.occupied().contains(square)
    }

    /// Puts a piece, or nothing, on `square`, and returns what stood there. A hole stays empty, and
    /// a neutral piece stays where it is.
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

    /// [`set`](Self::set), for a caller that sees to the marks.
    #[inline(always)]
    fn put(&mut self, square: Square, piece: Option<Piece>) -> Option<Piece> {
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

    /// How many moves the mover has already made in this turn, up to 255.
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

    /// Where the pieces and walls stand that are neither side's.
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

    /// The pieces that have not moved. After the start, a FEN tells this only of those in its
    /// castling field; it keeps a [`Mark`](crate::Mark) on any piece.
    #[inline]
    pub fn unmoved(&self) -> Squares {
        self.unmoved
    }

    /// Makes the piece on `square` count as one that has not moved.
    pub fn set_unmoved(&mut self, square: Square) {
        self.unmoved |= Squares::from(square).only_if(self.get(square).is_some());
    }

    /// Where the last move began and ended. A FEN tells this only through its en passant field.
    #[inline]
    pub fn last_move(&self) -> Option<(Square, Square)> {
        self.last_move
    }

    /// The turns, of either side, since a capture, a pawn's drop, or a pawn's move forwards.
    #[inline]
    pub fn clock(&self) -> u32 {
        self.clock
    }

    /// How many more moves that count `colour` needs, under a [`Tally`](crate::Tally).
    pub fn tally(&self, colour: Colour) -> u8 {
        if self.has_tally { self.memories[colour as usize] as u8 } else { 0 }
    }

    /// What the rule that asks remembers for `colour`, in its role [`Remember`](crate::Remember).
    #[inline]
    pub fn memory(&self, colour: Colour) -> u16 {
        self.own_memory[colour as usize]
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
    pub(crate) fn show(&mut self, slot: Slot) {
        self.own_memory = self.memories.map(|word| slot.get(word));
    }

    #[cold]
    pub(crate) fn showing(&self, slot: Slot) -> Self {
        let mut board = *self;
        board.show(slot);
        board
    }

    /// Moves the marks as [`shift`](Self::shift) moves the pieces.
    pub(crate) fn carry_marks(&mut self, chosen: Move) {
        for marked in &mut self.marks {
            let steps = [Some((chosen.from, chosen.to)), chosen.partner()].into_iter().flatten();
            let carried: Squares =
                steps.filter(|&(from, _)| marked.contains(from)).map(|(_, to)| to).collect();
            *marked = *marked & !(chosen.left() | chosen.struck()) | carried;
        }
    }

    /// The piece that `chosen` would capture.
    #[inline]
    pub fn victim(&self, chosen: Move) -> Option<Piece> {
        self.get(chosen.taken).filter(|_| chosen.struck().contains(chosen.taken))
    }

    /// Becomes `before` again after an ordinary move that had no effect, for less than a whole copy
    /// costs. Neither the repetitions nor what the rules remember are restored.
    #[inline(always)]
    pub(crate) fn take_back(&mut self, made: Move, before: &Self) {
        for piece in [before.get(made.from), before.get(made.to), made.promotion] {
            self.kinds[slot(piece)] = before.kinds[slot(piece)];
        }
        for square in [made.from, made.to] {
            self.cells[square.index()] = before.get(square);
        }
        (self.sides, self.unmoved) = (before.sides, before.unmoved);
        (self.last_move, self.turn) = (before.last_move, before.turn);
        (self.clock, self.move_number) = (before.clock, before.move_number);
    }

    #[inline(always)]
    pub(crate) fn take_back_memories(&mut self, before: &Self) {
        (self.memories, self.marks) = (before.memories, before.marks);
        (self.pockets, self.moves_made) = (before.pockets, before.moves_made);
    }

    #[inline(always)]
    pub(crate) fn pass_turn(&mut self, resets_clock: bool) {
        self.clock = if resets_clock { 0 } else { self.clock.saturating_add(1) };
        self.move_number = self.move_number.saturating_add((self.turn == Colour::Black).into());
        (self.turn, self.repetitions) = (!self.turn, 1);
    }

    /// Moves the pieces, and returns the one that is captured.
    #[inline(always)]
    pub(crate) fn shift(&mut self, chosen: Move) -> Option<Piece> {
        if chosen.special != 0 && !chosen.moves_a_piece() {
            self.place(chosen);
            return None;
        }
        let piece = self.put(chosen.from, None);
        self.last_move = Some((chosen.from, chosen.to));
        if chosen.special == 0 {
            return self.put(chosen.to, chosen.promotion.or(piece));
        }
        let partner = chosen.partner().map(|(from, to)| (to, self.put(from, None)));
        let captured = self.put(chosen.taken, None);
        self.put(chosen.to, chosen.promotion.or(piece));
        if let Some((to, partner)) = partner {
            self.put(to, partner);
        }
        captured
    }

    /// A quicker [`shift`](Self::shift), for a piece of the mover's that is not promoted.
    #[inline(always)]
    pub(crate) fn shift_own_piece(&mut self, from: Square, to: Square) -> Option<Piece> {
        let piece = self.cells[from.index()].take();
        let captured = std::mem::replace(&mut self.cells[to.index()], piece);
        let others = !(Squares::from(from) | to);
        self.kinds[slot(captured)] &= others;
        self.kinds[slot(piece)] = self.kinds[slot(piece)] & others | to;
        let mover = self.turn as usize;
        self.sides[mover] = self.sides[mover] & others | to;
        self.sides[1 - mover] &= others;
        self.unmoved &= others;
        self.last_move = Some((from, to));
        captured
    }

    /// Makes a move in which no piece on the board moves.
    fn place(&mut self, chosen: Move) {
        // What a piece did earlier in the same turn is still the last move.
        self.last_move = self.last_move.filter(|_| self.moves_made > 0);
        match chosen.extra {
            Extra::Drop(piece) => {
                self.pockets.add(piece, -1);
                self.put(chosen.to, Some(piece));
            }
            Extra::Neutral => self.neutral |= chosen.to,
            _ => {}
        }
    }
}
