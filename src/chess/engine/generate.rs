//! Legal move generation, from the tables. It must give the same moves as `engine/plain.rs`.
//!
//! The plain path makes every move and looks for a check. Here, a few bitboards (sets of squares)
//! are worked out first, and they remove the illegal moves without making them. In this corner of
//! a board, White is to move:
//!
//! ```text
//!     position          check mask        the knight's pin ray
//! 5   b . . . r .       . . . . x .       x . . . . .
//! 4   . . . . . .       . . . . x .       . x . . . .
//! 3   . . N . . .       . . . . x .       . . x . . .
//! 2   . . . . . .       . . . . x .       . . . x . .
//! 1   . . . . K B       . . . . . .       . . . . . .
//!     a b c d e f       a b c d e f       a b c d e f
//! ```
//!
//! The rook gives check, so any piece but the king must capture it or step in its way. Those
//! squares are the *check mask*. The knight stands alone between the bishop on a5 and the king, so
//! it is *pinned*, and must stay on its *pin ray*.
//!
//! | piece | its targets | less those that are | leaves |
//! | --- | --- | --- | --- |
//! | bishop f1 | e2 d3 c4 b5 a6 g2 h3 | off the check mask | e2 |
//! | knight c3 | a2 a4 b1 b5 d1 d5 e2 e4 | off the check mask, or off its pin ray | nothing |
//! | king e1 | d1 d2 e2 f2 | attacked | d1 d2 f2 |
//!
//! Masks cannot judge everything. A move may give a cannon its screen, or set off an explosion.
//! Such a move *needs a legality test*, which [`legality`](super::legality) gives it.

use crate::roles::bitboard::{Bitboard, LARGE, SMALL};
use crate::roles::view::EVERY_RULE;
use crate::tables::king_safety::ChecksAndPins;
use crate::tables::pieces::Kind;
use crate::{Board, Chess, Move, Moves, Square, Squares};

impl Chess {
    /// Puts the legal moves in `moves`, whether or not the game has ended.
    pub(crate) fn list_moves(&self, board: &Board, moves: &mut Moves) {
        self.list_moves_up_to(EVERY_RULE, board, moves);
    }

    /// The same, but it asks only the rules before this [stage](crate::roles::view).
    pub(crate) fn list_moves_up_to(&self, stage: usize, board: &Board, moves: &mut Moves) {
        self.on_its_grid(|| {
            if self.is_small {
                self.generate::<SMALL, false>(stage, board, moves);
            } else {
                self.list_large_moves(stage, board, moves);
            }
        });
    }

    /// It is apart, so that a small board does not pay for its larger stack frame.
    #[inline(never)]
    fn list_large_moves(&self, stage: usize, board: &Board, moves: &mut Moves) {
        self.generate::<LARGE, false>(stage, board, moves);
    }

    /// Lists the legal moves. With `COUNT_ONLY`, it lists only those that it must look at one by
    /// one, and returns how many others there are.
    #[inline(always)]
    pub(super) fn generate<const WORDS: usize, const COUNT_ONLY: bool>(
        &self,
        stage: usize,
        board: &Board,
        moves: &mut Moves,
    ) -> usize {
        moves.clear();
        let may_place = self.features.has_placements && stage > self.rules.placing_stage();
        let mut counted = 0;
        if !(may_place && self.is_neutral_due(board)) {
            counted += self.add_own_moves::<WORDS, COUNT_ONLY>(stage, board, moves);
        }
        if may_place {
            counted += self.add_neutrals::<WORDS, COUNT_ONLY>(board, moves);
        }
        if !COUNT_ONLY && !self.rules.checks.is_empty() {
            self.remove_checked_moves(board, moves);
        }
        for (own_stage, rule) in
            self.rules.staged_restrictions().take_while(|(own_stage, _)| *own_stage < stage)
        {
            self.ask_at(own_stage, rule, board, |view| rule.restrict(view, moves));
        }
        counted
    }

