//! Why a move is illegal, in words that teach the rule.

use kernel::{Refusal, text};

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

/// Returns a pseudo-legal move if it is legal, and otherwise says why it is not.
pub(crate) fn legal_or_refused(chess: &Chess, board: &Board, offer: Move) -> Result<Move, Refusal> {
    if chess.view(board).moves().iter().any(|legal| legal == offer) {
        return Ok(offer);
    }
    let (rule, reason) = why_illegal(chess, board, offer);
    Err(illegal(rule, reason))
}

fn why_illegal(chess: &Chess, board: &Board, offer: Move) -> Objection {
    if chess.exposes_royal(board, offer) {
        return (
            chess.pieces.royalty.map(|(_, rule)| rule),
            why_royal_is_exposed(chess, board, offer),
        );
    }
    match chess.other_check_after(board, offer) {
        Some(rule) => (Some(rule.id), rule.warning()),
        None => why_restricted(chess, board, offer),
    }
}

/// Why no legal move goes between these squares with this promotion.
pub(crate) fn why_not(
    chess: &Chess,
    board: &Board,
    from: Square,
    to: Square,
    promotion: Option<char>,
) -> Refusal {
    if chess.is_neutral_due(board) {
        return refuse_until_neutral_is_placed(chess, board);
    }
    let Some(piece) = board.get(from) else {
        return Refusal::new(
            NO_PIECE,
            format!("there is no piece on {}", chess.notation.write(from)),
        );
    };
    if piece.colour() != board.turn {
        return Refusal::new(
            WRONG_PLAYER,
            format!("{} is {}'s", chess.describe(board, from), piece.colour()),
        );
    }
    let offers: Vec<_> = chess
        .pseudo_legal_moves(board)
        .into_iter()
        .filter(|offer| offer.is_named_by(from, to))
        .collect();
    let meant = offers.iter().find(|offer| offer.promotion.map(Piece::letter) == promotion);
    let (rule, reason) = match meant {
        Some(&offer) => why_illegal(chess, board, offer),
        None if offers.is_empty() => why_not_offered(chess, board, piece, from, to),
        None => why_wrong_promotion(chess, board, from, &offers),
    };
    illegal(rule, reason)
}

/// The piece can make the move, but only with the promotions in `offers`.
fn why_wrong_promotion(chess: &Chess, board: &Board, from: Square, offers: &[Move]) -> Objection {
    let letters = offers
        .iter()
        .filter_map(|offer| Some(chess.pieces.symbol(offer.promotion?).to_uppercase()));
    let (mover, choices) = (chess.describe(board, from), text::joined(letters, ", "));
    let reason = if choices.is_empty() {
        format!("{mover} is not promoted there")
    } else {
        format!("{mover} must become one of {choices}")
    };
    let rule = chess.pieces.kind_on(board, from).map(|kind| kind.promotion_rule);
    (rule.filter(|rule| !rule.is_empty()), reason)
}

fn why_not_offered(
    chess: &Chess,
    board: &Board,
    piece: Piece,
    from: Square,
    to: Square,
) -> Objection {
    for (stage, rule) in chess.rules.specials.iter().enumerate() {
        if let Some(reason) = chess.ask_at(stage, rule, board, |view| rule.why_not(view, from, to))
        {
            return (Some(rule.id), reason);
        }
    }
    let (mover, target) = (chess.describe(board, from), chess.notation.write(to));
    let mut paths =
        chess.pieces.paths_of(board, from).iter().filter(|path| path.stops().contains(to));
    let can_stop_there = |path: &&Path| match board.get(to) {
        None => path.mode.moves,
        Some(victim) if victim.colour() != board.turn => path.mode.captures,
        Some(_) => path.mode.captures && path.mode.captures_own,
    };
    let reason = match (paths.clone().find(can_stop_there), paths.next()) {
        (_, None) => format!("{mover} cannot move to {target}"),
        (None, _) if board.side(board.turn).contains(to) => {
            format!("{} is {}'s own", chess.describe(board, to), board.turn)
        }
        _ if chess.immune(board).contains(to) => {
            let rule =
                chess.protector(board, to).or(chess.pieces.movement(piece).map(|rule| rule.id));
            return (rule, format!("{} cannot be captured", chess.describe(board, to)));
        }
        (None, _) if board.has_piece(to) => format!("{mover} does not capture that way"),
        (None, _) => format!("{mover} goes to {target} only to capture"),
        (Some(path), _) => format!("{mover} {}", why_blocked(chess, board, path, &target)),
    };
    (chess.pieces.movement(piece).map(|rule| rule.id), reason)
}

