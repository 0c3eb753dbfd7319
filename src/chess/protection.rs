//! The pieces that cannot be captured, and the squares on which a royal piece is not in check.

use super::{Board, Chess, Colour, Piece, Protection, Square, Squares};
use kernel::memories::WithMemory;

/// The set's rules that protect, and which pieces each is asked about.
#[derive(Default)]
pub(super) struct Protections {
    pub rules: Vec<WithMemory<dyn Protection>>,
    /// The index of each rule that protects the royal piece.
    of_royal: Vec<usize>,
    /// Each other piece that is protected, with the index of the rule.
    of_others: Vec<(usize, Piece)>,
}

impl Protections {
    /// Whether a royal piece can ever be sheltered.
    #[inline(always)]
    pub fn cover_royal(&self) -> bool {
        !self.of_royal.is_empty()
    }

    /// The rules that protect the royal piece.
    pub fn royal_rules(&self) -> impl Iterator<Item = &WithMemory<dyn Protection>> {
        self.of_royal.iter().map(|&index| &self.rules[index])
    }
}

impl Chess {
    pub(super) fn add_protections(&mut self, rules: Vec<WithMemory<dyn Protection>>) {
        let mut protections = Protections::default();
        for (index, rule) in rules.iter().enumerate() {
            let pieces = self.kinds.iter().flatten().map(|kind| kind.piece);
            let (royal, others): (Vec<_>, Vec<_>) = pieces
                .filter(|piece| rule.protects(piece.letter()))
                .partition(|&piece| self.is_royal(piece));
            protections.of_royal.extend((!royal.is_empty()).then_some(index));
            protections.of_others.extend(others.into_iter().map(|piece| (index, piece)));
        }
        self.protections = Protections { rules, ..protections };
    }

    /// Where the side `by` cannot attack a royal piece.
    #[inline(always)]
    pub(super) fn shelter(&self, board: &Board, by: Colour) -> Squares {
        if self.protections.cover_royal() { self.ask_shelter(board, by) } else { Squares::NONE }
    }

    #[inline(never)]
    fn ask_shelter(&self, board: &Board, by: Colour) -> Squares {
        let royal = self.royalty.and_then(|(letter, _)| Piece::new(!by, letter));
        let Some(royal) = royal else { return Squares::NONE };
        self.protections.royal_rules().map(|rule| self.safe_squares(rule, board, royal)).collect()
    }

    /// The pieces that nothing can capture.
    #[inline(always)]
    pub(super) fn immune(&self, board: &Board) -> Squares {
        let always = self.royals(board) | board.neutral;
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

    /// The rule that protects the piece on `square`, found with no shortcut.
    pub(super) fn protector(&self, board: &Board, square: Square) -> Option<&'static str> {
        let piece = board.get(square)?;
        let mut rules = self.protections.rules.iter().filter(|rule| rule.protects(piece.letter()));
        rules
            .find(|rule| self.safe_squares(rule, board, piece).contains(square))
            .map(|rule| rule.id)
    }

    #[inline]
    pub(super) fn safe_squares(
        &self,
        rule: &WithMemory<dyn Protection>,
        board: &Board,
        piece: Piece,
    ) -> Squares {
        self.ask(rule, board, |view| rule.squares(view, piece))
    }
}
