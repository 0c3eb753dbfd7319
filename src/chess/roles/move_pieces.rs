//! Moving the pieces on a [`Board`], and moving them back. No rule is asked here.

use crate::roles::moves::Extra;
use crate::roles::piece::letter_index;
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
        captured
    }

    /// A quicker [`move_pieces`](Self::move_pieces), for a piece of the mover's that is not
    /// promoted.
    #[inline(always)]
    pub(crate) fn move_own_piece(&mut self, from: Square, to: Square) -> Option<Piece> {
        let piece = self.cells[from.index()].take();
        let captured = std::mem::replace(&mut self.cells[to.index()], piece);
        let others = !(Squares::from(from) | to);
        self.kinds[letter_index(captured)] &= others;
        self.kinds[letter_index(piece)] = (self.kinds[letter_index(piece)] & others) | to;
        let mover = self.turn as usize;
        self.sides[mover] = (self.sides[mover] & others) | to;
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
                let step = self.last_move.filter(|(from, to)| from != to);
                self.last_move = step.or(Some((chosen.to, chosen.to)));
            }
            Extra::Neutral => self.neutral |= chosen.to,
            _ => {}
        }
    }

    /// Moves the marks as [`move_pieces`](Self::move_pieces) moves the pieces.
    pub(crate) fn carry_marks(&mut self, chosen: Move) {
        for marked in &mut self.marks {
            let steps = [Some((chosen.from, chosen.to)), chosen.partner()].into_iter().flatten();
            let carried: Squares =
                steps.filter(|&(from, _)| marked.contains(from)).map(|(_, to)| to).collect();
            *marked = (*marked & !(chosen.vacated() | chosen.capture_squares())) | carried;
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
    pub(crate) fn unmake_move(&mut self, made: Move, before: &Self) {
        for piece in [before.get(made.from), before.get(made.to), made.promotion] {
            self.kinds[letter_index(piece)] = before.kinds[letter_index(piece)];
        }
        for square in [made.from, made.to] {
            self.cells[square.index()] = before.get(square);
        }
        (self.sides, self.unmoved) = (before.sides, before.unmoved);
        (self.last_move, self.turn) = (before.last_move, before.turn);
        (self.clock, self.move_number) = (before.clock, before.move_number);
    }

    #[inline(always)]
    pub(crate) fn unmake_memories(&mut self, before: &Self) {
        (self.memories, self.marks) = (before.memories, before.marks);
        (self.pockets, self.moves_made) = (before.pockets, before.moves_made);
    }
}
