//! Refuses a position that no game can reach, such as one with two white kings. What is possible is
//! judged from the installed rules: their setups, and the pieces' lines.

use kernel::{Error, Refusal, text};

use crate::tables::pieces::Kind;
use crate::{Board, Chess, Colour, Piece, Square, Squares};

pub(crate) fn validate(chess: &Chess, board: &Board) -> Result<(), Error> {
    for square in board.occupied() {
        if let Some(piece) = board.get(square).filter(|&piece| chess.pieces.kind(piece).is_none()) {
            let reason = format!("`{piece}` on {square} is not a piece of this set; add its rule");
            return Err(Refusal::impossible(reason).into());
        }
    }
    check_royals(chess, board)?;
    for kind in chess.pieces.all_kinds().filter(|kind| only_advances(chess, kind)) {
        check_pawns(chess, board, kind)?;
    }
    Ok(())
}

/// Whether these are pawns that no rule can add to, or move back.
fn only_advances(chess: &Chess, kind: &Kind) -> bool {
    let colour = kind.piece.colour();
    let retreats = |from: Square| {
        let rank = |square: Square| chess.rules.shape.rank_of(colour, square);
        kind.tables.max_reach[from.index()].into_iter().any(|to| rank(to) < rank(from))
    };
    chess.pieces.is_pawn(Some(kind.piece))
        && chess.rules.effects.is_empty()
        && chess.rules.drops.is_empty()
        && chess.rules.specials.iter().all(|rule| !rule.moves_pawns_freely())
        && chess.pieces.all_kinds().all(|other| !other.promotions.contains(&kind.piece))
        && !chess.rules.shape.squares().any(retreats)
}

fn check_royals(chess: &Chess, board: &Board) -> Result<(), Refusal> {
    let Some((letter, rule)) = chess.pieces.royalty else { return Ok(()) };
    // Only an effect can remove a royal piece.
    let may_be_lost = !chess.rules.effects.is_empty();
    for colour in Colour::BOTH {
        let royals = |board: &Board| {
            let in_pocket = board.pocket(colour).filter(|piece| piece.letter() == letter);
            board.pieces(colour, letter).len() + in_pocket.count()
        };
        let (count, at_start) = (royals(board), || chess.starts.iter().map(royals));
        let is_missing = count == 0 && !may_be_lost && at_start().all(|start| start > 0);
        let is_extra = count > 1 || at_start().all(|start| count > start);
        if is_extra || is_missing {
            let name = Piece::new(colour, letter).map_or("", |piece| chess.pieces.name(piece));
            let reason = format!("{colour} has {}", text::counted(count, name));
            return Err(Refusal::impossible(reason).by(rule));
        }
    }
    // The side that is not to move can be in check in three cases: the turn goes on after a
    // check, it has passed in check, or what the rules remember of its own move has exposed it.
    let may_be_left_in_check = board.moves_made > 0
        || chess.rules.specials.iter().any(|rule| rule.passes_in_check())
        || (chess.features.tests_every_move && chess.features.watches_moves);
    if !may_be_left_in_check && chess.is_in_check(board, !board.turn) {
        let reason = format!("{} is in check, and it is {}'s move", !board.turn, board.turn);
        return Err(Refusal::impossible(reason).by(rule));
    }
    Ok(())
}

/// Pawns that only advance cannot be behind their start, grow in number, or stay unpromoted.
fn check_pawns(chess: &Chess, board: &Board, kind: &Kind) -> Result<(), Refusal> {
    let (piece, colour) = (kind.piece, kind.piece.colour());
    let pawns = |board: &Board| board.pieces(colour, piece.letter());
    let (now, starting) = (pawns(board), chess.starts.iter().map(pawns).collect::<Squares>());
    let rank = |square: Square| chess.rules.shape.rank_of(colour, square);
    let rearmost = starting.map(rank).min();
    let behind = now.into_iter().find(|&pawn| rearmost.is_some_and(|rear| rank(pawn) < rear));
    let are_too_many =
        rearmost.is_some() && chess.starts.iter().all(|start| now.len() > pawns(start).len());
    if let Some(square) = behind {
        let pawn = chess.describe(board, square);
        Err(Refusal::impossible(format!("{pawn} is behind where it starts")))
    } else if are_too_many {
        let pawns = text::counted(now.len(), chess.pieces.name(piece));
        Err(Refusal::impossible(format!("{colour} has {pawns}")))
    } else if let Some(square) = (now & kind.promotion_zone & !starting).first() {
        let pawn = chess.describe(board, square);
        Err(Refusal::impossible(format!("{pawn} would have been promoted")).by(kind.promotion_rule))
    } else {
        Ok(())
    }
}
