//! King safety: checks and pins. The "king" is whichever piece is royal.
//!
//! The idea is to look outwards from the king. For each kind of enemy piece, one table gives the
//! squares from which it could attack the king on an empty board, and another gives the squares in
//! between. If nothing stands in between, that is a check. If one piece does, it is pinned. Both
//! tables come from the piece's lines, so this works for a piece that the engine has never seen.
//!
//! It fails for *irregular* attacks: one that needs a screen to hop over, passes through its own
//! side, or has two routes to the same square. Moves that touch such a line are tested one by one.
//!
//! It must agree with `checkers` in `engine/plain.rs`.

use arrayvec::ArrayVec;

use super::pieces::Pieces;
use crate::{Board, Colour, Square, Squares};

/// How the enemy's lines to the royal piece limit the mover's other pieces.
pub(crate) struct ChecksAndPins {
    /// Where a move must end, to capture or block every checker. Out of check, it is every square.
    pub check_mask: Squares,
    /// Each pinned piece, and its pin ray: the pinner, and the squares between that and the king.
    pins: ArrayVec<(Squares, Squares), 64>,
    pub pinned: Squares,
    /// A move from one of these squares needs the legality test.
    pub test_from: Squares,
    /// A move to one of these squares needs the legality test.
    pub test_to: Squares,
}

impl ChecksAndPins {
    /// Where the piece on `from` may go.
    #[inline(always)]
    pub fn allowed(&self, from: Square) -> Squares {
        let pins = self.pins.iter().filter(|(pinned, _)| pinned.contains(from));
        pins.fold(self.check_mask, |allowed, (_, ray)| allowed & *ray)
    }

    /// No check, and no pin.
    #[inline(always)]
    pub fn none() -> Self {
        Self {
            check_mask: Squares::ALL,
            pins: ArrayVec::new(),
            pinned: Squares::NONE,
            test_from: Squares::NONE,
            test_to: Squares::NONE,
        }
    }

    /// Notes the moves that could turn an irregular line to the royal piece into a check.
    #[inline(always)]
    fn note_irregular_line(&mut self, between: Squares, blockers: Squares, has_single_route: bool) {
        if !has_single_route || blockers.is_empty() {
            self.test_to |= between;
        }
        // A line hops over one screen at most, and an ordinary move empties one square.
        if !has_single_route || blockers.len() <= 2 {
            self.test_from |= blockers;
        }
    }
}

impl Pieces {
    /// Whether one of `attackers`, which are pieces of `by`, has an open line to `square`.
    #[inline(always)]
    pub(crate) fn any_attacks(
        &self,
        board: &Board,
        square: Square,
        by: Colour,
        attackers: Squares,
        occupied: Squares,
    ) -> bool {
        for kind in &self.kinds[by as usize] {
            let tables = &*kind.tables;
            let pieces = board.kind(kind.piece.letter()) & attackers;
            for from in pieces & tables.attack_sources[square.index()] {
                let attacks = if tables.has_irregular_attacks {
                    tables.attacks_irregularly(from, square, attackers, occupied)
                } else {
                    !tables.between[square.index()][from.index()].meets(occupied)
                };
                if attacks {
                    return true;
                }
            }
        }
        false
    }

    /// Adds to `checks` what each enemy line to the mover's `royal` piece means.
    #[inline(always)]
    pub(crate) fn find_checks_and_pins(
        &self,
        board: &Board,
        royal: Square,
        checks: &mut ChecksAndPins,
    ) {
        let (enemies, occupied) = (board.side(!board.turn), board.occupied());
        for kind in &self.kinds[!board.turn as usize] {
            let tables = &*kind.tables;
            let pieces = board.kind(kind.piece.letter()) & enemies;
            for from in pieces & tables.attack_sources[royal.index()] {
                let between = tables.between[royal.index()][from.index()];
                let blockers = between & occupied;
                if tables.has_irregular_attacks {
                    if tables.attacks_irregularly(from, royal, enemies, occupied) {
                        checks.test_to = Squares::ALL;
                    }
                    checks.note_irregular_line(between, blockers, tables.has_single_route);
                } else if blockers.is_empty() {
                    checks.check_mask &= between | from;
                } else if blockers.len() == 1 {
                    checks.pins.push((blockers, between | from));
                    checks.pinned |= blockers;
                }
            }
        }
    }

    /// The attacked squares that the mover's `royal` piece could move to, and perhaps others. It is
    /// taken off the board first, so that it cannot hide behind itself. Lines that pass through
    /// their own side are overlooked.
    #[inline(always)]
    pub(crate) fn attacks_near_royal(&self, board: &Board, royal: Square) -> Squares {
        let (enemies, occupied) =
            (board.side(!board.turn), board.occupied() & !Squares::from(royal));
        let mut attacked = Squares::NONE;
        for kind in &self.kinds[!board.turn as usize] {
            let pieces = board.kind(kind.piece.letter()) & enemies;
            for from in pieces & kind.king_zone_attackers[royal.index()] {
                attacked |= kind.tables.attacks.get(from, occupied);
            }
        }
        attacked
    }
}