/// What stops a piece from following `path` to the square called `target`.
fn why_blocked(chess: &Chess, board: &Board, path: &Path, target: &str) -> String {
    let blockers = board.occupied() & !board.side(board.turn).only_if(path.mode.passes_own);
    let blocker = path.squares.iter().find(|&&square| blockers.contains(square));
    match (path.mode.hop, blocker) {
        (None, Some(&blocker)) => format!("is blocked by {}", chess.describe(board, blocker)),
        (Some(1), _) => "must land just beyond the first piece in its way".into(),
        (Some(most), _) if most < LONGEST_LINE => {
            format!("must hop one piece, and land within {most} squares of it")
        }
        _ => format!("needs exactly one piece between it and {target}"),
    }
}

fn why_royal_is_exposed(chess: &Chess, board: &Board, offer: Move) -> String {
    let after = chess.after_move(board, offer);
    let royal = chess.pieces.royal(board, board.turn).unwrap_or(offer.from);
    let name = board.get(royal).or(offer.dropped()).map_or("", |piece| chess.pieces.name(piece));
    let checkers = chess.checkers(&after, board.turn);
    let Some(checker) = checkers.first() else { return format!("the {name} would be lost") };
    let (attacker, mover) = (chess.describe(&after, checker), chess.describe(board, offer.from));
    let mut lifted = *board;
    lifted.set(offer.from, None);
    if offer.from == royal && !offer.is_pass() {
        format!("the {name} would be attacked on {} by {attacker}", chess.notation.write(offer.to))
    } else if let Some(checker) = (checkers & chess.checkers(board, board.turn)).first() {
        format!("the {name} is in check from {}", chess.describe(board, checker))
    } else if chess.checkers(&lifted, board.turn).meets(Squares::from(checker)) {
        format!("{mover} is pinned by {attacker}")
    } else {
        format!("the {name} would be attacked by {attacker}")
    }
}

/// The first restriction that drops the move.
fn why_restricted(chess: &Chess, board: &Board, offer: Move) -> Objection {
    let mut moves = chess.plain_safe_moves(board);
    for (stage, rule) in chess.rules.staged_restrictions() {
        chess.ask_at(stage, rule, board, |view| rule.restrict(view, &mut moves));
        if !moves.iter().any(|kept| kept == offer) {
            return (Some(rule.id), rule.reason());
        }
    }
    (None, "the move is forbidden".into())
}

pub(crate) fn refuse_until_neutral_is_placed(chess: &Chess, board: &Board) -> Refusal {
    let example = chess.neutral_squares(board).first().map(|to| chess.notation.write(to));
    let (name, example) = (chess.rules.neutral_name(), example.unwrap_or_default());
    let reason = format!("the {name} must be placed now, as in `@{example}`");
    illegal(chess.rules.neutral.as_ref().map(|rule| rule.id), reason)
}

pub(super) fn why_not_there(chess: &Chess, board: &Board, name: &str, square: Square) -> String {
    if board.has_piece(square) {
        return format!(
            "the {name} needs an empty square, and {} is there",
            chess.describe(board, square)
        );
    }
    format!("the {name} may not be put on {}", chess.notation.write(square))
}
