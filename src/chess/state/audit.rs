//! The conformance check of one position. The tables are checked against the plain path, and each
//! rule against what it declares.

use std::collections::HashSet;

use crate::tables::perft::perft;
use crate::{Board, Chess, Move, Moves};
use kernel::Error;

impl Chess {
    pub(crate) fn audit_board(&self, board: &Board) -> Result<(), Error> {
        self.audit_pieces(board)?;
        let (view, mut plain) = (self.view(board), self.plain_safe_moves(board));
        self.audit_pawns(board, &plain)?;
        self.audit_protections(board)?;
        for (stage, rule) in self.rules.staged_restrictions() {
            self.ask_at(stage, rule, board, |view| rule.restrict(view, &mut plain));
        }
        let [plain, fast] = [plain, view.moves()].map(|moves| moves.iter().collect::<HashSet<_>>());
        let gives_check =
            |chosen| !self.checkers(&self.after_move(board, chosen), !board.turn).is_empty();
        let is_misjudged = |&&chosen: &&Move| view.gives_check(chosen) != gives_check(chosen);
        let misjudged = plain.iter().filter(is_misjudged);
        if let Some(&odd) = plain.symmetric_difference(&fast).chain(misjudged).next() {
            let reason = format!("asked again, the rules judge {}{} differently", odd.from, odd.to);
            return Err(Error::contract(self.rule_that_offers(board, odd), reason));
        }
        plain.iter().try_for_each(|&chosen| self.check_memories(board, chosen))?;
        let count = perft(self, board, &mut [Moves::default()]);
        if self.ending(board).is_none() && count != plain.len() as u64 {
            return Err(Error::Input(format!("{count} moves are counted, of {}", plain.len())));
        }
        self.audit_counter(board)
    }

    /// The bulk count of two plies equals the sum of the counts after each move.
    fn audit_counter(&self, board: &Board) -> Result<(), Error> {
        if self.counter.is_none() || self.ending(board).is_some() {
            return Ok(());
        }
        let replies = |chosen| {
            let mut next = *board;
            self.make_move(board, &mut next, chosen);
            perft(self, &next, &mut [Moves::default()])
        };
        let sum: u64 = self.view(board).moves().iter().map(replies).sum();
        match perft(self, board, &mut [Moves::default(), Moves::default()]) {
            count if count == sum => Ok(()),
            count => Err(Error::Input(format!("{count} replies are counted, of {sum}"))),
        }
    }

    /// Each piece's rule gives the same lines when asked again, and the tables agree with them.
    fn audit_pieces(&self, board: &Board) -> Result<(), Error> {
        for from in board.occupied() {
            let Some(piece) = board.get(from) else { continue };
            let Some(rule) = self.pieces.movement(piece) else { continue };
            let same_paths =
                self.rules.ask_paths(rule, piece, from)? == self.pieces.paths_of(board, from);
            let same_attacks = self.view(board).attacks(from) == self.plain_attacks(board, from);
            if !same_paths || !same_attacks {
                let fault = format!("asked again, its lines from {from} differ");
                return Err(self.rules.fault_in_lines(rule, &fault));
            }
        }
        Ok(())
    }

    /// A protection that says that it is steady answers the same when only the other royal is left.
    fn audit_protections(&self, board: &Board) -> Result<(), Error> {
        for royal in self.pieces.royals(board).filter_map(|square| board.get(square)) {
            let mut bare = self.rules.empty_board()?;
            if let Some(other) = self.pieces.royal(board, !royal.colour()) {
                bare.set(other, board.get(other));
            }
            for rule in self.protections.royal_rules().filter(|rule| rule.is_steady()) {
                if self.safe_squares(rule, board, royal) != self.safe_squares(rule, &bare, royal) {
                    let fault =
                        "it says that it is steady, but depends on more than the other royal";
                    return Err(Error::contract(rule.id, fault));
                }
            }
        }
        Ok(())
    }

    /// A special move that says that it does not move pawns freely really does not.
    fn audit_pawns(&self, board: &Board, moves: &Moves) -> Result<(), Error> {
        for chosen in moves.iter().filter(|chosen| chosen.moves_a_piece()) {
            let Some(index) = chosen.special_rule() else { continue };
            let rule = &self.rules.specials[index];
            let partner = chosen.partner().and_then(|(from, _)| board.get(from));
            let is_pawn = |piece| self.pieces.is_pawn(piece);
            let does_not_advance =
                is_pawn(board.get(chosen.from)) && !chosen.goes_forwards(board.turn);
            let is_free = does_not_advance || is_pawn(partner) || is_pawn(chosen.promotion);
            if is_free && !rule.moves_pawns_freely() {
                let fault = format!("{}{} moves a pawn freely", chosen.from, chosen.to);
                return Err(Error::contract(rule.id, fault));
            }
        }
        Ok(())
    }
}
