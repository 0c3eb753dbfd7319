//! Protections: the pieces that cannot be captured, and where a royal piece cannot be in check.
//!
//! A *steady* protection of the royal piece depends only on where the other royal piece stands, so
//! its 65 answers are kept in a table. Every other protection is asked in each position. The plain
//! path calls `protector`, which always asks.

use super::pieces::Pieces;
use crate::roles::installed::Rules;
use crate::roles::layers;
use crate::{Board, Chess, Colour, Piece, Protection, Square, Squares};
use kernel::memories::WithMemory;
use kernel::{Error, RuleSet};

/// The set's rules that protect, and which pieces each is asked about.
pub(crate) struct Protections {
    pub rules: Vec<WithMemory<dyn Protection>>,
    /// The index of each rule that protects the royal piece.
    of_royal: Vec<usize>,
    /// Each other piece that is protected, with the index of the rule.
    of_others: Vec<(usize, Piece)>,
    /// For each side's royal piece, where the steady rules make it safe. The index is the other
    /// royal piece's square, or 64 if there is none.
    steady: [Vec<Squares>; 2],
}

impl Protections {
    pub fn new(set: &RuleSet, installed: &Rules, pieces: &Pieces) -> Self {
        let shelter = layers::shelter(set, pieces.royalty.map(|(letter, _)| letter));
        let rules = installed.memories.attach(shelter.into_iter().chain(set.all()).collect());
        let (mut of_royal, mut of_others) = (Vec::new(), Vec::new());
        for (index, rule) in rules.iter().enumerate() {
            for kind in pieces.all_kinds().filter(|kind| rule.protects(kind.piece.letter())) {
                if !pieces.is_royal(kind.piece) {
                    of_others.push((index, kind.piece));
                } else if !of_royal.contains(&index) {
                    of_royal.push(index);
                }
            }
        }
        Self { rules, of_royal, of_others, steady: Default::default() }
    }

    /// Whether any rule protects the royal piece.
    #[inline(always)]
    pub fn can_protect_royal(&self) -> bool {
        !self.of_royal.is_empty()
    }

    /// The rules that protect the royal piece.
    pub fn royal_rules(&self) -> impl Iterator<Item = &WithMemory<dyn Protection>> {
        self.of_royal.iter().map(|&index| &self.rules[index])
    }
}

impl Chess {
    /// Asks the steady rules once for each square of the other royal piece, and once for none.
    pub(crate) fn tabulate_steady_protections(&mut self) -> Result<(), Error> {
        if !self.protections.can_protect_royal() {
            return Ok(());
        }
        for colour in Colour::BOTH {
            let others = Squares::ALL.map(Some).chain([None]);
            let answers = others.map(|other| self.ask_steady_rules(colour, other));
            self.protections.steady[colour as usize] = answers.collect::<Result<_, _>>()?;
        }
        Ok(())
    }

    /// Where the royal piece of `colour` is safe, on a board that holds only the `other` one.
    fn ask_steady_rules(&self, colour: Colour, other: Option<Square>) -> Result<Squares, Error> {
        let mut board = self.rules.empty_board()?;
        if let Some(other) = other {
            board.set(other, self.pieces.royal_piece(!colour));
        }
        Ok(self.ask_royal_rules(&board, colour, true))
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
        let other = self.pieces.royal(board, by).map_or(64, Square::index);
        let mut safe = self.protections.steady[!by as usize][other];
        if self.features.tests_every_move {
            safe |= self.ask_royal_rules(board, !by, false);
        }
        safe.only_if(!board.is_unprotected)
    }

    /// The pieces that nothing can capture.
    #[inline(always)]
    pub(crate) fn immune(&self, board: &Board) -> Squares {
        let always = self.pieces.royals(board) | board.neutral;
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
        let mut rules = self.protections.rules.iter().filter(|rule| rule.protects(piece.letter()));
        rules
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
        self.ask(rule, &Board { is_unprotected: true, ..*board }, |view| rule.squares(view, piece))
    }
}