    /// Adds the moves and drops of the mover's pieces.
    #[inline(always)]
    fn add_own_moves<const WORDS: usize, const COUNT_ONLY: bool>(
        &self,
        stage: usize,
        board: &Board,
        moves: &mut Moves,
    ) -> usize {
        let bits = |squares: Squares| Bitboard::<WORDS>::from(squares);
        let (own, occupied) = (bits(board.side(board.turn)), bits(board.occupied()));
        let royal = self.pieces.royal(board, board.turn);

        // First the masks. Without a royal piece there is nothing to keep safe.
        let (mut checks, mut triggers) = (ChecksAndPins::<WORDS>::none(), Bitboard::NONE);
        if let Some(royal) = royal {
            if !bits(self.shelter_from(board, !board.turn)).contains(royal) {
                self.pieces.find_checks_and_pins(board, royal, &mut checks);
            }
            triggers = bits(self.effect_triggers(board));
            if self.features.tests_every_move {
                triggers = Bitboard::ALL;
            }
        }
        let test_to = checks.test_to | triggers;
        let immune = bits(self.immune(board));
        let untouchable = own | immune;

        let (mut counted, mut counted_by_shifts) = (0, 0);
        let mut add = |moves: &mut Moves, from, targets: Bitboard<WORDS>| {
            if COUNT_ONLY {
                counted += targets.len();
            } else {
                moves.add(from, targets);
            }
        };

        // Most pieces need only the check mask. The `slow` ones are left for the next loop.
        let mut slow =
            checks.pinned | checks.test_from | royal.map_or(Bitboard::NONE, Bitboard::from);
        slow |= own.only_if(!test_to.is_empty());
        for kind in &self.pieces.kinds[board.turn as usize] {
            let (tables, pieces) = (&*kind.tables, own & board.kind(kind.piece.letter()));
            slow |= pieces & kind.slow_squares;
            if COUNT_ONLY
                && WORDS == SMALL
                && let Some(shifts) = &tables.shifts
            {
                let (free, allowed) = (pieces & !slow, checks.check_mask & !untouchable);
                counted_by_shifts +=
                    shifts.count(free.resized(), occupied.resized(), allowed.resized());
                continue;
            }
            for from in pieces & !slow {
                let targets = tables.ordinary_targets(from, untouchable, occupied);
                add(moves, from, targets & checks.check_mask);
            }
        }

        // The royal piece, pinned pieces, promotions, and moves that the masks cannot judge.
        for from in slow & own {
            let Some(kind) = self.pieces.kind_on(board, from) else { continue };
            let targets = kind.tables.targets(from, own, immune, occupied);
            let (allowed, needs_legality_test) = if royal == Some(from) {
                if targets.is_empty() {
                    continue;
                } else if self.features.has_own_side_lines {
                    (Bitboard::NONE, Bitboard::ALL)
                } else {
                    let attacked = self.pieces.attacks_near_royal::<WORDS>(board, from);
                    (!attacked | self.shelter_from(board, !board.turn), triggers)
                }
            } else if checks.test_from.contains(from) {
                (Bitboard::NONE, Bitboard::ALL)
            } else {
                (checks.allowed(from), test_to)
            };
            let legal = targets & allowed & !needs_legality_test;
            let [may_promote, _] = kind.promoting::<WORDS>(from);
            add(moves, from, legal.without(may_promote));
            for to in (legal & may_promote) | (targets & needs_legality_test) {
                let royal_to_test = royal.filter(|_| needs_legality_test.contains(to));
                self.add_if_legal::<WORDS>(board, kind, Move::new(from, to), royal_to_test, moves);
            }
        }

        self.add_specials::<WORDS>(stage, board, royal, Bitboard::NONE, moves);
        if self.features.has_placements && stage > self.rules.placing_stage() {
            counted +=
                self.add_drops::<WORDS, COUNT_ONLY>(board, checks.check_mask, test_to, moves);
        }
        counted + counted_by_shifts
    }

    /// The squares on which a move would set off an effect.
    #[inline(always)]
    fn effect_triggers(&self, board: &Board) -> Squares {
        let effects = self.rules.effects.iter();
        effects.map(|rule| self.ask(rule, board, |view| rule.triggers(view))).collect()
    }

    /// Adds a move, or each promotion that it leads to. If `royal` is given, each must first pass
    /// the legality test.
    #[inline(always)]
    pub(super) fn add_if_legal<const WORDS: usize>(
        &self,
        board: &Board,
        kind: &Kind,
        offer: Move,
        royal: Option<Square>,
        moves: &mut Moves,
    ) {
        let [may, must] = kind.promoting::<WORDS>(offer.from).map(|ends| ends.contains(offer.to));
        let choices = if may { &kind.promotions[..] } else { &[] };
        for index in 0..choices.len() + usize::from(!must) {
            let promotion = choices.get(index).copied().or(offer.promotion.filter(|_| !may));
            let chosen = Move { promotion, ..offer };
            let is_legal = match royal {
                Some(royal) => self.is_safe::<WORDS>(board, royal, chosen),
                None => true,
            };
            if is_legal {
                moves.listed.push(chosen);
            }
        }
    }
}
