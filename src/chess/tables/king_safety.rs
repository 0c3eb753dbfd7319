//! King safety: checks, pins and the legality test. The "king" is whichever piece is royal.
//!
//! The idea is to look outwards from the king. For each kind of enemy piece, one table gives the
//! squares from which it could attack the king on an empty board, and another gives the squares in
//! between. If nothing stands in between, that is a check. If one piece does, it is pinned. Both
//! tables come from the piece's lines, so this works for a piece that the engine has never seen.
//!
//! It fails for *irregular* attacks: one that needs a screen to hop over, passes through its own
//! side, or has two routes to the same square. Moves that touch such a line are tested one by one.
//!
//! It must agree with `checkers` and `exposes_royal` in `state/plain.rs`.

use arrayvec::ArrayVec;

use super::pieces::Pieces;
use crate::{Board, Chess, Colour, Move, Square, Squares};

/// How the enemy's lines to the royal piece limit the mover's other pieces.
pub(super) struct ChecksAndPins {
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
    fn any_attacks(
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
    pub(super) fn find_checks_and_pins(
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
    pub(super) fn attacks_near_royal(&self, board: &Board, royal: Square) -> Squares {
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

impl Chess {
    /// Whether a royal piece on `square` would be in check along a line from one of `attackers`.
    #[inline(always)]
    pub(crate) fn is_attacked(
        &self,
        board: &Board,
        square: Square,
        by: Colour,
        attackers: Squares,
        occupied: Squares,
    ) -> bool {
        self.pieces.any_attacks(board, square, by, attackers, occupied)
            && !self.shelter_from(board, by).contains(square)
    }

    #[inline]
    pub(crate) fn is_in_check(&self, board: &Board, colour: Colour) -> bool {
        let Some(royal) = self.pieces.royal(board, colour) else { return false };
        if self.is_attacked(board, royal, !colour, board.side(!colour), board.occupied()) {
            return true;
        }
        self.features.has_special_checks
            && !self.shelter_from(board, !colour).contains(royal)
            && !self.special_attackers(board, royal, !colour).is_empty()
    }

    /// Whether the mover would be in check if their royal piece stood on `square`.
    #[cold]
    pub(crate) fn is_in_check_on(&self, board: &Board, royal: Square, square: Square) -> bool {
        let mut moved = *board;
        let piece = moved.set(royal, None);
        moved.set(square, piece);
        self.is_in_check(&moved, board.turn)
    }

    /// Whether a move must be made on a copy of the board, to know if it leaves a king attacked.
    #[inline(always)]
    fn must_make_moves(&self) -> bool {
        !self.rules.effects.is_empty()
            || self.protections.can_protect_royal()
            || self.features.has_special_checks
    }

    /// The legality test: whether the mover's royal piece, now on `royal`, survives a piece's move
    /// and is not in check. Most often it is enough to work out which squares would be occupied.
    #[inline(always)]
    pub(super) fn is_safe(&self, board: &Board, royal: Square, chosen: Move) -> bool {
        let (mut vacated, mut entered) = (Squares::from(chosen.from), Squares::from(chosen.to));
        let mut occupancy_is_enough = !self.must_make_moves();
        if let Some((from, to)) = chosen.partner() {
            (vacated, entered) = (vacated | from, entered | to);
            occupancy_is_enough &= from != royal;
        }
        let enemies = board.side(!board.turn);
        if !occupancy_is_enough || vacated.meets(enemies) {
            return self.is_safe_by_making(board, chosen);
        }
        let staying = board.occupied() & !(vacated | entered | chosen.taken);
        let royal = if chosen.from == royal { chosen.to } else { royal };
        !self.is_attacked(board, royal, !board.turn, enemies & staying, staying | entered)
    }

    /// The same test, by making the move on a copy of the board.
    #[inline(never)]
    pub(super) fn is_safe_by_making(&self, board: &Board, chosen: Move) -> bool {
        let after = self.after_move(board, chosen);
        self.pieces.royal(&after, board.turn).is_some() && !self.is_in_check(&after, board.turn)
    }

    #[inline]
    pub(crate) fn gives_check(&self, board: &Board, chosen: Move) -> bool {
        let mover = board.turn;
        let Some(royal) = self.pieces.royal(board, !mover) else { return false };
        let piece = chosen.promotion.or(board.get(chosen.from));
        let occupancy_is_enough =
            chosen.special == 0 && !self.must_make_moves() && !self.features.has_own_side_lines;
        if occupancy_is_enough && let Some(kind) = piece.and_then(|piece| self.pieces.kind(piece)) {
            let staying = !Squares::from(chosen.from);
            let occupied = (board.occupied() & staying) | chosen.to;
            // A direct check, or else a discovered one.
            return kind.tables.attacks.get(chosen.to, occupied).contains(royal)
                || self.is_attacked(board, royal, mover, board.side(mover) & staying, occupied);
        }
        self.is_in_check(&self.after_move(board, chosen), !mover)
    }
}
