//! Special moves, such as castling. Their rules are asked in each position, and the engine keeps
//! the offers that are legal.

use crate::roles::bitboard::{Bitboard, SMALL};
use crate::tables::pieces::Kind;
use crate::{Board, Chess, Colour, Move, Moves, SpecialMove, Square, Squares, View};

impl Chess {
    /// Adds the legal offers of the special moves before this `stage`. The mover's `royal` piece is
    /// already known not to be attacked on the `safe` squares, which saves a rule from asking
    /// again. The caller is [on the set's grid](Self::on_its_grid).
    #[inline(always)]
    pub(super) fn add_specials<const WORDS: usize>(
        &self,
        stage: usize,
        board: &Board,
        royal: Option<Square>,
        safe: Bitboard<SMALL>,
        moves: &mut Moves,
    ) {
        for (index, rule) in self.rules.specials.iter().enumerate().take(stage) {
            let known = moves.listed.len();
            self.ask_on_the_grid(index, rule, board, |view| {
                rule.add(&View { safe, ..*view }, &mut moves.listed)
            });
            // Each offer is taken out, and comes back at the end of the list if it is legal.
            for _ in known..moves.listed.len() {
                let offer = Move { special: index as u8 + 1, ..moves.listed.remove(known) };
                if offer.is_pass() {
                    let is_new = !moves.listed.iter().any(|other| other.is_pass());
                    let is_safe = royal.is_none()
                        || self.is_excused(offer)
                        || self.is_safe_by_making(board, offer);
                    if is_new && is_safe {
                        moves.listed.push(offer);
                    }
                } else if let Some(kind) = self.pieces.kind_on(board, offer.from)
                    && offer.moves_a_piece()
                    && offer.is_within(WORDS)
                    && board.can_bring_in(offer)
                    && self.pieces.may_become(offer.promotion)
                    && let footprint = offer.footprint::<WORDS>()
                    && footprint.entered.without(self.rules.shape.squares()).is_empty()
                    && let victims = footprint.captured & board.occupied()
                    && (victims.is_empty() || !victims.meets(self.immune(board)))
                    && !self.is_duplicate(board, kind, offer, &moves.listed)
                {
                    if kind.promotions.is_empty() || rule.leads_to_promotion() {
                        self.add_if_legal::<WORDS>(board, kind, offer, royal, moves);
                    } else if royal.is_none() || self.is_safe_by_making(board, offer) {
                        moves.listed.push(offer);
                    }
                }
            }
        }
    }

    /// Whether it is a pass that may leave its side in check.
    pub(super) fn is_excused(&self, chosen: Move) -> bool {
        chosen.is_pass()
            && chosen
                .special_rule()
                .is_some_and(|index| self.rules.specials[index].passes_in_check())
    }

    /// Whether the piece's lines give the same move, or an earlier offer does.
    #[inline(always)]
    fn is_duplicate(&self, board: &Board, kind: &Kind, offer: Move, earlier: &[Move]) -> bool {
        let is_ordinary = Move { special: 0, ..offer } == Move::new(offer.from, offer.to);
        let is_same = |other: &Move| {
            let promotion = if kind.promotes(offer)[0] { other.promotion } else { offer.promotion };
            other.special > 0 && *other == Move { special: other.special, promotion, ..offer }
        };
        let mut rivals =
            earlier.iter().filter(|other| (other.from, other.to) == (offer.from, offer.to));
        (is_ordinary && self.is_along_a_line(board, kind, offer))
            || rivals.next().is_some_and(|first| is_same(first) || rivals.any(is_same))
    }

    #[inline(never)]
    fn is_along_a_line(&self, board: &Board, kind: &Kind, offer: Move) -> bool {
        let (own, occupied) = (board.side(board.turn), board.occupied());
        let targets = kind.tables.targets(offer.from, own.0, self.immune(board).0, occupied.0);
        own.contains(offer.from) && targets.contains(offer.to)
    }

    /// What some of the special rules offer, legal or not.
    pub(crate) fn special_offers(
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
        // A rule that is asked this may ask about check in turn. To end that recursion, it is told
        // only of checks along lines.
        if board.is_hypothetical {
            return Squares::NONE;
        }
        let mut board = board.copy();
        (board.turn, board.moves_made, board.is_hypothetical) = (by, 0, true);
        let offers = self.special_offers(&board, |rule| rule.gives_check());
        let captures = offers.iter().filter(|offer| offer.capture_squares().contains(square));
        captures.map(|offer| offer.from).collect::<Squares>() & board.occupied()
    }
}
