//! Why a move is illegal, in words that teach.

use crate::roles::line::LONGEST_LINE;
use crate::tables::path::Path;
use crate::{Board, Chess, ILLEGAL_MOVE, Move, NO_PIECE, Piece, Square, Squares, WRONG_PLAYER};
use kernel::Refusal;
use kernel::text;

/// The refusal of an illegal move, by `rule` if one is behind it.
pub(crate) fn illegal(rule: Option<&'static str>, reason: String) -> Refusal {
    let mut refusal = Refusal::new(ILLEGAL_MOVE, reason);
    refusal.rule = rule;
    refusal
}

impl Chess {
    /// A move that some rule offers, or why it may not be made after all.
    pub(crate) fn judge(&self, board: &Board, offer: Move) -> Result<Move, Refusal> {
        if self.view(board).moves().iter().any(|legal| legal == offer) {
            return Ok(offer);
        }
        let (rule, reason) = self.objection(board, offer);
        Err(illegal(rule, reason))
    }

    fn objection(&self, board: &Board, offer: Move) -> (Option<&'static str>, String) {
        if self.exposes_royal(board, offer) {
            return (self.pieces.royalty.map(|(_, rule)| rule), self.exposure(board, offer));
        }
        self.restriction(board, offer)
    }

    pub(crate) fn why_not(
        &self,
        board: &Board,
        from: Square,
        to: Square,
        promotion: Option<char>,
    ) -> Refusal {
        if self.is_neutral_due(board) {
            return self.neutral_is_due(board);
        }
        let Some(piece) = board.get(from) else {
            return Refusal::new(
                NO_PIECE,
                format!("there is no piece on {}", self.notation.write(from)),
            );
        };
        if piece.colour() != board.turn {
            return Refusal::new(
                WRONG_PLAYER,
                format!("{} is {}'s", self.describe(board, from), piece.colour()),
            );
        }
        let offers: Vec<_> =
            self.offers(board).into_iter().filter(|offer| offer.goes(from, to)).collect();
        let (rule, reason) =
            match offers.iter().find(|offer| offer.promotion.map(Piece::letter) == promotion) {
                Some(&offer) => self.objection(board, offer),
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
                    let promoter = self
                        .pieces
                        .kind(piece)
                        .map(|kind| kind.promotion_rule)
                        .filter(|rule| !rule.is_empty());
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
        for (stage, rule) in self.rules.specials.iter().enumerate() {
            if let Some(reason) =
                self.ask_at(stage, rule, board, |view| rule.why_not(view, from, to))
            {
                return (Some(rule.id), reason);
            }
        }
        let (mover, target) = (self.describe(board, from), self.notation.write(to));
        let mut paths =
            self.pieces.paths_of(board, from).iter().filter(|path| path.stops().contains(to));
        let is_fit = |path: &&Path| match board.get(to) {
            None => path.manner.moves,
            Some(victim) if victim.colour() != board.turn => path.manner.captures,
            Some(_) => path.manner.captures && path.manner.captures_own,
        };
        let reason = match (paths.clone().find(is_fit), paths.next()) {
            (_, None) => format!("{mover} cannot move to {target}"),
            (None, _) if board.side(board.turn).contains(to) => {
                format!("{} is {}'s own", self.describe(board, to), board.turn)
            }
            _ if self.immune(board).contains(to) => {
                let rule =
                    self.protector(board, to).or(self.pieces.movement(piece).map(|rule| rule.id));
                return (rule, format!("{} cannot be captured", self.describe(board, to)));
            }
            (None, _) if board.has_piece(to) => format!("{mover} does not capture that way"),
            (None, _) => format!("{mover} goes to {target} only to capture"),
            (Some(path), _) => format!("{mover} {}", self.blockage(board, path, &target)),
        };
        (self.pieces.movement(piece).map(|rule| rule.id), reason)
    }

    /// What stops a piece from following `path` to the square called `target`.
    fn blockage(&self, board: &Board, path: &Path, target: &str) -> String {
        let blockers = board.occupied() & !board.side(board.turn).only_if(path.manner.passes_own);
        let blocker = path.squares.iter().find(|&&square| blockers.contains(square));
        match (path.manner.hop, blocker) {
            (None, Some(&blocker)) => format!("is blocked by {}", self.describe(board, blocker)),
            (Some(1), _) => "must land just beyond the first piece in its way".into(),
            (Some(most), _) if most < LONGEST_LINE => {
                format!("must hop one piece, and land within {most} squares of it")
            }
            _ => format!("needs exactly one piece between it and {target}"),
        }
    }

    fn exposure(&self, board: &Board, offer: Move) -> String {
        let after = self.tried(board, offer);
        let royal = self.pieces.royal(board, board.turn).unwrap_or(offer.from);
        let (name, checkers) = (
            board.get(royal).or(offer.dropped()).map_or("", |piece| self.pieces.name(piece)),
            self.checkers(&after, board.turn),
        );
        let Some(checker) = checkers.first() else { return format!("the {name} would be lost") };
        let (attacker, mover) = (self.describe(&after, checker), self.describe(board, offer.from));
        let mut lifted = *board;
        lifted.set(offer.from, None);
        if offer.from == royal && !offer.is_pass() {
            format!(
                "the {name} would be attacked on {} by {attacker}",
                self.notation.write(offer.to)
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
        let rule = self.rules.staged_restrictions().find_map(|(stage, rule)| {
            self.ask_at(stage, rule, board, |view| rule.restrict(view, &mut moves));
            moves.iter().all(|left| left != offer).then_some(rule)
        });
        (
            rule.map(|rule| rule.id),
            rule.map_or("the move is forbidden".into(), |rule| rule.reason()),
        )
    }
}
