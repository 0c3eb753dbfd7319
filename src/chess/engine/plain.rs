//! The plain path: the slow and obvious way to find the legal moves.
//!
//! 1. Walk each piece's paths a square at a time, and ask the rules for their special moves and
//!    drops. That gives the *pseudo-legal* moves.
//! 2. Make each on a copy of the board, and drop it if the royal piece is then attacked.
//! 3. Let each restriction drop more.
//!
//! It explains refusals, and `checks/audit.rs` checks the tables against it. So it reads the
//! pieces' paths and promotions, but none of the attack tables.

use crate::roles::moves::Extra;
use crate::tables::path::Path;
use crate::{Board, Chess, Colour, Move, Moves, Square, Squares};

impl Chess {
    /// Where the piece on `from` could capture.
    pub(crate) fn plain_attacks(&self, board: &Board, from: Square) -> Squares {
        let paths = self.pieces.paths_of(board, from).iter().filter(|path| path.mode.captures);
        paths.map(|path| walk(board, from, path)).collect()
    }

    fn plain_targets(&self, board: &Board, from: Square) -> Squares {
        let mut targets = Squares::NONE;
        for path @ Path { mode, .. } in self.pieces.paths_of(board, from) {
            for to in walk(board, from, path) {
                let may_stop = match board.get(to) {
                    _ if self.is_immune(board, to) => false,
                    None => mode.moves,
                    Some(piece) if piece.colour() != board.turn => mode.captures,
                    Some(_) => mode.captures && mode.captures_own,
                };
                if may_stop {
                    targets |= to;
                }
            }
        }
        targets
    }

    fn is_immune(&self, board: &Board, square: Square) -> bool {
        board.get(square).is_some_and(|piece| self.pieces.is_royal(piece))
            || board.neutral().contains(square)
            || self.protector(board, square).is_some()
    }

    /// The pieces that attack the royal piece of `colour`.
    pub(crate) fn checkers(&self, board: &Board, colour: Colour) -> Squares {
        let Some(royal) = self.pieces.royal(board, colour) else { return Squares::NONE };
        if self.protector(board, royal).is_some() {
            return Squares::NONE;
        }
        let attacks = |&from: &Square| self.plain_attacks(board, from).contains(royal);
        self.special_attackers(board, royal, !colour)
            | board.side(!colour).filter(attacks).collect::<Squares>()
    }

    /// The moves that the rules offer, whether or not they leave the royal piece in check.
    pub(crate) fn pseudo_legal_moves(&self, board: &Board) -> Vec<Move> {
        let neutrals = self.neutral_squares(board).map(|to| Move::placing(Extra::Neutral, to));
        let mut offers = Vec::from_iter(neutrals);
        if !self.is_neutral_due(board) {
            offers.extend(self.piece_offers(board));
            for piece in self.droppable(board) {
                let squares: Squares = self.drop_squares(board, piece).map(|(_, to)| to).collect();
                offers.extend(squares.map(|to| self.drop_of(piece, to)));
            }
        }
        offers
    }

    /// What the pieces' lines and the special moves offer.
    fn piece_offers(&self, board: &Board) -> Vec<Move> {
        let mut offers: Vec<Move> = Vec::new();
        for from in board.side(board.turn) {
            for to in self.plain_targets(board, from) {
                offers.extend(self.with_promotions(board, Move::new(from, to)));
            }
        }
        for (stage, rule) in self.rules.specials.iter().enumerate() {
            let mut asked = Vec::new();
            self.ask_at(stage, rule, board, |view| rule.add(view, &mut asked));
            asked.retain(|&offer| self.is_playable(board, offer));
            if rule.leads_to_promotion() {
                asked = asked
                    .into_iter()
                    .flat_map(|offer| self.with_promotions(board, offer))
                    .collect();
            }
            for offer in asked {
                let is_duplicate = offers
                    .iter()
                    .any(|&earlier| Move { special: offer.special, ..earlier } == offer);
                if !is_duplicate {
                    offers.push(Move { special: stage as u8 + 1, ..offer });
                }
            }
        }
        offers
    }

