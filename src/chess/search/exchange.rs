//! Static exchange evaluation: what a move gains if both sides go on capturing on its square, each
//! with its cheapest piece, for as long as that pays.

use super::context::Search;
use crate::roles::bitboard::{Bitboard, LARGE, SMALL};
use crate::{Board, Colour, Move, Piece, Square};

/// No exchange is worth a royal piece.
const ROYAL: i32 = 100_000;

impl Search<'_> {
    /// What a move takes, with what a promotion adds.
    #[inline(always)]
    pub(super) fn gain(&self, board: &Board, chosen: Move) -> i32 {
        let worths = &self.known.worths;
        if !self.chess.rules.effects.is_empty() {
            return self.gain_by_making(board, chosen);
        }
        let promotion =
            chosen.promotion.map(|it| worths.of(Some(it)) - worths.of(board.get(chosen.from)));
        worths.of(board.victim(chosen)) + promotion.unwrap_or(0)
    }

    /// An effect may take more than the victim, from either side.
    fn gain_by_making(&self, board: &Board, chosen: Move) -> i32 {
        let (chess, after) = (self.chess, self.chess.after_move(board, chosen));
        let lost = |side: Colour| {
            let gone = board.side(side) & !after.side(side);
            let come = after.side(side) & !board.side(side);
            let worth = |piece: Option<Piece>| match piece {
                Some(piece) if chess.pieces.is_royal(piece) => 2000,
                _ => self.known.worths.of(piece),
            };
            gone.map(|it| worth(board.get(it))).sum::<i32>()
                - come.map(|it| worth(after.get(it))).sum::<i32>()
        };
        lost(!board.turn) - lost(board.turn)
    }

    /// Whether the exchange that a move begins gains at least `wanted`. Where captures are forced,
    /// or a turn goes on, that cannot be told, and so it is said to.
    #[inline(always)]
    pub(super) fn gains(&self, board: &Board, chosen: Move, wanted: i32) -> bool {
        let rules = &self.chess.rules;
        if self.known.habits.forces_captures {
            true
        } else if !rules.effects.is_empty() || !rules.turns.is_empty() {
            board.victim(chosen).is_none()
                || !rules.turns.is_empty()
                || self.gain(board, chosen) >= wanted
        } else if self.chess.is_small {
            self.exchange_gains::<SMALL>(board, chosen, wanted)
        } else {
            self.exchange_gains::<LARGE>(board, chosen, wanted)
        }
    }

    fn exchange_gains<const WORDS: usize>(&self, board: &Board, chosen: Move, wanted: i32) -> bool {
        let mut balance = self.gain(board, chosen) - wanted;
        let mover = chosen.promotion.or(chosen.dropped()).or(board.get(chosen.from));
        let (mut at_stake, mut side) = (self.known.worths.of(mover), board.turn);
        let mut occupied =
            Bitboard::<WORDS>::from(board.occupied()).without(chosen.from) | chosen.to;
        // The `balance` is that of `side`, which has just captured. It can stop, and so can the other.
        while balance >= 0 {
            if balance >= at_stake {
                return side == board.turn;
            }
            let Some((from, worth)) = self.cheapest_attacker(board, chosen.to, !side, occupied)
            else {
                return side == board.turn;
            };
            (balance, at_stake, side) = (at_stake - balance - 1, worth, !side);
            occupied = occupied.without(from);
        }
        side != board.turn
    }

    /// Its square, and its worth.
    #[inline(always)]
    fn cheapest_attacker<const WORDS: usize>(
        &self,
        board: &Board,
        square: Square,
        by: Colour,
        occupied: Bitboard<WORDS>,
    ) -> Option<(Square, i32)> {
        let (pieces, worths) = (&self.chess.pieces, &self.known.worths);
        let own = occupied & board.side(by);
        worths.cheapest_first[by as usize].iter().find_map(|&index| {
            let kind = &pieces.kinds[by as usize][index];
            let from = kind.first_attacker(board, square, own, occupied)?;
            Some((
                from,
                if pieces.is_royal(kind.piece) { ROYAL } else { worths.of(Some(kind.piece)) },
            ))
        })
    }

    /// Whether a rule ends the game after this move. No move that does is pruned as a poor capture.
    #[inline(always)]
    pub(super) fn ends_the_game(&self, board: &Board, chosen: Move) -> bool {
        !self.chess.rules.endings.is_empty() && {
            let mut after = board.copy();
            self.chess.make_move(board, &mut after, chosen);
            self.chess.ending(&after).is_some()
        }
    }
}
