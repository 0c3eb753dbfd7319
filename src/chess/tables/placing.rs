//! Moves that put a piece on an empty square: drops from a pocket, and neutral pieces.

use crate::roles::moves::Extra;
use crate::{Board, Chess, Move, Moves, Piece, Squares};

impl Chess {
    /// Whether the mover may do nothing but place a neutral piece.
    #[inline]
    pub(crate) fn is_neutral_due(&self, board: &Board) -> bool {
        let stage = self.rules.placing_stage();
        self.rules
            .neutral
            .as_ref()
            .is_some_and(|rule| self.ask_at(stage, rule, board, |v| rule.is_due(v)))
    }

    #[inline]
    pub(crate) fn neutral_squares(&self, board: &Board) -> Squares {
        let Some(rule) = &self.rules.neutral else { return Squares::NONE };
        self.ask_at(self.rules.placing_stage(), rule, board, |view| rule.squares(view))
            & board.vacant()
    }

    /// The neutral pieces that `chosen` takes off the board.
    pub(crate) fn lifted(&self, board: &Board, chosen: Move) -> Squares {
        let rule = self.rules.neutral.as_ref().filter(|_| chosen.extra == Extra::Neutral);
        let stage = self.rules.placing_stage();
        rule.map_or(Squares::NONE, |rule| self.ask_at(stage, rule, board, |view| rule.lifted(view)))
    }

    /// Each rule for drops, and where it lets the mover drop `piece`.
    #[inline]
    pub(crate) fn drop_squares(
        &self,
        board: &Board,
        piece: Piece,
    ) -> impl Iterator<Item = (&'static str, Squares)> {
        self.rules.drops.iter().map(move |rule| {
            let stage = self.rules.placing_stage();
            let squares =
                self.ask_at(stage, rule, board, |view| rule.squares(view, piece.letter()));
            (rule.id, squares & board.vacant())
        })
    }

    /// Adds the drops. One must land on the `answers` to any check, and is tried if it lands on a
    /// `doubtful` square. With `COUNTS`, the others are not listed, and their number is returned.
    #[inline(always)]
    pub(crate) fn add_drops<const COUNTS: bool>(
        &self,
        board: &Board,
        answers: Squares,
        doubtful: Squares,
        moves: &mut Moves,
    ) -> usize {
        let mut counted = 0;
        for piece in board.pockets.kinds(board.turn) {
            let all: Squares =
                self.drop_squares(board, piece).map(|(_, squares)| squares).collect();
            let unsure = if self.pieces.is_royal(piece) { all } else { all & doubtful };
            let sure = all & answers & !unsure;
            counted += self.add_placed::<COUNTS>(board, Extra::Drop(piece), sure, unsure, moves);
        }
        counted
    }

    /// The same for a neutral piece. Each place is tried if there is a royal piece, since lifting
    /// one may expose that.
    #[inline(always)]
    pub(crate) fn add_neutrals<const COUNTS: bool>(
        &self,
        board: &Board,
        moves: &mut Moves,
    ) -> usize {
        let all = self.neutral_squares(board);
        let unsure = all.only_if(self.pieces.royal(board, board.turn).is_some());
        self.add_placed::<COUNTS>(board, Extra::Neutral, all & !unsure, unsure, moves)
    }

    #[inline(always)]
    fn add_placed<const COUNTS: bool>(
        &self,
        board: &Board,
        extra: Extra,
        sure: Squares,
        unsure: Squares,
        moves: &mut Moves,
    ) -> usize {
        let placing = |square| Move::placing(extra, square);
        for chosen in unsure.map(placing).filter(|&chosen| self.is_safe_when_made(board, chosen)) {
            moves.others.push(chosen);
        }
        if COUNTS {
            return sure.len();
        }
        moves.others.extend(sure.map(placing));
        0
    }
}
