//! Why a move is illegal, in words that teach the rule.

use kernel::{Refusal, text};

use crate::notation::names::describe;
use crate::roles::line::LONGEST_LINE;
use crate::tables::path::Path;
use crate::{Board, Chess, ILLEGAL_MOVE, Move, NO_PIECE, Piece, Square, Squares, WRONG_PLAYER};

/// The id of the rule that is against a move, if there is one, and its reason.
type Objection = (Option<&'static str>, String);

/// The refusal of an illegal move, by `rule` if one is behind it.
pub(crate) fn illegal(rule: Option<&'static str>, reason: String) -> Refusal {
    let mut refusal = Refusal::new(ILLEGAL_MOVE, reason);
    refusal.rule = rule;
    refusal
}

impl Chess {
    /// Returns a pseudo-legal move if it is legal, and otherwise says why it is not.
    pub(crate) fn legal_or_refused(&self, board: &Board, offer: Move) -> Result<Move, Refusal> {
        if self.view(board).moves().iter().any(|legal| legal == offer) {
            return Ok(offer);
        }
        let (rule, reason) = self.why_illegal(board, offer);
        Err(illegal(rule, reason))
    }

    fn why_illegal(&self, board: &Board, offer: Move) -> Objection {
        if self.exposes_royal(board, offer) {
            return (
                self.pieces.royalty.map(|(_, rule)| rule),
                self.why_royal_is_exposed(board, offer),
            );
        }
        self.why_restricted(board, offer)
    }

    /// Why no legal move goes between these squares with this promotion.
    pub(crate) fn why_not(
        &self,
        board: &Board,
        from: Square,
        to: Square,
        promotion: Option<char>,
    ) -> Refusal {
        if self.is_neutral_due(board) {
            return self.refuse_until_neutral_is_placed(board);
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
                format!("{} is {}'s", describe(self, board, from), piece.colour()),
            );
        }
        let offers: Vec<_> = self
            .pseudo_legal_moves(board)
            .into_iter()
            .filter(|offer| offer.is_named_by(from, to))
            .collect();
        let meant = offers.iter().find(|offer| offer.promotion.map(Piece::letter) == promotion);
        let (rule, reason) = match meant {
            Some(&offer) => self.why_illegal(board, offer),
            None if offers.is_empty() => self.why_not_offered(board, piece, from, to),
            None => self.why_wrong_promotion(board, from, &offers),
        };
        illegal(rule, reason)
    }

    /// The piece can make the move, but only with the promotions in `offers`.
    fn why_wrong_promotion(&self, board: &Board, from: Square, offers: &[Move]) -> Objection {
        let letters = offers.iter().filter_map(|offer| Some(offer.promotion?.letter()));
        let (mover, choices) = (describe(self, board, from), text::joined(letters, ", "));
        let reason = if choices.is_empty() {
            format!("{mover} is not promoted there")
        } else {
            format!("{mover} must become one of {choices}")
        };
        let rule = self.pieces.kind_on(board, from).map(|kind| kind.promotion_rule);
        (rule.filter(|rule| !rule.is_empty()), reason)
    }

    fn why_not_offered(&self, board: &Board, piece: Piece, from: Square, to: Square) -> Objection {
        for (stage, rule) in self.rules.specials.iter().enumerate() {
            if let Some(reason) =
                self.ask_at(stage, rule, board, |view| rule.why_not(view, from, to))
            {
                return (Some(rule.id), reason);
            }
        }
        let (mover, target) = (describe(self, board, from), self.notation.write(to));
        let mut paths =
            self.pieces.paths_of(board, from).iter().filter(|path| path.stops().contains(to));
        let can_stop_there = |path: &&Path| match board.get(to) {
            None => path.mode.moves,
            Some(victim) if victim.colour() != board.turn => path.mode.captures,
            Some(_) => path.mode.captures && path.mode.captures_own,
        };
        let reason = match (paths.clone().find(can_stop_there), paths.next()) {
            (_, None) => format!("{mover} cannot move to {target}"),
            (None, _) if board.side(board.turn).contains(to) => {
                format!("{} is {}'s own", describe(self, board, to), board.turn)
            }
            _ if self.immune(board).contains(to) => {
                let rule =
                    self.protector(board, to).or(self.pieces.movement(piece).map(|rule| rule.id));
                return (rule, format!("{} cannot be captured", describe(self, board, to)));
            }
            (None, _) if board.has_piece(to) => format!("{mover} does not capture that way"),
            (None, _) => format!("{mover} goes to {target} only to capture"),
            (Some(path), _) => format!("{mover} {}", self.why_blocked(board, path, &target)),
        };
        (self.pieces.movement(piece).map(|rule| rule.id), reason)
    }

    /// What stops a piece from following `path` to the square called `target`.
    fn why_blocked(&self, board: &Board, path: &Path, target: &str) -> String {
        let blockers = board.occupied() & !board.side(board.turn).only_if(path.mode.passes_own);
        let blocker = path.squares.iter().find(|&&square| blockers.contains(square));
        match (path.mode.hop, blocker) {
            (None, Some(&blocker)) => format!("is blocked by {}", describe(self, board, blocker)),
            (Some(1), _) => "must land just beyond the first piece in its way".into(),
            (Some(most), _) if most < LONGEST_LINE => {
                format!("must hop one piece, and land within {most} squares of it")
            }
            _ => format!("needs exactly one piece between it and {target}"),
        }
    }

    fn why_royal_is_exposed(&self, board: &Board, offer: Move) -> String {
        let after = self.after_move(board, offer);
        let royal = self.pieces.royal(board, board.turn).unwrap_or(offer.from);
        let name = board.get(royal).or(offer.dropped()).map_or("", |piece| self.pieces.name(piece));
        let checkers = self.checkers(&after, board.turn);
        let Some(checker) = checkers.first() else { return format!("the {name} would be lost") };
        let (attacker, mover) =
            (describe(self, &after, checker), describe(self, board, offer.from));
        let mut lifted = *board;
        lifted.set(offer.from, None);
        if offer.from == royal && !offer.is_pass() {
            format!(
                "the {name} would be attacked on {} by {attacker}",
                self.notation.write(offer.to)
            )
        } else if let Some(checker) = (checkers & self.checkers(board, board.turn)).first() {
            format!("the {name} is in check from {}", describe(self, board, checker))
        } else if self.checkers(&lifted, board.turn).meets(Squares::from(checker)) {
            format!("{mover} is pinned by {attacker}")
        } else {
            format!("the {name} would be attacked by {attacker}")
        }
    }

    /// The first restriction that drops the move.
    fn why_restricted(&self, board: &Board, offer: Move) -> Objection {
        let mut moves = self.plain_safe_moves(board);
        for (stage, rule) in self.rules.staged_restrictions() {
            self.ask_at(stage, rule, board, |view| rule.restrict(view, &mut moves));
            if !moves.iter().any(|kept| kept == offer) {
                return (Some(rule.id), rule.reason());
            }
        }
        (None, "the move is forbidden".into())
    }

    pub(crate) fn refuse_until_neutral_is_placed(&self, board: &Board) -> Refusal {
        let example = self.neutral_squares(board).first().map(|to| self.notation.write(to));
        let (name, example) = (self.rules.neutral_name(), example.unwrap_or_default());
        let reason = format!("the {name} must be placed now, as in `@{example}`");
        illegal(self.rules.neutral.as_ref().map(|rule| rule.id), reason)
    }
}
