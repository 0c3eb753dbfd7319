//! Making a move: the pieces, then the effects, then what the rules remember of it, and who moves
//! next.

use smallvec::SmallVec;

use crate::roles::moves::Extra;
use crate::{Board, Chess, Colour, Move, Piece, Square, Squares, View};
use kernel::Error;
use kernel::memories::Slot;

/// A move that has just been made. The rules' memories, marks and pockets are still the old ones.
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct Made<'a> {
    /// The board before it.
    pub before: &'a Board,
    /// The board after it and its effects, as if the turn passed. Marks have moved with their pieces.
    pub after: View<'a>,
    /// The move.
    pub chosen: Move,
    /// The piece that it captured.
    pub captured: Option<Piece>,
}

impl Made<'_> {
    /// Who made it.
    #[inline]
    pub fn mover(&self) -> Colour {
        self.before.turn
    }

    /// Puts a question to the rule with this slot, and shows it its own memory.
    #[inline(always)]
    fn ask<T>(&self, slot: Slot, question: impl FnOnce(&Made) -> T) -> T {
        if slot.is_none() {
            return question(self);
        }
        let (before, board) = (&self.before.showing(slot), &self.after.showing(slot));
        question(&Made { before, after: View { board, ..self.after }, ..*self })
    }
}

impl Chess {
    /// Makes a move on `board`, which is a copy of `before`. A memory that is set out of its range
    /// keeps its value.
    #[inline(always)]
    pub(crate) fn advance(&self, before: &Board, board: &mut Board, chosen: Move) {
        let captured = self.move_and_pass(board, chosen);
        if self.features.watches_moves {
            let _ = self.tell_rules(before, board, chosen, captured);
        }
    }

    /// An error, if this move would make some rule overstep its memory.
    pub(crate) fn check_memories(&self, before: &Board, chosen: Move) -> Result<(), Error> {
        if self.rules.rememberers.is_empty() {
            return Ok(());
        }
        let mut board = *before;
        let captured = self.move_and_pass(&mut board, chosen);
        self.tell_rules(before, &mut board, chosen, captured)
    }

    /// A copy of the board with the pieces moved, and the turn not yet passed.
    #[inline(always)]
    pub(crate) fn tried(&self, board: &Board, chosen: Move) -> Board {
        let mut after = *board;
        self.move_pieces(&mut after, chosen);
        after
    }

    /// The part of a move that the pieces make. Returns the one that is captured.
    #[inline(always)]
    fn move_pieces(&self, board: &mut Board, chosen: Move) -> Option<Piece> {
        if self.features.has_side_effects || chosen.extra == Extra::Neutral {
            self.move_with_effects(board, chosen, |_| ())
        } else {
            board.shift(chosen)
        }
    }

    /// Tells `note` of each effect that applies.
    pub(crate) fn move_with_effects(
        &self,
        board: &mut Board,
        chosen: Move,
        mut note: impl FnMut(&'static str),
    ) -> Option<Piece> {
        if let Extra::Neutral | Extra::Pass = chosen.extra {
            board.neutral &= !self.lifted(board, chosen);
            return board.shift(chosen);
        }
        let touched = Squares::from(chosen.to) | chosen.taken;
        let triggered = self
            .rules
            .effects
            .iter()
            .filter(|rule| self.ask(rule, board, |view| rule.triggers(view)).meets(touched));
        let triggered: SmallVec<[_; 4]> = triggered.collect();
        if !self.rules.marks.is_empty() {
            board.carry_marks(chosen);
        }
        let captured = board.shift(chosen);
        for rule in triggered {
            board.show(rule.slot);
            rule.apply(board, chosen, captured);
            board.show(Slot::NONE);
            note(rule.id);
        }
        captured
    }

    #[inline(always)]
    fn move_and_pass(&self, board: &mut Board, chosen: Move) -> Option<Piece> {
        let mover = board.turn;
        let is_pawn_push = self.pieces.is_pawn(board.get(chosen.from))
            & chosen.goes_forwards(mover)
            || chosen.special != 0 && self.pieces.is_pawn(chosen.dropped());
        let captured = self.move_pieces(board, chosen);
        board.pass_turn(is_pawn_push | captured.is_some());
        captured
    }

    /// [`advance`](Self::advance) by a plain move, in a set where no rule hears of it.
    #[inline(always)]
    pub(crate) fn move_along_a_line(&self, board: &mut Board, from: Square, to: Square) {
        let goes_forwards = Move::new(from, to).goes_forwards(board.turn);
        let is_pawn_push = self.pieces.is_pawn(board.get(from)) & goes_forwards;
        let captured = board.shift_own_piece(from, to);
        board.pass_turn(is_pawn_push | captured.is_some());
    }

    /// Tells the rules of the move that led from `before` to `board`, and keeps their answers.
    fn tell_rules(
        &self,
        before: &Board,
        board: &mut Board,
        chosen: Move,
        captured: Option<Piece>,
    ) -> Result<(), Error> {
        if before.moves_made > 0 {
            // The turn's first move has already been counted.
            (board.moves_made, board.clock) = (0, board.clock.min(before.clock));
        }
        let (mut memories, mut marks, mut pockets) = (board.memories, board.marks, board.pockets);
        let (pieces, mut outcome) = (board.side(Colour::White) | board.side(Colour::Black), Ok(()));
        let made = Made { before, after: self.view(board), chosen, captured };
        for (index, rule) in self.rules.rememberers.iter().enumerate() {
            // A tally reads `Board::tally`, which needs no copy of the boards.
            let shown = if self.rules.has_tally && index == 0 { Slot::NONE } else { rule.slot };
            made.ask(shown, |made| {
                for (word, side) in memories.iter_mut().zip(Colour::BOTH) {
                    match rule.slot.set(*word, rule.remember(made, side)) {
                        Ok(new) => *word = new,
                        Err(error) => outcome = Err(error),
                    }
                }
            });
        }
        for (mark, rule) in &self.rules.marks {
            marks[*mark] = pieces & made.ask(rule.slot, |made| rule.marks(made));
        }
        for rule in &self.rules.pockets {
            let gained = made.ask(rule.slot, |made| rule.gains(made));
            let is_allowed =
                |&piece: &_| self.pieces.kind(piece).is_some() && !self.pieces.is_royal(piece);
            gained.filter(is_allowed).into_iter().for_each(|piece| pockets.add(piece, 1));
        }
        let goes_on =
            self.rules.turns.iter().any(|rule| made.ask(rule.slot, |made| rule.moves_again(made)));
        if goes_on {
            (board.turn, board.move_number) = (before.turn, before.move_number);
            board.moves_made = before.moves_made.saturating_add(1);
        }
        (board.memories, board.marks, board.pockets) = (memories, marks, pockets);
        outcome
    }
}
