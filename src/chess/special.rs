//! Moves that rules offer: which of them stand, and what they threaten.

use super::{Board, Chess, Colour, Move, Moves, Square, Squares, View};

impl Chess {
    /// Adds what the first `stage` special rules offer, less any move that exposes `royal`.
    #[inline(always)]
    pub(super) fn add_specials(
        &self,
        stage: usize,
        board: &Board,
        royal: Option<Square>,
        moves: &mut Moves,
    ) {
        for (index, rule) in self.specials.iter().enumerate().take(stage) {
            let known = moves.others.len();
            rule.add(&View { chess: self, board, stage: index }, &mut moves.others);
            // Each offer is taken out, and comes back at the end of the list if it is legal.
            for _ in known..moves.others.len() {
                let offer = Move { special: index as u8 + 1, ..moves.others.remove(known) };
                if let Some(kind) = self.kind_on(board, offer.from)
                    && !offer.struck().meets(self.royals(board))
                {
                    self.add_if_safe(board, kind, offer, royal, moves);
                }
            }
        }
    }

    /// The squares of the pieces of `by` that could capture on `square` with a special move, if it
    /// were their turn.
    pub(super) fn special_attackers(&self, board: &Board, square: Square, by: Colour) -> Squares {
        // A rule that is asked this may itself ask about check. It is told of the lines alone.
        if board.is_supposed {
            return Squares::NONE;
        }
        let (board, mut offers) = (&Board { turn: by, is_supposed: true, ..*board }, Vec::new());
        for (index, rule) in self.specials.iter().enumerate() {
            if rule.gives_check() {
                rule.add(&View { chess: self, board, stage: index }, &mut offers);
            }
        }
        let captures = offers.iter().filter(|offer| offer.struck().contains(square));
        captures.map(|offer| offer.from).collect::<Squares>() & board.occupied()
    }
}
