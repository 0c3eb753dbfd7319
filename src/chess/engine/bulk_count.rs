//! Bulk counting of perft's last two plies, for a set that has only ordinary lines, promotions,
//! special moves and endings.
//!
//! Nearly all of a perft's time goes on the last ply. [`generate`](super::generate) can count that
//! for any set, but it starts afresh in each position. Yet the positions after each of White's
//! moves are almost alike: Black's pieces stand where they stood, and only one white piece has
//! moved. So the list of Black's pieces, and of the white pieces that aim at Black's king, is made
//! once and then corrected for each move. Many of White's moves touch no square that Black's lines
//! depend on. After those, Black has just the moves that it would have if White passed.
//!
//! The count must equal the sum of `generate`'s counts, and `checks/audit.rs` checks
//! that it does.

use arrayvec::ArrayVec;
use multiversion::multiversion;

use crate::roles::bitboard::{Bitboard, SMALL};
use crate::roles::view::EVERY_RULE;
use crate::tables::bulk_counter::{BulkCounter, MOST_PINS};
use crate::tables::move_tables::MoveTables;
use crate::tables::pieces::Kind;
use crate::{Board, Chess, Colour, Move, Moves, Square};

/// How many replies there are to all the moves in `moves.by_piece`. The side that replies has its
/// royal piece on `royal`. `scratch` is a list to reuse for its special moves.
#[inline(never)]
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
pub(super) fn count_replies<const WORDS: usize>(
    chess: &Chess,
    counter: &BulkCounter,
    board: &Board,
    moves: &Moves,
    royal: Square,
    scratch: &mut Moves,
) -> usize {
    let mut replier = Replier { chess, counter, royal, kinds: ArrayVec::new() };
    for kind in &chess.pieces.kinds[!board.turn as usize] {
        let pieces = bits::<WORDS>(board.pieces(!board.turn, kind.piece.letter())).without(royal);
        if !pieces.is_empty() {
            replier.kinds.push((kind, &kind.tables, pieces));
        }
    }
    let mut attackers =
        Attackers::<WORDS> { aiming_at_royal: Bitboard::NONE, aiming_near_royal: Bitboard::NONE };
    for kind in &chess.pieces.kinds[board.turn as usize] {
        attackers =
            attackers.with(board.pieces(board.turn, kind.piece.letter()).into(), kind, royal);
    }
    let after_a_pass = replier.count(board, !board.turn, attackers);
    let watched = replier.watched(board, attackers);
    let (mut count, mut next) = (0, board.copy_within::<WORDS>());
    for piece in &moves.by_piece {
        let (from, targets) = (piece.from, piece.bitboard::<WORDS>());
        let Some(kind) = chess.pieces.kind_on(board, from) else { continue };
        let staying = attackers.without(from);
        let mut matters = watched | kind.tables.attack_sources[royal.index()];
        matters |= bits::<WORDS>(kind.king_zone_attackers[royal.index()])
            .only_if(after_a_pass.can_royal_step);
        matters |= Bitboard::ALL.only_if(watched.contains(from));
        for to in targets {
            chess.make_ordinary_move::<WORDS>(&mut next, from, to);
            if chess.ending(&next).is_none() {
                let replies = if matters.contains(to) {
                    replier.count(&next, next.turn, staying.with(to.into(), kind, royal))
                } else {
                    after_a_pass
                };
                scratch.listed.clear();
                chess.add_specials::<WORDS>(
                    EVERY_RULE,
                    &next,
                    Some(royal),
                    replies.safe.resized(),
                    scratch,
                );
                count += replies.count + scratch.listed.len();
            }
            next.unmake_move::<WORDS>(Move::new(from, to), board);
        }
    }
    count
}

#[inline(always)]
fn bits<const WORDS: usize>(squares: impl Into<Bitboard<WORDS>>) -> Bitboard<WORDS> {
    squares.into()
}

/// The replier's moves along its lines.
#[derive(Clone, Copy)]
struct Replies<const WORDS: usize> {
    count: usize,
    /// Squares on which its royal piece is known not to be attacked.
    safe: Bitboard<WORDS>,
    /// Whether the royal piece has a square to go to, attacked or not.
    can_royal_step: bool,
}

/// The enemy pieces that can matter to a royal piece.
#[derive(Clone, Copy)]
struct Attackers<const WORDS: usize> {
    /// Those that would give check if nothing stood in the way.
    aiming_at_royal: Bitboard<WORDS>,
    /// Those that would then attack a square that it can move to.
    aiming_near_royal: Bitboard<WORDS>,
}

