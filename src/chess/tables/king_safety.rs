//! Attacks on a royal piece, from the tables alone, and so for any piece at all.

use arrayvec::ArrayVec;

use super::pieces::Pieces;
use crate::{Board, Chess, Colour, Move, Square, Squares};

/// What the mover's other pieces must do for the royal one.
pub(crate) struct Duties {
    /// Where a move must end to answer every check.
    pub answers: Squares,
    /// Each pinned piece, and where it may go.
    pub pins: ArrayVec<(Squares, Squares), 64>,
    pub pinned: Squares,
    /// A move from one of these must be tried to be judged.
    pub suspects: Squares,
    /// So must a move to one of these.
    pub doubtful: Squares,
}

impl Duties {
    /// Where the piece on `from` may go.
    #[inline(always)]
    pub fn allowed(&self, from: Square) -> Squares {
        let pins = self.pins.iter().filter(|(pinned, _)| pinned.contains(from));
        pins.fold(self.answers, |allowed, (_, way)| allowed & *way)
    }

    #[inline(always)]
    pub fn none() -> Self {
        Self {
            answers: Squares::ALL,
            pins: ArrayVec::new(),
            pinned: Squares::NONE,
            suspects: Squares::NONE,
            doubtful: Squares::NONE,
        }
    }

    /// Notes a line of attack that is no check now, and that a move on the `way` might make one.
    #[inline(always)]
    fn watch(&mut self, way: Squares, blockers: Squares, has_one_way: bool) {
        if !has_one_way || blockers.is_empty() {
            self.doubtful |= way;
        }
        // A line hops over one screen at most, and an ordinary move empties one square.
        if !has_one_way || blockers.len() <= 2 {
            self.suspects |= blockers;
        }
    }
}

impl Pieces {
    /// Whether a royal piece on `square` is attacked along a line by one of the `attackers`.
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
            for from in board.kind(kind.piece.letter()) & attackers & tables.sources[square.index()]
            {
                let attacks = match tables.is_irregular {
                    true => tables.attacks_irregularly(from, square, attackers, occupied),
                    false => !tables.between[square.index()][from.index()].meets(occupied),
                };
                if attacks {
                    return true;
                }
            }
        }
        false
    }

    /// A line of attack with nothing on it is a check, and one with a single piece on it is a pin.
    #[inline(always)]
    pub(crate) fn find_duties(&self, board: &Board, royal: Square, duties: &mut Duties) {
        let (enemies, occupied) = (board.side(!board.turn), board.occupied());
        for kind in &self.kinds[!board.turn as usize] {
            let tables = &*kind.tables;
            for from in board.kind(kind.piece.letter()) & enemies & tables.sources[royal.index()] {
                let between = tables.between[royal.index()][from.index()];
                let blockers = between & occupied;
                if tables.is_irregular {
                    if tables.attacks_irregularly(from, royal, enemies, occupied) {
                        duties.doubtful = Squares::ALL;
                    }
                    duties.watch(between, blockers, tables.has_one_way);
                } else if blockers.is_empty() {
                    duties.answers &= between | from;
                } else if blockers.len() == 1 {
                    duties.pins.push((blockers, between | from));
                    duties.pinned |= blockers;
                }
            }
        }
    }

    /// The squares that the royal piece must not step to, and perhaps others that are attacked.
    /// It overlooks lines that pass through their own side.
    #[inline(always)]
    pub(crate) fn danger(&self, board: &Board, royal: Square) -> Squares {
        let (enemies, occupied) =
            (board.side(!board.turn), board.occupied() & !Squares::from(royal));
        let mut danger = Squares::NONE;
        for kind in &self.kinds[!board.turn as usize] {
            for from in
                board.kind(kind.piece.letter()) & enemies & kind.king_zone_attackers[royal.index()]
            {
                danger |= kind.tables.attacks.get(from, occupied);
            }
        }
        danger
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
            && !self.shelter(board, by).contains(square)
    }

    #[inline]
    pub(crate) fn is_in_check(&self, board: &Board, colour: Colour) -> bool {
        let Some(royal) = self.pieces.royal(board, colour) else { return false };
        self.is_attacked(board, royal, !colour, board.side(!colour), board.occupied())
            || self.features.has_special_checks
                && !self.shelter(board, !colour).contains(royal)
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

    /// Whether the lines alone cannot tell if a move leaves a royal piece attacked.
    #[inline(always)]
    fn must_make_moves(&self) -> bool {
        !self.rules.effects.is_empty()
            || self.protections.cover_royal()
            || self.features.has_special_checks
    }

    /// Whether the mover's royal piece, now on `royal`, survives a piece's move and is not attacked.
    #[inline(always)]
    pub(crate) fn is_safe(&self, board: &Board, royal: Square, chosen: Move) -> bool {
        let (mut left, mut entered) = (Squares::from(chosen.from), Squares::from(chosen.to));
        let mut is_plain = !self.must_make_moves();
        if let Some((from, to)) = chosen.partner() {
            (left, entered) = (left | from, entered | to);
            is_plain &= from != royal;
        }
        let enemies = board.side(!board.turn);
        if !is_plain || left.meets(enemies) {
            return self.is_safe_when_made(board, chosen);
        }
        let stayers = board.occupied() & !(left | entered | chosen.taken);
        let royal = if chosen.from == royal { chosen.to } else { royal };
        !self.is_attacked(board, royal, !board.turn, enemies & stayers, stayers | entered)
    }

    /// The same, by making the move.
    #[inline(never)]
    pub(crate) fn is_safe_when_made(&self, board: &Board, chosen: Move) -> bool {
        let after = self.tried(board, chosen);
        self.pieces.royal(&after, board.turn).is_some() && !self.is_in_check(&after, board.turn)
    }

    #[inline]
    pub(crate) fn gives_check(&self, board: &Board, chosen: Move) -> bool {
        let Some(royal) = self.pieces.royal(board, !board.turn) else { return false };
        let kind =
            chosen.promotion.or(board.get(chosen.from)).and_then(|piece| self.pieces.kind(piece));
        match kind.filter(|_| {
            chosen.special == 0 && !self.must_make_moves() && !self.features.has_unusual_lines
        }) {
            Some(kind) => {
                let stayers = !Squares::from(chosen.from);
                let occupied = board.occupied() & stayers | chosen.to;
                kind.tables.attacks.get(chosen.to, occupied).contains(royal)
                    || self.is_attacked(
                        board,
                        royal,
                        board.turn,
                        board.side(board.turn) & stayers,
                        occupied,
                    )
            }
            None => {
                let after = self.tried(board, chosen);
                self.is_in_check(&after, !board.turn)
            }
        }
    }
}
