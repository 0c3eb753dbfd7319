//! Making a move. The steps are:
//!
//! 1. The pieces move, and their marks with them.
//! 2. Each effect that the move triggers changes the board.
//! 3. The turn passes, and the clock and the move's number are updated.
//! 4. The rules are told of the move, and answer with their memories, marks and pockets.
//! 5. If some rule says that the mover moves again, the turn is handed back.

use arrayvec::ArrayVec;
use kernel::Error;
use kernel::memories::Slot;
use smallvec::SmallVec;

use crate::roles::moves::Extra;
use crate::roles::quarter::MARKS;
use crate::{Board, Chess, Colour, Made, Move, Piece, Square, Squares};

/// What a rule did in steps 4 and 5 that the board does not tie to that rule.
pub(crate) enum Answer {
    Pockets(Piece),
    MovesAgain,
}

impl Chess {
    /// Makes a move on `board`, which is a copy of `before`. A memory that a rule sets out of its
    /// range keeps its old value; [`check_memories`](Self::check_memories) reports that.
    #[inline(always)]
    pub(crate) fn make_move(&self, before: &Board, board: &mut Board, chosen: Move) {
        let captured = self.move_and_pass(board, chosen);
        if self.features.watches_moves {
            let _ = self.tell_rules(before, board, chosen, captured, |_, _| ());
        }
    }

    /// Returns an error if this move would make a rule set its memory out of its range.
    pub(crate) fn check_memories(&self, before: &Board, chosen: Move) -> Result<(), Error> {
        if self.rules.rememberers.is_empty() {
            return Ok(());
        }
        let mut board = *before;
        let captured = self.move_and_pass(&mut board, chosen);
        self.tell_rules(before, &mut board, chosen, captured, |_, _| ())
    }

    /// Each such answer that this move would get, with the id of the rule that gives it.
    pub(crate) fn answers(&self, before: &Board, chosen: Move) -> Vec<(&'static str, Answer)> {
        if self.rules.pockets.is_empty() && self.rules.turns.is_empty() {
            return Vec::new();
        }
        let (mut board, mut answers) = (*before, Vec::new());
        let captured = self.move_and_pass(&mut board, chosen);
        let note = |rule, answer| answers.push((rule, answer));
        let _ = self.tell_rules(before, &mut board, chosen, captured, note);
        answers
    }

    /// A copy of the board with the pieces moved, and the turn not yet passed.
    #[inline(always)]
    pub(crate) fn after_move(&self, board: &Board, chosen: Move) -> Board {
        let mut after = board.copy();
        self.make_on_board(&mut after, chosen);
        after
    }

    /// Steps 1 and 2. Returns the piece that is captured.
    #[inline(always)]
    fn make_on_board(&self, board: &mut Board, chosen: Move) -> Option<Piece> {
        if self.features.has_side_effects || chosen.extra == Extra::Neutral {
            self.move_with_effects(board, chosen, |_| ())
        } else {
            board.move_pieces(chosen)
        }
    }

    /// The same, the long way. It calls `note` with the id of each effect that applies.
    pub(crate) fn move_with_effects(
        &self,
        board: &mut Board,
        chosen: Move,
        mut note: impl FnMut(&'static str),
    ) -> Option<Piece> {
        if let Extra::Neutral | Extra::Pass = chosen.extra {
            board.set_neutral(board.neutral() & !self.lifted(board, chosen));
            return board.move_pieces(chosen);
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
        let captured = board.move_pieces(chosen);
        for rule in triggered {
            board.set_own_memory(rule.slot);
            self.on_its_grid(|| rule.apply(board, chosen, captured));
            board.set_own_memory(Slot::NONE);
            note(rule.id);
        }
        captured
    }

    /// Steps 1 to 3.
    #[inline(always)]
    fn move_and_pass(&self, board: &mut Board, chosen: Move) -> Option<Piece> {
        let mover = board.turn;
        let is_pawn_push =
            self.pieces.is_pawn(board.get(chosen.from)) & chosen.goes_forwards(mover);
        let is_pawn_move =
            is_pawn_push || (chosen.special != 0 && self.pieces.is_pawn(chosen.dropped()));
        let captured = self.make_on_board(board, chosen);
        board.pass_turn(is_pawn_move | captured.is_some());
        captured
    }

    /// A quicker [`make_move`](Self::make_move) for a move along a line with no promotion, in a set
    /// where no rule acts on moves.
    #[inline(always)]
    pub(crate) fn make_ordinary_move<const WORDS: usize>(
        &self,
        board: &mut Board,
        from: Square,
        to: Square,
    ) {
        let goes_forwards = Move::new(from, to).goes_forwards(board.turn);
        let is_pawn_push = self.pieces.is_pawn(board.get_within::<WORDS>(from)) & goes_forwards;
        let captured = board.move_own_piece::<WORDS>(from, to);
        board.pass_turn(is_pawn_push | captured.is_some());
    }

    /// Steps 4 and 5. No answer is stored until all are given, so each rule sees the old ones.
    fn tell_rules(
        &self,
        before: &Board,
        board: &mut Board,
        chosen: Move,
        captured: Option<Piece>,
        mut note: impl FnMut(&'static str, Answer),
    ) -> Result<(), Error> {
        if before.moves_made > 0 {
            // The clock counts turns, and has already counted this one.
            (board.moves_made, board.clock) = (0, board.clock.min(before.clock));
        }
        let (mut memories, mut pockets) = (board.memories, board.pockets);
        let mut marks = ArrayVec::<_, { MARKS.len() }>::new();
        let mut outcome = Ok(());
        let made = Made { before, after: self.view(board), chosen, captured };
        for (index, rule) in self.rules.rememberers.iter().enumerate() {
            // Every board shows the tally, so none need be copied for its rule.
            let is_the_tally = index == 0 && before.tally_bits != 0;
            made.ask(if is_the_tally { Slot::NONE } else { rule.slot }, |made| {
                for (word, side) in memories.iter_mut().zip(Colour::BOTH) {
                    match rule.slot.set(*word, rule.remember(made, side)) {
                        Ok(new) => *word = new,
                        Err(error) => outcome = Err(error),
                    }
                }
            });
        }
        for (mark, rule) in &self.rules.marks {
            marks.push((*mark, made.ask(rule.slot, |made| rule.marks(made))));
        }
        for rule in &self.rules.pockets {
            let gained = made.ask(rule.slot, |made| rule.gains(made));
            if let Some(piece) = gained
                && self.pieces.kind(piece).is_some()
                && !self.pieces.is_royal(piece)
            {
                pockets.add(piece, 1);
                note(rule.id, Answer::Pockets(piece));
            }
        }
        let mut turn_rules = self.rules.turns.iter();
        if let Some(rule) =
            turn_rules.find(|rule| made.ask(rule.slot, |made| rule.moves_again(made)))
        {
            note(rule.id, Answer::MovesAgain);
            (board.turn, board.move_number) = (before.turn, before.move_number);
            board.moves_made = before.moves_made.saturating_add(1);
        }
        (board.memories, board.pockets) = (memories, pockets);
        for &(mark, squares) in &marks {
            board.set_marks(mark, squares & board.occupied() & !board.neutral());
        }
        outcome
    }
}
