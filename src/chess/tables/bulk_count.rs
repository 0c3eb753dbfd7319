//! Counting the replies to each move quickly, if the set has nothing but ordinary lines, promotions,
//! special moves and endings.
//!
//! Nearly all of a perft goes to counting the last ply. [`generate`](crate::tables::generate) can do that
//! for any set, but starts afresh in every position. Here, what the moves of one position have in
//! common is worked out once: where the replying side's pieces are, and who is aiming at its king.

use std::sync::Arc;

use arrayvec::ArrayVec;
use multiversion::multiversion;

use super::features::Features;
use super::protection::Protections;
use crate::roles::installed::Rules;
use crate::roles::piece::code;
use crate::roles::view::EVERY_RULE;
use crate::tables::move_tables::Tables;
use crate::tables::pieces::{Kind, Pieces};
use crate::{Board, Chess, Move, Moves, Square, Squares};

/// Each piece's tables, by its [`code`]. Only a set that can be counted in this way has them.
pub(crate) struct Counter([Arc<Tables>; 64]);

impl Counter {
    /// Returns `None` if the set has a rule that this way of counting would overlook.
    pub fn new(
        rules: &Rules,
        pieces: &Pieces,
        protections: &Protections,
        features: &Features,
    ) -> Option<Box<Self>> {
        let is_ordinary = |kind: &Kind| {
            let is_promoting_royal = pieces.is_royal(kind.piece) && !kind.promotion_zone.is_empty();
            !kind.tables.is_irregular && !is_promoting_royal
        };
        let has_ordinary_pieces =
            pieces.all_kinds().all(is_ordinary) && !features.has_unusual_lines;
        let moves_only_move_pieces =
            !(features.has_placements || features.has_side_effects || features.watches_moves);
        let lines_decide_legality = !features.has_special_checks
            && rules.restrictions.is_empty()
            && protections.rules.is_empty();
        if !(has_ordinary_pieces && moves_only_move_pieces && lines_decide_legality) {
            return None;
        }
        // Any tables will do for an index that no piece has.
        let any = pieces.all_kinds().next()?;
        let tables = std::array::from_fn(|index| {
            let kind = pieces.all_kinds().find(|kind| code(Some(kind.piece)) == index);
            kind.unwrap_or(any).tables.clone()
        });
        Some(Box::new(Self(tables)))
    }

    #[inline(always)]
    fn tables_on(&self, board: &Board, square: Square) -> &Tables {
        &self.0[code(board.get(square))]
    }
}

/// How many replies there are to all the plain moves among `moves`, by the side whose royal piece
/// is on `royal`. `room` is for the special replies.
#[inline(never)]
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+lzcnt+popcnt"))]
pub(crate) fn count_replies(
    chess: &Chess,
    counter: &Counter,
    board: &Board,
    moves: &Moves,
    royal: Square,
    room: &mut Moves,
) -> usize {
    let mut replier = Replier { chess, counter, royal, kinds: ArrayVec::new() };
    for kind in &chess.pieces.kinds[!board.turn as usize] {
        let pieces = board.pieces(!board.turn, kind.piece.letter()) & !Squares::from(royal);
        if !pieces.is_empty() {
            replier.kinds.push((kind, &kind.tables, pieces));
        }
    }
    let mut enemies = Enemies::default();
    for kind in &chess.pieces.kinds[board.turn as usize] {
        enemies = enemies.with(board.pieces(board.turn, kind.piece.letter()), kind, royal);
    }
    let (mut count, mut next) = (0, *board);
    for &(from, targets) in &moves.plain {
        let Some(kind) = chess.pieces.kind_on(board, from) else { continue };
        let stayers = enemies.without(from);
        for to in targets {
            chess.move_along_a_line(&mut next, from, to);
            if chess.ending(&next).is_none() {
                count += replier.count(&next, stayers.with(to.into(), kind, royal), room);
            }
            next.take_back(Move::new(from, to), board);
        }
    }
    count
}

/// The enemies that matter to a royal piece.
#[derive(Clone, Copy, Default)]
struct Enemies {
    /// Those that would give check if nothing stood in the way.
    in_line: Squares,
    /// Those that would then cover one of its steps.
    near: Squares,
}

impl Enemies {
    /// With some more `pieces` of one kind.
    #[inline(always)]
    fn with(self, pieces: Squares, kind: &Kind, royal: Square) -> Self {
        Self {
            in_line: self.in_line | pieces & kind.tables.sources[royal.index()],
            near: self.near | pieces & kind.king_zone_attackers[royal.index()],
        }
    }

    #[inline(always)]
    fn without(self, square: Square) -> Self {
        let others = !Squares::from(square);
        Self { in_line: self.in_line & others, near: self.near & others }
    }
}

/// The side that replies.
struct Replier<'a> {
    chess: &'a Chess,
    counter: &'a Counter,
    royal: Square,
    /// Its other pieces, of which the move may have captured one.
    kinds: ArrayVec<(&'a Kind, &'a Tables, Squares), 26>,
}

impl Replier<'_> {
    #[inline(always)]
    fn count(&self, board: &Board, enemies: Enemies, room: &mut Moves) -> usize {
        let Self { chess, counter, royal, .. } = *self;
        let (own, occupied) = (board.side(board.turn), board.occupied());
        let untouchable = own | chess.pieces.royals(board) | board.neutral;

        // A line of attack with nothing on it is a check, and one with a single piece on it is a pin.
        let (mut answers, mut pinned) = (!untouchable, Squares::NONE);
        let (mut pins, mut safe) = (ArrayVec::<Squares, 64>::new(), Squares::from(royal));
        for from in enemies.in_line {
            let way = counter.tables_on(board, from).between[royal.index()][from.index()];
            if !way.meets(occupied) {
                (answers, safe) = (answers & (way | from), Squares::NONE);
            } else if (way & occupied).len() == 1 {
                pinned |= way;
                pins.push(way | from);
            }
        }

        let mut steps = counter.tables_on(board, royal).usual_targets(royal, untouchable, occupied);
        if !steps.is_empty() {
            let without_royal = occupied & !Squares::from(royal);
            for from in enemies.near {
                steps &= !counter.tables_on(board, from).attacks.get(from, without_royal);
            }
        }

        let mut count = steps.len();
        for &(kind, tables, pieces) in &self.kinds {
            let burdened = pieces & own & (pinned | kind.slow_squares);
            let free = pieces & own & !burdened;
            if let Some(shifts) = &tables.shifts {
                count += shifts.count(free, occupied, answers);
            } else {
                for from in free {
                    count += tables.usual_targets(from, !answers, occupied).len();
                }
            }
            for from in burdened {
                let ways = pins.iter().filter(|way| way.contains(from));
                let allowed = ways.fold(answers, |allowed, &way| allowed & way);
                let targets = tables.usual_targets(from, !allowed, occupied);
                count += (targets & !kind.promotion_zone).len();
                count += (targets & kind.promotion_zone).len() * kind.promotions.len();
            }
        }
        room.others.clear();
        chess.add_specials(EVERY_RULE, board, Some(royal), safe | steps, room);
        count + room.others.len()
    }
}
