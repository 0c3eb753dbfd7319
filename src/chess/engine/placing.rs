//! Moves that put a piece on an empty square: drops from a pocket, and neutral pieces.

use crate::roles::bitboard::Bitboard;
use crate::roles::moves::Extra;
use crate::{Board, Chess, Move, Moves, Piece, Square, Squares};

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

    /// The mover's pieces that some rule may drop, each in the form in which it lands.
    #[inline]
    pub(crate) fn droppable(&self, board: &Board) -> impl Iterator<Item = Piece> {
        let held = move || board.pockets.kinds(board.turn);
        let forms = held().take_while(|_| self.features.drops_promoted);
        held().chain(forms.filter_map(|piece| self.pieces.form(piece)))
    }

    /// The drop that lands `piece` on `square`.
    #[inline]
    pub(crate) fn drop_of(&self, piece: Piece, square: Square) -> Move {
        match self.pieces.base(piece).filter(|_| self.features.drops_promoted) {
            Some(base) => {
                Move { promotion: Some(piece), ..Move::placing(Extra::Drop(base), square) }
            }
            None => Move::placing(Extra::Drop(piece), square),
        }
    }

    /// Each drop rule's id, and where it lets the mover drop `piece`.
    #[inline]
    pub(crate) fn drop_squares(
        &self,
        board: &Board,
        piece: Piece,
    ) -> impl Iterator<Item = (&'static str, Squares)> {
        let region = self.pieces.kind(piece).map_or(Squares::NONE, |kind| kind.region);
        let open = self
            .barred_squares(board, piece)
            .fold(board.vacant() & region, |open, (_, barred)| open & !barred);
        self.rules.drops.iter().map(move |rule| {
            let stage = self.rules.placing_stage();
            let squares =
                self.ask_at(stage, rule, board, |view| rule.squares(view, piece.letter()));
            (rule.id, squares & open)
        })
    }

    /// Each drop rule's id, and where it lets no rule drop `piece`.
    #[inline]
    pub(crate) fn barred_squares(
        &self,
        board: &Board,
        piece: Piece,
    ) -> impl Iterator<Item = (&'static str, Squares)> {
        self.rules.drops.iter().map(move |rule| {
            let stage = self.rules.placing_stage();
            (rule.id, self.ask_at(stage, rule, board, |view| rule.bars(view, piece.letter())))
        })
    }

    /// Adds the drops. A drop must land on the `check_mask`, unless it lands on `test_to`, where it
    /// gets the legality test. With `COUNT_ONLY`, those that need no test are counted and not
    /// listed.
    #[inline(always)]
    pub(super) fn add_drops<const WORDS: usize, const COUNT_ONLY: bool>(
        &self,
        board: &Board,
        check_mask: Bitboard<WORDS>,
        test_to: Bitboard<WORDS>,
        moves: &mut Moves,
    ) -> usize {
        let mut counted = 0;
        for piece in self.droppable(board) {
            let all =
                self.drop_squares(board, piece).fold(Bitboard::NONE, |all, (_, more)| all | more);
            let needs_legality_test = if self.pieces.is_royal(piece) { all } else { all & test_to };
            let legal = all & check_mask & !needs_legality_test;
            counted += self.add_placed::<WORDS, COUNT_ONLY>(
                board,
                self.drop_of(piece, Square::A1),
                legal,
                needs_legality_test,
                moves,
            );
        }
        counted
    }

    /// The same for a neutral piece. Lifting one may expose the royal piece, so if there is one,
    /// every square is tested.
    #[inline(always)]
    pub(super) fn add_neutrals<const WORDS: usize, const COUNT_ONLY: bool>(
        &self,
        board: &Board,
        moves: &mut Moves,
    ) -> usize {
        let all = Bitboard::from(self.neutral_squares(board));
        let needs_legality_test = all.only_if(self.pieces.royal(board, board.turn).is_some());
        self.add_placed::<WORDS, COUNT_ONLY>(
            board,
            Move::placing(Extra::Neutral, Square::A1),
            all & !needs_legality_test,
            needs_legality_test,
            moves,
        )
    }

    /// Adds the move `model`, but on each of these squares.
    #[inline(always)]
    fn add_placed<const WORDS: usize, const COUNT_ONLY: bool>(
        &self,
        board: &Board,
        model: Move,
        legal: Bitboard<WORDS>,
        needs_legality_test: Bitboard<WORDS>,
        moves: &mut Moves,
    ) -> usize {
        let placing = |square| Move { from: square, to: square, taken: square, ..model };
        for chosen in
            needs_legality_test.map(placing).filter(|&chosen| self.is_safe_by_making(board, chosen))
        {
            moves.listed.push(chosen);
        }
        if COUNT_ONLY {
            return legal.len();
        }
        moves.listed.extend(legal.map(placing));
        0
    }
}
