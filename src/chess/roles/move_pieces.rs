//! Moving the pieces on a [`Board`], and moving them back. No rule is asked here.

use crate::roles::bitboard::SMALL;
use crate::roles::moves::Extra;
use crate::roles::piece::letter_index;
use crate::roles::quarter::{MARKS, Quarter};
use crate::{Board, Colour, Move, Piece, Square, Squares};

impl Board {
    /// Moves the pieces, and returns the one that is captured.
    #[inline(always)]
    pub(crate) fn move_pieces(&mut self, chosen: Move) -> Option<Piece> {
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
        if let Some((piece, square)) = chosen.placed {
            self.pockets.add(piece, -1);
            self.put(square, Some(piece));
        }
        captured
    }

    /// A quicker [`move_pieces`](Self::move_pieces), for a piece of the mover's that is not promoted.
    #[inline(always)]
    pub(crate) fn move_own_piece<const WORDS: usize>(
        &mut self,
        from: Square,
        to: Square,
    ) -> Option<Piece> {
        if WORDS != SMALL {
            return self.move_pieces(Move::new(from, to));
        }
        let (quarter, mover) = (&mut self.first, self.turn as usize);
        let piece = quarter.cells[from.place()].take();
        let captured = std::mem::replace(&mut quarter.cells[to.place()], piece);
        let others = !(from.bit() | to.bit());
        quarter.kinds[letter_index(captured)] &= others;
        quarter.kinds[letter_index(piece)] =
            (quarter.kinds[letter_index(piece)] & others) | to.bit();
        quarter.sides[mover] = (quarter.sides[mover] & others) | to.bit();
        quarter.sides[1 - mover] &= others;
        quarter.unmoved &= others;
        self.last_move = Some((from, to));
        captured
    }

    /// Whether the piece that `chosen` brings in, if any, is in the pocket and has room.
    #[inline(always)]
    pub(crate) fn can_bring_in(&self, chosen: Move) -> bool {
        chosen.placed.is_none_or(|(piece, square)| {
            let has_room = (chosen.vacated() & !chosen.entered()).contains(square);
            has_room && piece.colour() == self.turn && self.pockets.count(piece) > 0
        })
    }

    /// Makes a move in which no piece on the board moves.
    fn place(&mut self, chosen: Move) {
        // What a piece did earlier in the same turn is still the last move.
        self.last_move = self.last_move.filter(|_| self.moves_made > 0);
        match chosen.extra {
            Extra::Drop(piece) => {
                self.pockets.add(piece, -1);
                self.put(chosen.to, chosen.promotion.or(Some(piece)));
                let step = self.last_move.filter(|(from, to)| from != to);
                self.last_move = step.or(Some((chosen.to, chosen.to)));
            }
            Extra::Neutral => self.set_neutral(self.neutral() | chosen.to),
            _ => {}
        }
    }

    /// Moves the marks as [`move_pieces`](Self::move_pieces) moves the pieces.
    pub(crate) fn carry_marks(&mut self, chosen: Move) {
        if self.quarters().all(|quarter| quarter.marks == [0; MARKS.len()]) {
            return;
        }
        for mark in 0..MARKS.len() {
            let marked = self.marks(mark);
            if marked.is_empty() {
                continue;
            }
            let steps = [Some((chosen.from, chosen.to)), chosen.partner()].into_iter().flatten();
            let carried: Squares =
                steps.filter(|&(from, _)| marked.contains(from)).map(|(_, to)| to).collect();
            self.set_marks(
                mark,
                (marked & !(chosen.vacated() | chosen.capture_squares())) | carried,
            );
        }
    }

    #[inline(always)]
    pub(crate) fn pass_turn(&mut self, resets_clock: bool) {
        self.clock = if resets_clock { 0 } else { self.clock.saturating_add(1) };
        self.move_number = self.move_number.saturating_add((self.turn == Colour::Black).into());
        (self.turn, self.repetitions) = (!self.turn, 1);
    }

    /// Becomes `before` again after an ordinary move that set off no effect. This is cheaper than a
    /// copy. It restores neither the count of repetitions nor what the rules remember.
    #[inline(always)]
    pub(crate) fn unmake_move<const WORDS: usize>(&mut self, made: Move, before: &Self) {
        let pieces = [
            before.get_within::<WORDS>(made.from),
            before.get_within::<WORDS>(made.to),
            made.promotion,
        ];
        let put_back = |now: &mut Quarter, then: &Quarter| {
            for piece in pieces {
                now.kinds[letter_index(piece)] = then.kinds[letter_index(piece)];
            }
            for place in [made.from.place(), made.to.place()] {
                now.cells[place] = then.cells[place];
            }
            (now.sides, now.unmoved) = (then.sides, then.unmoved);
        };
        if WORDS == SMALL {
            put_back(&mut self.first, &before.first);
        } else {
            for square in [made.from, made.to] {
                self.quarter_mut(square)
                    .zip(before.quarter(square))
                    .into_iter()
                    .for_each(|(now, then)| put_back(now, then));
            }
        }
        self.unmake_turn(before);
    }

    #[inline(always)]
    fn unmake_turn(&mut self, before: &Self) {
        (self.last_move, self.turn) = (before.last_move, before.turn);
        (self.clock, self.move_number) = (before.clock, before.move_number);
    }

    #[inline(always)]
    pub(crate) fn unmake_memories(&mut self, before: &Self) {
        (self.memories, self.first.marks) = (before.memories, before.first.marks);
        (self.pockets, self.moves_made) = (before.pockets, before.moves_made);
    }

    /// Any board becomes `before` again, after any move, but for the count of repetitions.
    #[inline(always)]
    pub(crate) fn restore(&mut self, before: &Self) {
        self.first = before.first;
        if let (Some(now), Some(then)) = (&mut self.others, &before.others) {
            *now = *then;
        }
        self.unmake_turn(before);
        self.unmake_memories(before);
    }
}
