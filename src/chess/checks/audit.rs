//! The conformance check of one position. The tables are checked against the plain path, and each
//! rule against what it declares.

use std::collections::HashSet;

use kernel::Error;

use crate::engine::perft::perft;
use crate::tables::path::{ask_paths, fault_in_lines};
use crate::{Board, Chess, Move, Moves};

pub(crate) fn audit_board(chess: &Chess, board: &Board) -> Result<(), Error> {
    audit_pieces(chess, board)?;
    let (view, mut plain) = (chess.view(board), chess.plain_safe_moves(board));
    audit_pawns(chess, board, &plain)?;
    audit_protections(chess, board)?;
    for (stage, rule) in chess.rules.staged_restrictions() {
        chess.ask_at(stage, rule, board, |view| rule.restrict(view, &mut plain));
    }
    let [plain, fast] = [plain, view.moves()].map(|moves| moves.iter().collect::<HashSet<_>>());
    let gives_check = |chosen| {
        let after = chess.after_move(board, chosen);
        !chess.checkers(&after, !board.turn).is_empty()
            || chess.other_check(&after, !board.turn).is_some()
    };
    let is_misjudged = |&&chosen: &&Move| view.gives_check(chosen) != gives_check(chosen);
    let misjudged = plain.iter().filter(is_misjudged);
    if let Some(&odd) = plain.symmetric_difference(&fast).chain(misjudged).next() {
        let reason = format!("asked again, the rules judge {}{} differently", odd.from, odd.to);
        return Err(Error::contract(chess.rule_that_offers(board, odd), reason));
    }
    plain.iter().try_for_each(|&chosen| chess.check_memories(board, chosen))?;
    let count = perft(chess, board, &mut [Moves::default()]);
    if chess.ending(board).is_none() && count != plain.len() as u64 {
        return Err(Error::Input(format!("{count} moves are counted, of {}", plain.len())));
    }
    audit_counter(chess, board)
}

/// The bulk count of two plies equals the sum of the counts after each move.
fn audit_counter(chess: &Chess, board: &Board) -> Result<(), Error> {
    if chess.counter.is_none() || chess.ending(board).is_some() {
        return Ok(());
    }
    let replies = |chosen| {
        let mut next = *board;
        chess.make_move(board, &mut next, chosen);
        perft(chess, &next, &mut [Moves::default()])
    };
    let sum: u64 = chess.view(board).moves().iter().map(replies).sum();
    match perft(chess, board, &mut [Moves::default(), Moves::default()]) {
        count if count == sum => Ok(()),
        count => Err(Error::Input(format!("{count} replies are counted, of {sum}"))),
    }
}

/// Each piece's rule gives the same lines when asked again, and the tables agree with them.
fn audit_pieces(chess: &Chess, board: &Board) -> Result<(), Error> {
    for from in board.occupied() {
        let Some(piece) = board.get(from) else { continue };
        let Some(rule) = chess.pieces.movement(piece) else { continue };
        let same_paths =
            ask_paths(&chess.rules, rule, piece, from)? == chess.pieces.paths_of(board, from);
        let same_attacks = chess.view(board).attacks(from) == chess.plain_attacks(board, from);
        if !same_paths || !same_attacks {
            let fault = format!("asked again, its lines from {from} differ");
            return Err(fault_in_lines(&chess.rules, rule, &fault));
        }
    }
    Ok(())
}

/// A protection that says that it is steady answers the same when only the other royal is left.
fn audit_protections(chess: &Chess, board: &Board) -> Result<(), Error> {
    for royal in chess.pieces.royals(board).filter_map(|square| board.get(square)) {
        let mut bare = chess.rules.empty_board();
        if let Some(other) = chess.pieces.royal(board, !royal.colour()) {
            bare.set(other, board.get(other));
        }
        for rule in chess.protections.royal_rules().filter(|rule| rule.is_steady()) {
            if chess.safe_squares(rule, board, royal) != chess.safe_squares(rule, &bare, royal) {
                let fault = "it says that it is steady, but depends on more than the other royal";
                return Err(Error::contract(rule.id, fault));
            }
        }
    }
    Ok(())
}

/// A special move that says that it does not move pawns freely really does not.
fn audit_pawns(chess: &Chess, board: &Board, moves: &Moves) -> Result<(), Error> {
    for chosen in moves.iter().filter(|chosen| chosen.moves_a_piece()) {
        let Some(index) = chosen.special_rule() else { continue };
        let rule = &chess.rules.specials[index];
        let partner = chosen.partner().and_then(|(from, _)| board.get(from));
        let is_pawn = |piece| chess.pieces.is_pawn(piece);
        let does_not_advance = is_pawn(board.get(chosen.from)) && !chosen.goes_forwards(board.turn);
        let is_free = does_not_advance || is_pawn(partner) || is_pawn(chosen.promotion);
        if is_free && !rule.moves_pawns_freely() {
            let fault = format!("{}{} moves a pawn freely", chosen.from, chosen.to);
            return Err(Error::contract(rule.id, fault));
        }
    }
    Ok(())
}