    /// Whether a special move makes sense on this board, king safety aside.
    fn is_playable(&self, board: &Board, offer: Move) -> bool {
        let has_piece = offer.moves_a_piece() && self.pieces.kind_on(board, offer.from).is_some();
        let stays_on_board = offer.entered().all(|to| self.rules.shape.squares().contains(to));
        (offer.is_pass() || has_piece)
            && stays_on_board
            && board.can_bring_in(offer)
            && self.pieces.may_become(offer.promotion)
            && offer.capture_squares().all(|square| !self.is_immune(board, square))
    }

    /// One move for each promotion that it may end with, and one with none unless it must.
    fn with_promotions(&self, board: &Board, offer: Move) -> Vec<Move> {
        let kind = self.pieces.kind_on(board, offer.from).filter(|_| !offer.is_pass());
        let Some((kind, [true, must])) = kind.map(|kind| (kind, kind.promotes(offer))) else {
            return vec![offer];
        };
        let promotions = kind.promotions.iter().copied().map(Some).chain((!must).then_some(None));
        promotions.map(|promotion| Move { promotion, ..offer }).collect()
    }

    /// Whether the move loses the mover's royal piece, or leaves it in check.
    pub(crate) fn exposes_royal(&self, board: &Board, chosen: Move) -> bool {
        let mover = board.turn;
        let drops_royal = chosen.dropped().is_some_and(|piece| self.pieces.is_royal(piece));
        if self.pieces.royal(board, mover).is_none() && !drops_royal || self.is_excused(chosen) {
            return false;
        }
        let after = self.after_move(board, chosen);
        self.pieces.royal(&after, mover).is_none() || !self.checkers(&after, mover).is_empty()
    }

    pub(crate) fn is_plainly_safe(&self, board: &Board, chosen: Move) -> bool {
        !self.exposes_royal(board, chosen) && self.other_check_after(board, chosen).is_none()
    }

    /// The moves that are left for the restrictions to judge.
    pub(crate) fn plain_safe_moves(&self, board: &Board) -> Moves {
        let mut listed = self.pseudo_legal_moves(board);
        listed.retain(|&chosen| self.is_plainly_safe(board, chosen));
        Moves { listed, ..Moves::default() }
    }

    /// The rule that offers a move.
    pub(crate) fn rule_that_offers(&self, board: &Board, chosen: Move) -> &'static str {
        let rule = match (chosen.special_rule(), chosen.extra) {
            (Some(index), _) => Some(self.rules.specials[index].id),
            (_, Extra::Neutral) => self.rules.neutral.as_ref().map(|rule| rule.id),
            (_, Extra::Drop(piece)) => self
                .drop_squares(board, chosen.promotion.unwrap_or(piece))
                .find_map(|(rule, squares)| squares.contains(chosen.to).then_some(rule)),
            _ => board
                .get(chosen.from)
                .and_then(|piece| self.pieces.movement(piece))
                .map(|rule| rule.id),
        };
        rule.unwrap_or_default()
    }
}

/// The squares of `path` that the piece on `from` reaches, whoever stands on them.
fn walk(board: &Board, from: Square, path: &Path) -> Squares {
    let (mode, mut reached) = (path.mode, Squares::NONE);
    let colour = |square| board.get(square).map(|piece| piece.colour());
    let (mut needs_screen, mut squares_left) = (mode.hop.is_some(), mode.hop.unwrap_or(usize::MAX));
    for &square in &path.squares {
        let is_passed = mode.passes_own && colour(square) == colour(from);
        let blocks = board.has_piece(square) && !is_passed;
        if needs_screen {
            needs_screen = !blocks;
            continue;
        } else if squares_left == 0 {
            break;
        }
        squares_left -= 1;
        if path.stops().contains(square) {
            reached |= square;
        }
        if blocks {
            break;
        }
    }
    reached
}
