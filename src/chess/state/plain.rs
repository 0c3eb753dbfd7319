//! The slow and obvious way to find moves: walk each line a square at a time, make each move, and
//! look.
//!
//! It explains refusals. The tables are held to it, so it uses none of them.

use crate::roles::moves::Extra;
use crate::tables::path::Path;
use crate::{Board, Chess, Colour, Move, Moves, Square, Squares};

impl Chess {
    /// Where the piece on `from` could capture.
    pub(crate) fn plain_attacks(&self, board: &Board, from: Square) -> Squares {
        let paths = self.pieces.paths_of(board, from).iter().filter(|path| path.manner.captures);
        paths.map(|path| walk(board, from, path)).collect()
    }

    fn plain_targets(&self, board: &Board, from: Square) -> Squares {
        let mut targets = Squares::NONE;
        for path @ Path { manner, .. } in self.pieces.paths_of(board, from) {
            for to in walk(board, from, path) {
                let may_stop = match board.get(to) {
                    _ if self.is_immune(board, to) => false,
                    None => manner.moves,
                    Some(piece) if piece.colour() != board.turn => manner.captures,
                    Some(_) => manner.captures && manner.captures_own,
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
            || board.neutral.contains(square)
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

    /// The moves that the rules offer, safe or not.
    pub(crate) fn offers(&self, board: &Board) -> Vec<Move> {
        let neutrals = self.neutral_squares(board).map(|to| Move::placing(Extra::Neutral, to));
        let mut offers = Vec::from_iter(neutrals);
        if !self.is_neutral_due(board) {
            offers.extend(self.piece_offers(board));
            for piece in board.pockets.kinds(board.turn) {
                let squares: Squares = self.drop_squares(board, piece).map(|(_, to)| to).collect();
                offers.extend(squares.map(|to| Move::placing(Extra::Drop(piece), to)));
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
            asked.retain(|offer| {
                (offer.is_pass()
                    || offer.moves_a_piece() && self.pieces.kind_on(board, offer.from).is_some())
                    && offer.entered().all(|to| self.rules.shape.squares().contains(to))
                    && offer.struck().all(|square| !self.is_immune(board, square))
            });
            for offer in asked.into_iter().flat_map(|offer| self.with_promotions(board, offer)) {
                if offers.iter().all(|&earlier| Move { special: offer.special, ..earlier } != offer)
                {
                    offers.push(Move { special: stage as u8 + 1, ..offer });
                }
            }
        }
        offers
    }

    fn with_promotions(&self, board: &Board, offer: Move) -> Vec<Move> {
        match self
            .pieces
            .kind_on(board, offer.from)
            .filter(|kind| !offer.is_pass() && kind.promotion_zone.contains(offer.to))
        {
            Some(kind) => kind
                .promotions
                .iter()
                .map(|&choice| Move { promotion: Some(choice), ..offer })
                .collect(),
            None => vec![offer],
        }
    }

    pub(crate) fn exposes_royal(&self, board: &Board, chosen: Move) -> bool {
        let after = self.tried(board, chosen);
        let drops_royal = chosen.dropped().is_some_and(|piece| self.pieces.is_royal(piece));
        (self.pieces.royal(board, board.turn).is_some() || drops_royal)
            && (self.pieces.royal(&after, board.turn).is_none()
                || !self.checkers(&after, board.turn).is_empty())
    }

    /// The moves that are left for the restrictions to judge.
    pub(crate) fn safe_offers(&self, board: &Board) -> Moves {
        let mut others = self.offers(board);
        others.retain(|&chosen| !self.exposes_royal(board, chosen));
        Moves { others, ..Moves::default() }
    }

    /// The rule that offers a move.
    pub(crate) fn giver(&self, board: &Board, chosen: Move) -> &'static str {
        let rule = match (chosen.special_rule(), chosen.extra) {
            (Some(index), _) => Some(self.rules.specials[index].id),
            (_, Extra::Neutral) => self.rules.neutral.as_ref().map(|rule| rule.id),
            (_, Extra::Drop(piece)) => self
                .drop_squares(board, piece)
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
    let (manner, mut reached) = (path.manner, Squares::NONE);
    let colour = |square| board.get(square).map(|piece| piece.colour());
    let (mut needs_screen, mut squares_left) =
        (manner.hop.is_some(), manner.hop.unwrap_or(usize::MAX));
    for &square in &path.squares {
        let is_passed = manner.passes_own && colour(square) == colour(from);
        let blocks = board.has_piece(square) && !is_passed;
        if needs_screen {
            needs_screen = !blocks;
            continue;
        } else if squares_left == 0 {
            break;
        }
        squares_left -= 1;
        if !manner.is_lame || path.squares.last() == Some(&square) {
            reached |= square;
        }
        if blocks {
            break;
        }
    }
    reached
}
