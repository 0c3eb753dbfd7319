//! Why a move is illegal, in words that teach.

use super::{
    Board, Chess, ILLEGAL_MOVE, Move, NO_PIECE, Piece, Square, Squares, View, WRONG_PLAYER,
};
use kernel::Refusal;
use kernel::text;

/// The refusal of an illegal move, by `rule` if one is behind it.
pub(super) fn illegal(rule: Option<&'static str>, reason: String) -> Refusal {
    let mut refusal = Refusal::new(ILLEGAL_MOVE, reason);
    refusal.rule = rule;
    refusal
}

impl Chess {
    /// A piece is called by the place that its rule fills.
    pub(crate) fn name(&self, piece: Piece) -> &'static str {
        self.movement(piece).map_or("piece", |rule| rule.fills)
    }

    /// `the knight on c3`.
    pub(super) fn describe(&self, board: &Board, square: Square) -> String {
        format!(
            "the {} on {}",
            board.get(square).map_or("piece", |piece| self.name(piece)),
            self.spelling.write(square)
        )
    }

    pub(super) fn why_not(
        &self,
        board: &Board,
        from: Square,
        to: Square,
        promotion: Option<char>,
    ) -> Refusal {
        let Some(piece) = board.get(from) else {
            return Refusal::new(
                NO_PIECE,
                format!("there is no piece on {}", self.spelling.write(from)),
            );
        };
        if piece.colour() != board.turn {
            return Refusal::new(
                WRONG_PLAYER,
                format!("{} is {}'s", self.describe(board, from), piece.colour()),
            );
        }
        let offers: Vec<_> =
            self.offers(board).iter().filter(|offer| offer.goes(from, to)).collect();
        let (rule, reason) =
            match offers.iter().find(|offer| offer.promotion.map(Piece::letter) == promotion) {
                Some(&offer) if self.exposes_royal(board, offer) => {
                    (self.royalty.map(|(_, rule)| rule), self.exposure(board, offer))
                }
                Some(&offer) => self.restriction(board, offer),
                None if offers.is_empty() => self.obstacle(board, piece, from, to),
                None => {
                    let choices = text::joined(
                        offers.iter().filter_map(|offer| Some(offer.promotion?.letter())),
                        ", ",
                    );
                    let need = if choices.is_empty() {
                        "is not promoted there".into()
                    } else {
                        format!("must become one of {choices}")
                    };
                    let promoter =
                        self.kind(piece).map(|kind| kind.promoter).filter(|rule| !rule.is_empty());
                    (promoter, format!("{} {need}", self.describe(board, from)))
                }
            };
        illegal(rule, reason)
    }

    fn obstacle(
        &self,
        board: &Board,
        piece: Piece,
        from: Square,
        to: Square,
    ) -> (Option<&'static str>, String) {
        for (stage, rule) in self.specials.iter().enumerate() {
            if let Some(reason) = rule.why_not(&View { chess: self, board, stage }, from, to) {
                return (Some(rule.id), reason);
            }
        }
        let (mover, target) = (self.describe(board, from), self.spelling.write(to));
        let lines = self.lines_of(board, from);
        let mut lines = lines.iter().filter(|line| line.squares.contains(&to));
        let line =
            lines.clone().find(|line| if board.has_piece(to) { line.captures } else { line.moves });
        let reason = match (line, lines.next()) {
            (_, None) => format!("{mover} cannot move to {target}"),
            _ if board.side(board.turn).contains(to) => {
                format!("{} is {}'s own", self.describe(board, to), board.turn)
            }
            _ if self.untouchable(board).contains(to) => {
                format!("{} cannot be captured", self.describe(board, to))
            }
            (None, _) if board.has_piece(to) => format!("{mover} does not capture that way"),
            (None, _) => format!("{mover} goes to {target} only to capture"),
            (Some(line), _) => match line.squares.iter().find(|&&square| board.has_piece(square)) {
                Some(&blocker) if !line.needs_screen => {
                    format!("{mover} is blocked by {}", self.describe(board, blocker))
                }
                _ => format!("{mover} needs exactly one piece between it and {target}"),
            },
        };
        (self.movement(piece).map(|rule| rule.id), reason)
    }

    fn exposure(&self, board: &Board, offer: Move) -> String {
        let after = self.tried(board, offer);
        let royal = self.royal(board, board.turn).unwrap_or(offer.from);
        let (name, checkers) = (
            board.get(royal).map_or("", |piece| self.name(piece)),
            self.checkers(&after, board.turn),
        );
        let Some(checker) = checkers.first() else { return format!("the {name} would be lost") };
        let (attacker, mover) = (self.describe(&after, checker), self.describe(board, offer.from));
        let mut lifted = *board;
        lifted.set(offer.from, None);
        if offer.from == royal {
            format!(
                "the {name} would be attacked on {} by {attacker}",
                self.spelling.write(offer.to)
            )
        } else if let Some(checker) = (checkers & self.checkers(board, board.turn)).first() {
            format!("the {name} is in check from {}", self.describe(board, checker))
        } else if self.checkers(&lifted, board.turn).meets(Squares::from(checker)) {
            format!("{mover} is pinned by {attacker}")
        } else {
            format!("the {name} would be attacked by {attacker}")
        }
    }

    fn restriction(&self, board: &Board, offer: Move) -> (Option<&'static str>, String) {
        let mut moves = self.safe_offers(board);
        let rule = (self.specials.len()..).zip(&self.restrictions).find_map(|(stage, rule)| {
            rule.restrict(&View { chess: self, board, stage }, &mut moves);
            moves.iter().all(|left| left != offer).then_some(rule)
        });
        (
            rule.map(|rule| rule.id),
            rule.map_or("the move is forbidden".into(), |rule| rule.reason()),
        )
    }
}
