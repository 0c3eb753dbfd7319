//! What a rule is told of a move that has been made.

use kernel::memories::Slot;
use kernel::scriptable;

use super::grid;
use crate::{Board, Colour, Move, Piece, View};

/// A move that has just been made, with the positions before and after it. In both, the rules'
/// memories, marks and pockets are still the old ones.
#[scriptable(shown = format!("{}{} from {}", this.chosen.from, this.chosen.to, this.before))]
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct Made<'a> {
    /// The position before the move.
    pub before: &'a Board,
    /// The position after the move and its effects, with the other side to move. Marks have moved
    /// with their pieces.
    pub after: View<'a>,
    /// The move.
    pub chosen: Move,
    /// The piece that it captured.
    pub captured: Option<Piece>,
}

#[scriptable]
impl Made<'_> {
    /// The side that made the move.
    #[inline]
    pub fn mover(&self) -> Colour {
        self.before.turn
    }

    /// Puts a question to the rule with this slot, and shows it its own memory.
    #[inline(always)]
    pub(crate) fn ask<T>(&self, slot: Slot, question: impl FnOnce(&Made) -> T) -> T {
        let question = |made: &Made| grid::within(self.before.others.is_none(), || question(made));
        if slot.is_none() {
            return question(self);
        }
        let (before, board) =
            (&self.before.with_own_memory(slot), &self.after.with_own_memory(slot));
        question(&Made { before, after: View { board, ..self.after }, ..*self })
    }
}
