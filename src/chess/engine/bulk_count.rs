//! Bulk counting of perft's last two plies, for a set that has only ordinary lines, promotions,
//! special moves and endings.
//!
//! Nearly all of a perft's time goes on the last ply. [`generate`](super::generate) can count that
//! for any set, but it starts afresh in each position. Yet the positions after each of White's
//! moves are almost alike: Black's pieces stand where they stood, and only one white piece has
//! moved. So the list of Black's pieces, and of the white pieces that aim at Black's king, is made
//! once and then corrected for each move.
//!
//! The count must equal the sum of `generate`'s counts, and `checks/audit.rs` checks
//! that it does.

use arrayvec::ArrayVec;
use multiversion::multiversion;

use crate::roles::view::EVERY_RULE;
use crate::tables::bulk_counter::BulkCounter;
use crate::tables::move_tables::MoveTables;
use crate::tables::pieces::Kind;
use crate::{Board, Chess, Move, Moves, Square, Squares};

/// How many replies there are to all the moves in `moves.by_piece`. The side that replies has its
/// royal piece on `royal`. `scratch` is a list to reuse for its special moves.
#[inline(never)]
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
pub(super) fn count_replies(
    chess: &Chess,
    counter: &BulkCounter,
    board: &Board,
    moves: &Moves,
    royal: Square,
    scratch: &mut Moves,
) -> usize {
    let mut replier = Replier { chess, counter, royal, kinds: ArrayVec::new() };
    for kind in &chess.pieces.kinds[!board.turn as usize] {
        let pieces = board.pieces(!board.turn, kind.piece.letter()) & !Squares::from(royal);
        if !pieces.is_empty() {
            replier.kinds.push((kind, &kind.tables, pieces));
        }
    }
    let mut attackers = Attackers::default();
    for kind in &chess.pieces.kinds[board.turn as usize] {
        attackers = attackers.with(board.pieces(board.turn, kind.piece.letter()), kind, royal);
    }
    let (mut count, mut next) = (0, *board);
    for &(from, targets) in &moves.by_piece {
        let Some(kind) = chess.pieces.kind_on(board, from) else { continue };
        let staying = attackers.without(from);
        for to in targets {
            chess.make_ordinary_move(&mut next, from, to);
            if chess.ending(&next).is_none() {
                count += replier.count(&next, staying.with(to.into(), kind, royal), scratch);
            }
            next.unmake_move(Move::new(from, to), board);
        }
    }
    count
}

/// The enemy pieces that can matter to a royal piece.
#[derive(Clone, Copy, Default)]
struct Attackers {
    /// Those that would give check if nothing stood in the way.
    aiming_at_royal: Squares,
    /// Those that would then attack a square that it can move to.
    aiming_near_royal: Squares,
}

impl Attackers {
    /// With some more `pieces` of one kind.
    #[inline(always)]
    fn with(self, pieces: Squares, kind: &Kind, royal: Square) -> Self {
        let at_royal = pieces & kind.tables.attack_sources[royal.index()];
        let near_royal = pieces & kind.king_zone_attackers[royal.index()];
        Self {
            aiming_at_royal: self.aiming_at_royal | at_royal,
            aiming_near_royal: self.aiming_near_royal | near_royal,
        }
    }

    #[inline(always)]
    fn without(self, square: Square) -> Self {
        let others = !Squares::from(square);
        Self {
            aiming_at_royal: self.aiming_at_royal & others,
            aiming_near_royal: self.aiming_near_royal & others,
        }
    }
}

/// The side that replies.
struct Replier<'a> {
    chess: &'a Chess,
    counter: &'a BulkCounter,
    royal: Square,
    /// Its other pieces, of which the move may have captured one.
    kinds: ArrayVec<(&'a Kind, &'a MoveTables, Squares), 26>,
}

impl Replier<'_> {
    #[inline(always)]
    fn count(&self, board: &Board, attackers: Attackers, scratch: &mut Moves) -> usize {
        let Self { chess, counter, royal, .. } = *self;
        let (own, occupied) = (board.side(board.turn), board.occupied());
        let untouchable = own | chess.pieces.royals(board) | board.neutral;

        // A line of attack with nothing on it is a check, and one with a single piece on it is a
        // pin.
        let (mut check_mask, mut pinned) = (!untouchable, Squares::NONE);
        let mut pin_rays = ArrayVec::<Squares, 64>::new();
        let mut safe = Squares::from(royal);
        for from in attackers.aiming_at_royal {
            let between = counter.tables_on(board, from).between[royal.index()][from.index()];
            if !between.meets(occupied) {
                check_mask &= between | from;
                safe = Squares::NONE;
            } else if (between & occupied).len() == 1 {
                pinned |= between;
                pin_rays.push(between | from);
            }
        }

        let mut royal_moves =
            counter.tables_on(board, royal).ordinary_targets(royal, untouchable, occupied);
        if !royal_moves.is_empty() {
            let without_royal = occupied & !Squares::from(royal);
            for from in attackers.aiming_near_royal {
                royal_moves &= !counter.tables_on(board, from).attacks.get(from, without_royal);
            }
        }

        let mut count = royal_moves.len();
        for &(kind, tables, pieces) in &self.kinds {
            // `& own` leaves out a piece that has just been captured.
            let slow = pieces & own & (pinned | kind.slow_squares);
            let free = pieces & own & !slow;
            if let Some(shifts) = &tables.shifts {
                count += shifts.count(free, occupied, check_mask);
            } else {
                for from in free {
                    count += tables.ordinary_targets(from, !check_mask, occupied).len();
                }
            }
            for from in slow {
                let rays = pin_rays.iter().filter(|ray| ray.contains(from));
                let allowed = rays.fold(check_mask, |allowed, &ray| allowed & ray);
                let targets = tables.ordinary_targets(from, !allowed, occupied);
                count += (targets & !kind.promotion_zone).len();
                count += (targets & kind.promotion_zone).len() * kind.promotions.len();
            }
        }
        scratch.listed.clear();
        chess.add_specials(EVERY_RULE, board, Some(royal), safe | royal_moves, scratch);
        count + scratch.listed.len()
    }
}
