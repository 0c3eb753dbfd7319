//! Which pieces cannot be captured, and where a royal piece cannot be in check.
//!
//! Steady protections are looked up, and every other is asked in each position. The plain path calls
//! `protector`, which always asks.

use kernel::memories::WithMemory;

use crate::{Board, Chess, Colour, Piece, Protection, Square, Squares};

impl Chess {
    /// Asks the steady rules once for each square of the other royal piece, and once for none.
    pub(crate) fn tabulate_steady_protections(&mut self) {
        if !self.protections.can_protect_royal() {
            return;
        }
        for colour in Colour::BOTH {
            let others = [None].into_iter().chain(self.rules.shape.grid().map(Some));
            let answers = others.map(|other| self.ask_steady_rules(colour, other));
            self.protections.steady[colour as usize] = answers.collect();
        }
    }

    /// Where the royal piece of `colour` is safe, on a board that holds only the `other` one.
    fn ask_steady_rules(&self, colour: Colour, other: Option<Square>) -> Squares {
        let mut board = self.rules.empty_board();
        if let Some(other) = other {
            board.set(other, self.pieces.royal_piece(!colour));
        }
        self.ask_royal_rules(&board, colour, true)
    }

    /// Asks the rules that are steady, or those that are not.
    fn ask_royal_rules(&self, board: &Board, colour: Colour, is_steady: bool) -> Squares {
        let Some(royal) = self.pieces.royal_piece(colour) else { return Squares::NONE };
        let rules = self.protections.royal_rules().filter(|rule| rule.is_steady() == is_steady);
        rules.map(|rule| self.safe_squares(rule, board, royal)).collect()
    }

    /// Where the side `by` cannot attack a royal piece.
    #[inline(always)]
    pub(super) fn shelter_from(&self, board: &Board, by: Colour) -> Squares {
        if self.protections.can_protect_royal() {
            self.ask_shelter(board, by)
        } else {
            Squares::NONE
        }
    }

    #[inline(never)]
    fn ask_shelter(&self, board: &Board, by: Colour) -> Squares {
        let other = self.pieces.royal(board, by).map_or(0, |royal| royal.index() + 1);
        let mut safe = self.protections.steady[!by as usize][other];
        if self.features.tests_every_move {
            safe |= self.ask_royal_rules(board, !by, false);
        }
        safe.only_if(!board.is_unprotected)
    }

    /// The pieces that nothing can capture.
    #[inline(always)]
    pub(crate) fn immune(&self, board: &Board) -> Squares {
        let always = self.pieces.royals(board) | board.neutral();
        if self.protections.of_others.is_empty() { always } else { always | self.protected(board) }
    }

    #[inline(never)]
    fn protected(&self, board: &Board) -> Squares {
        let each = self.protections.of_others.iter().map(|&(index, piece)| {
            let safe = self.safe_squares(&self.protections.rules[index], board, piece);
            safe & board.pieces(piece.colour(), piece.letter())
        });
        each.collect()
    }

    /// The id of the rule that protects the piece on `square`. No table is used.
    pub(crate) fn protector(&self, board: &Board, square: Square) -> Option<&'static str> {
        let piece = board.get(square)?;
        let rules = self.protections.rules.iter().filter(|rule| rule.protects(piece.letter()));
        rules
            .filter(|rule| self.pieces.is_royal(piece) || !rule.is_only_for_royals())
            .find(|rule| self.safe_squares(rule, board, piece).contains(square))
            .map(|rule| rule.id)
    }

    /// Asks one rule. While it answers, no protection applies, so it cannot depend on itself.
    #[inline]
    pub(crate) fn safe_squares(
        &self,
        rule: &WithMemory<dyn Protection>,
        board: &Board,
        piece: Piece,
    ) -> Squares {
        if board.is_unprotected {
            return Squares::NONE;
        }
        let mut board = board.copy();
        board.is_unprotected = true;
        self.ask(rule, &board, |view| rule.squares(view, piece))
    }
}