impl<const WORDS: usize> Attackers<WORDS> {
    /// With some more `pieces` of one kind.
    #[inline(always)]
    fn with(self, pieces: Bitboard<WORDS>, kind: &Kind, royal: Square) -> Self {
        let at_royal = pieces & kind.tables.attack_sources[royal.index()];
        let near_royal = pieces & kind.king_zone_attackers[royal.index()];
        Self {
            aiming_at_royal: self.aiming_at_royal | at_royal,
            aiming_near_royal: self.aiming_near_royal | near_royal,
        }
    }

    #[inline(always)]
    fn without(self, square: Square) -> Self {
        let others = !bits::<WORDS>(square);
        Self {
            aiming_at_royal: self.aiming_at_royal & others,
            aiming_near_royal: self.aiming_near_royal & others,
        }
    }
}

/// The side that replies.
struct Replier<'a, const WORDS: usize> {
    chess: &'a Chess,
    counter: &'a BulkCounter,
    royal: Square,
    /// Its other pieces, of which the move may have captured one.
    kinds: ArrayVec<(&'a Kind, &'a MoveTables, Bitboard<WORDS>), 26>,
}

impl<const WORDS: usize> Replier<'_, WORDS> {
    /// The squares that its [`count`](Self::count) depends on, in a position where the other side is
    /// to move.
    #[inline(always)]
    fn watched(&self, board: &Board, attackers: Attackers<WORDS>) -> Bitboard<WORDS> {
        let (own, occupied) =
            (bits::<WORDS>(board.side(!board.turn)), bits::<WORDS>(board.occupied()));
        let mut watched = own | attackers.aiming_at_royal | attackers.aiming_near_royal;
        for from in own {
            watched |= self.counter.tables_on::<WORDS>(board, from).watched(from, occupied);
        }
        for from in attackers.aiming_at_royal {
            watched |=
                self.counter.tables_on::<WORDS>(board, from).between::<WORDS>(self.royal, from);
        }
        let steps =
            self.counter.tables_on::<WORDS>(board, self.royal).watched(self.royal, occupied);
        for from in attackers.aiming_near_royal {
            let tables = self.counter.tables_on::<WORDS>(board, from);
            watched = steps
                .without(own)
                .fold(watched, |all, step| all | tables.between::<WORDS>(step, from));
        }
        watched
    }

    #[inline(always)]
    fn count(&self, board: &Board, side: Colour, attackers: Attackers<WORDS>) -> Replies<WORDS> {
        let Self { chess, counter, royal, .. } = *self;
        let (own, occupied) = (bits::<WORDS>(board.side(side)), bits::<WORDS>(board.occupied()));
        let untouchable = own | chess.pieces.royals(board) | board.neutral();

        // A line of attack with nothing on it is a check, and one with a single piece on it is a
        // pin.
        let (mut check_mask, mut pinned) = (!untouchable, Bitboard::<WORDS>::NONE);
        let mut pin_rays = ArrayVec::<Bitboard<WORDS>, MOST_PINS>::new();
        let mut safe = bits::<WORDS>(royal);
        for from in attackers.aiming_at_royal {
            let between = counter.tables_on::<WORDS>(board, from).between::<WORDS>(royal, from);
            if !between.meets(occupied) {
                check_mask &= between | from;
                safe = Bitboard::NONE;
            } else if (between & occupied).len() == 1 {
                pinned |= between;
                pin_rays.push(between | from);
            }
        }

        let mut royal_moves =
            counter.tables_on::<WORDS>(board, royal).ordinary_targets(royal, untouchable, occupied);
        let can_royal_step = !royal_moves.is_empty();
        if can_royal_step {
            let without_royal = occupied & !bits::<WORDS>(royal);
            for from in attackers.aiming_near_royal {
                royal_moves &=
                    !counter.tables_on::<WORDS>(board, from).attacks.get(from, without_royal);
            }
        }

        let mut count = royal_moves.len();
        for &(kind, tables, pieces) in &self.kinds {
            // `& own` leaves out a piece that has just been captured.
            let slow = pieces & own & (pinned | kind.slow_squares);
            let free = pieces & own & !slow;
            if WORDS == SMALL
                && let Some(shifts) = &tables.shifts
            {
                count += shifts.count(free.resized(), occupied.resized(), check_mask.resized());
            } else {
                for from in free {
                    count += tables.ordinary_targets(from, !check_mask, occupied).len();
                }
            }
            for from in slow {
                let rays = pin_rays.iter().filter(|ray| ray.contains(from));
                let allowed = rays.fold(check_mask, |allowed, &ray| allowed & ray);
                let targets = tables.ordinary_targets(from, !allowed, occupied);
                count += targets.without(kind.promotion_zone).len();
                count += (targets & kind.promotion_zone).len() * kind.promotions.len();
            }
        }
        Replies { count, safe: safe | royal_moves, can_royal_step }
    }
}
