//! Moves that rules offer: which of them stand, and what they threaten.

use crate::tables::pieces::Kind;
use crate::{Board, Chess, Colour, Move, Moves, SpecialMove, Square, Squares, View};

impl Chess {
    /// Adds what the first `stage` special rules offer, less any move that exposes `royal`. That is
    /// already known not to be attacked on the `safe` squares.
    #[inline(always)]
    pub(crate) fn add_specials(
        &self,
        stage: usize,
        board: &Board,
        royal: Option<Square>,
        safe: Squares,
        moves: &mut Moves,
    ) {
        for (index, rule) in self.rules.specials.iter().enumerate().take(stage) {
            let known = moves.others.len();
            self.ask_at(index, rule, board, |view| {
                rule.add(&View { safe, ..*view }, &mut moves.others)
            });
            // Each offer is taken out, and comes back at the end of the list if it is legal.
            for _ in known..moves.others.len() {
                let offer = Move { special: index as u8 + 1, ..moves.others.remove(known) };
                if offer.is_pass() {
                    let is_new = !moves.others.iter().any(|other| other.is_pass());
                    let is_safe = royal.is_none() || self.is_safe_when_made(board, offer);
                    moves.others.extend((is_new && is_safe).then_some(offer));
                } else if let Some(kind) = self.pieces.kind_on(board, offer.from)
                    && offer.moves_a_piece()
                    && !offer.entered().meets(!self.rules.shape.squares())
                    && !offer.struck().meets(self.immune(board))
                    && !self.is_repeated(board, kind, offer, &moves.others)
                {
                    self.add_if_safe(board, kind, offer, royal, moves);
                }
            }
        }
    }

    /// Whether the piece's lines give the same move, or an earlier offer does.
    #[inline(always)]
    fn is_repeated(&self, board: &Board, kind: &Kind, offer: Move, earlier: &[Move]) -> bool {
        let is_ordinary = Move { special: 0, ..offer } == Move::new(offer.from, offer.to);
        let is_same = |other: &Move| {
            let promotion = if kind.promotion_zone.contains(offer.to) {
                other.promotion
            } else {
                offer.promotion
            };
            other.special > 0 && *other == Move { special: other.special, promotion, ..offer }
        };
        let (own, occupied) = (board.side(board.turn), board.occupied());
        let targets = || kind.tables.targets(offer.from, own, self.immune(board), occupied);
        is_ordinary && own.contains(offer.from) && targets().contains(offer.to)
            || earlier.iter().any(is_same)
    }

    /// What some of the special rules offer, legal or not.
    pub(crate) fn offers_of(
        &self,
        board: &Board,
        is_wanted: fn(&dyn SpecialMove) -> bool,
    ) -> Vec<Move> {
        let mut offers = Vec::new();
        for (stage, rule) in self.rules.specials.iter().enumerate() {
            if is_wanted(&***rule) {
                self.ask_at(stage, rule, board, |view| rule.add(view, &mut offers));
            }
        }
        offers
    }

    /// The squares of the pieces of `by` that could capture on `square` with a special move, if it
    /// were their turn.
    #[cold]
    pub(crate) fn special_attackers(&self, board: &Board, square: Square, by: Colour) -> Squares {
        // A rule that is asked this may itself ask about check. It is told of the lines alone.
        if board.is_supposed {
            return Squares::NONE;
        }
        let board = &Board { turn: by, moves_made: 0, is_supposed: true, ..*board };
        let offers = self.offers_of(board, |rule| rule.gives_check());
        let captures = offers.iter().filter(|offer| offer.struck().contains(square));
        captures.map(|offer| offer.from).collect::<Squares>() & board.occupied()
    }
}
