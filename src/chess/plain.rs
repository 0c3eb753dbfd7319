//! The slow and obvious way to find moves: ask each piece's rule, make each move, and look.
//!
//! It explains refusals, and the tables are held to it.

use std::collections::HashSet;

use super::{Board, Chess, Colour, Line, Move, Moves, Square, Squares, View, generate, tables};
use kernel::Error;

impl Chess {
    pub(super) fn lines_of(&self, board: &Board, from: Square) -> Vec<Line> {
        let lines = board.get(from).and_then(|piece| {
            Some(tables::lines_from(self.movement(piece)?, self.shape, piece.colour(), from))
        });
        lines.unwrap_or_default()
    }

    fn plain_targets(&self, board: &Board, from: Square) -> Squares {
        let (occupied, enemies) = (board.occupied(), board.occupied() & !self.untouchable(board));
        let ends = self.lines_of(board, from).into_iter().map(|line| {
            let empty = if line.moves { !occupied } else { Squares::NONE };
            line.reach(occupied) & if line.captures { empty | enemies } else { empty }
        });
        ends.collect()
    }

    /// The pieces that attack the royal piece of `colour`.
    pub(super) fn checkers(&self, board: &Board, colour: Colour) -> Squares {
        let royal = self
            .royal(board, colour)
            .filter(|&royal| !self.shelter(board, !colour).contains(royal));
        let attacks = |from: Square, royal| {
            self.lines_of(board, from)
                .iter()
                .any(|line| line.captures && line.reach(board.occupied()).contains(royal))
        };
        let Some(royal) = royal else { return Squares::NONE };
        let by_lines: Squares = board.side(!colour).filter(|&from| attacks(from, royal)).collect();
        by_lines | self.special_attackers(board, royal, !colour)
    }

    /// The moves that the pieces and the special moves offer, safe or not.
    pub(super) fn offers(&self, board: &Board) -> Moves {
        let mut moves = Moves::default();
        for from in board.side(board.turn) {
            if let Some(kind) = self.kind_on(board, from) {
                for to in self.plain_targets(board, from) {
                    self.add_if_safe(board, kind, Move::new(from, to), None, &mut moves);
                }
            }
        }
        self.add_specials(usize::MAX, board, None, &mut moves);
        moves
    }

    pub(super) fn exposes_royal(&self, board: &Board, chosen: Move) -> bool {
        let after = self.tried(board, chosen);
        self.royal(board, board.turn).is_some()
            && (self.royal(&after, board.turn).is_none()
                || !self.checkers(&after, board.turn).is_empty())
    }

    /// The moves that are left for the restrictions to judge.
    pub(super) fn safe_offers(&self, board: &Board) -> Moves {
        let mut moves = self.offers(board);
        moves.retain(|chosen| !self.exposes_royal(board, chosen));
        moves
    }

    /// Holds the tables, and the rules that they were built from, to the plain way.
    pub(super) fn audit_moves(&self, board: &Board) -> Result<(), Error> {
        let (view, mut plain) = (self.view(board), self.safe_offers(board));
        self.audit_pawns(board, &plain)?;
        for (stage, rule) in (self.specials.len()..).zip(&self.restrictions) {
            rule.restrict(&View { stage, ..view }, &mut plain);
        }
        let [plain, fast] = [plain, view.moves()].map(|moves| moves.iter().collect::<HashSet<_>>());
        let gives_check = |chosen: Move| {
            let after = self.tried(board, chosen);
            self.is_in_check(&after, !board.turn)
        };
        let misjudged =
            plain.iter().filter(|&&chosen| view.gives_check(chosen) != gives_check(chosen));
        let is_counted = || {
            self.ending(&view).is_some()
                || generate::perft(self, board, &mut [Moves::default()]) == plain.len() as u64
        };
        match plain.symmetric_difference(&fast).chain(misjudged).next() {
            None if is_counted() => Ok(()),
            None => Err(Error::Input("two rules give the same move".into())),
            Some(&odd) => {
                let reason =
                    format!("asked again, the rules judge {}{} differently", odd.from, odd.to);
                Err(Error::contract(self.giver(board, odd), reason))
            }
        }
    }

    /// Holds to its word each special move that says that it does not move pawns freely.
    fn audit_pawns(&self, board: &Board, moves: &Moves) -> Result<(), Error> {
        for chosen in moves.iter().filter(|chosen| chosen.special > 0) {
            let rule = &self.specials[usize::from(chosen.special - 1)];
            let partner = chosen.partner.and_then(|(from, _)| board.get(from));
            let is_held_back =
                self.is_pawn(board.get(chosen.from)) && !chosen.goes_forwards(board.turn);
            if !rule.moves_pawns_freely()
                && (is_held_back || self.is_pawn(partner) || self.is_pawn(chosen.promotion))
            {
                let fault = format!("{}{} moves a pawn freely", chosen.from, chosen.to);
                return Err(Error::contract(rule.id, fault));
            }
        }
        Ok(())
    }

    /// The rule that offers a move.
    pub(super) fn giver(&self, board: &Board, chosen: Move) -> &'static str {
        match chosen.special.checked_sub(1) {
            Some(index) => self.specials[usize::from(index)].id,
            None => board
                .get(chosen.from)
                .and_then(|piece| self.movement(piece))
                .map_or("", |rule| rule.id),
        }
    }
}
