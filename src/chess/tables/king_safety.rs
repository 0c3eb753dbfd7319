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

use super::pieces::{Kind, Pieces};
use crate::roles::bitboard::Bitboard;
use crate::{Board, Colour, Square};

/// How the enemy's lines to the royal piece limit the mover's other pieces.
pub(crate) struct ChecksAndPins<const WORDS: usize> {
    /// Where a move must end, to capture or block every checker. Out of check, it is every square.
    pub check_mask: Bitboard<WORDS>,
    /// Each pinned piece, and its pin ray: the pinner, and the squares between that and the king.
    pins: ArrayVec<(Bitboard<WORDS>, Bitboard<WORDS>), 64>,
    pub pinned: Bitboard<WORDS>,
    /// A move from one of these squares needs the legality test.
    pub test_from: Bitboard<WORDS>,
    /// A move to one of these squares needs the legality test.
    pub test_to: Bitboard<WORDS>,
}

impl<const WORDS: usize> ChecksAndPins<WORDS> {
    /// Where the piece on `from` may go.
    #[inline(always)]
    pub fn allowed(&self, from: Square) -> Bitboard<WORDS> {
        let pins = self.pins.iter().filter(|(pinned, _)| pinned.contains(from));
        pins.fold(self.check_mask, |allowed, (_, ray)| allowed & *ray)
    }

    /// No check, and no pin.
    #[inline(always)]
    pub fn none() -> Self {
        Self {
            check_mask: Bitboard::ALL,
            pins: ArrayVec::new(),
            pinned: Bitboard::NONE,
            test_from: Bitboard::NONE,
            test_to: Bitboard::NONE,
        }
    }

    /// Notes the moves that could turn an irregular line to the royal piece into a check.
    #[inline(always)]
    fn note_irregular_line(
        &mut self,
        between: Bitboard<WORDS>,
        blockers: Bitboard<WORDS>,
        has_single_route: bool,
    ) {
        if !has_single_route || blockers.is_empty() {
            self.test_to |= between;
        }
        // A line hops over one screen at most, and an ordinary move empties one square.
        if !has_single_route || blockers.len() <= 2 {
            self.test_from |= blockers;
        }
    }
}

impl Kind {
    /// The first of `attackers` that is of this kind and has an open line to `square`.
    #[inline(always)]
    pub(crate) fn first_attacker<const WORDS: usize>(
        &self,
        board: &Board,
        square: Square,
        attackers: Bitboard<WORDS>,
        occupied: Bitboard<WORDS>,
    ) -> Option<Square> {
        let (tables, pieces) = (&*self.tables, attackers & board.kind(self.piece.letter()));
        for from in pieces & tables.attack_sources[square.index()] {
            let attacks = if tables.has_irregular_attacks {
                tables.attacks_irregularly(from, square, attackers, occupied)
            } else {
                !occupied.meets(tables.between::<WORDS>(square, from))
            };
            if attacks {
                return Some(from);
            }
        }
        None
    }
}

impl Pieces {
    /// Whether one of `attackers`, which are pieces of `by`, has an open line to `square`.
    #[inline(always)]
    pub(crate) fn any_attacks<const WORDS: usize>(
        &self,
        board: &Board,
        square: Square,
        by: Colour,
        attackers: Bitboard<WORDS>,
        occupied: Bitboard<WORDS>,
    ) -> bool {
        let mut kinds = self.kinds[by as usize].iter();
        kinds.any(|kind| kind.first_attacker(board, square, attackers, occupied).is_some())
    }

    /// Adds to `checks` what each enemy line to the mover's `royal` piece means.
    #[inline(always)]
    pub(crate) fn find_checks_and_pins<const WORDS: usize>(
        &self,
        board: &Board,
        royal: Square,
        checks: &mut ChecksAndPins<WORDS>,
    ) {
        let [enemies, occupied]: [Bitboard<WORDS>; 2] =
            [board.side(!board.turn).into(), board.occupied().into()];
        for kind in &self.kinds[!board.turn as usize] {
            let tables = &*kind.tables;
            let pieces = enemies & board.kind(kind.piece.letter());
            for from in pieces & tables.attack_sources[royal.index()] {
                let between = tables.between::<WORDS>(royal, from);
                let blockers = between & occupied;
                if tables.has_irregular_attacks {
                    if tables.attacks_irregularly(from, royal, enemies, occupied) {
                        checks.test_to = Bitboard::ALL;
                    }
                    checks.note_irregular_line(between, blockers, tables.has_single_route);
                } else if blockers.is_empty() {
                    checks.check_mask &= between | from;
                } else if blockers.len() == 1 {
                    match checks.pins.try_push((blockers, between | from)) {
                        Ok(()) => checks.pinned |= blockers,
                        Err(_) => checks.test_from |= blockers,
                    }
                }
            }
        }
    }

    /// The attacked squares that the mover's `royal` piece could move to, and perhaps others. It is
    /// taken off the board first, so that it cannot hide behind itself. Lines that pass through
    /// their own side are overlooked.
    #[inline(always)]
    pub(crate) fn attacks_near_royal<const WORDS: usize>(
        &self,
        board: &Board,
        royal: Square,
    ) -> Bitboard<WORDS> {
        let enemies = Bitboard::<WORDS>::from(board.side(!board.turn));
        let occupied = Bitboard::from(board.occupied()).without(royal);
        let mut attacked = Bitboard::NONE;
        for kind in &self.kinds[!board.turn as usize] {
            let pieces = enemies & board.kind(kind.piece.letter());
            for from in pieces & kind.king_zone_attackers[royal.index()] {
                attacked |= kind.tables.attacks.get(from, occupied);
            }
        }
        attacked
    }
}
