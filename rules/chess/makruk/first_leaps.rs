use houserules::chess::prelude::*;

rule! {
    /// With its first move, the king may leap like a knight to the second rank, and the met may step
    /// two squares forwards. Neither may capture so.
    ///
    /// The king may not leap out of check, nor once an enemy rook has moved to its file or rank.
    pub struct FirstLeaps: SpecialMove + Effect {
        /// The met's letter.
        met: char = 'M',
    }
    id = "first-leaps";
    within = "cambodian";
    examples = ["d1b2" => "rnsmksnr/8/pppppppp/8/8/PPPPPPPP/1K6/RNS1MSNR"];
}

impl SpecialMove for FirstLeaps {
    fn add(&self, view: &View, moves: &mut Vec<Move>) {
        let forwards = view.turn().pick(1, -1);
        for from in self.first_movers(view, view.turn()) & view.unmoved() {
            let steps = match view.kind('K').contains(from) {
                true if view.is_check() => &[][..],
                true => &[(-2, forwards), (2, forwards)],
                false => &[(0, 2 * forwards)],
            };
            let targets =
                steps.iter().filter_map(|&step| from.step(step)).filter(|&to| !view.has_piece(to));
            moves.extend(targets.map(|to| Move::new(from, to)));
        }
    }

    fn gives_check(&self) -> bool {
        false
    }

    fn memory(&self) -> Option<Memory> {
        Some(Memory::Unmoved)
    }

    fn castlers(&self, _board: &Board, _side: Colour) -> (Squares, Squares) {
        (Squares::NONE, Squares::NONE)
    }

    fn first_movers(&self, board: &Board, side: Colour) -> Squares {
        (board.pieces(side, 'K') | board.pieces(side, self.met)) & board.shape().rank(side, 0)
    }
}

impl Effect for FirstLeaps {
    fn triggers(&self, before: &Board) -> Squares {
        let kings = before.pieces(!before.turn(), 'K') & before.unmoved();
        kings.map(|king| Squares::file(king.file()) | Squares::rank(king.rank())).collect()
    }

    fn apply(&self, board: &mut Board, made: Move, _captured: Option<Piece>) {
        if board.kind('R').contains(made.to) {
            // A piece that is put down again counts as having moved.
            for king in board.pieces(!board.turn(), 'K') {
                board.set(king, board.get(king));
            }
        }
    }
}

variant_option!(68, |variant| {
    if variant.flag("gating", false) & variant.flag("cambodianMoves", false) {
        let met = variant.piece("fers").map_or('M', |piece| piece.letter);
        if !variant.has("royal-king") || !variant.has("rook") {
            variant.refuse("cambodianMoves", "unless the king is k and the rook r");
        }
        variant.add("first-leaps").set("met", met);
    }
});

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::not_once_a_rook_has_aimed_at_it("a3a4,a8a7,a4a5,a7d7,d1b2", "ILLEGAL_MOVE")]
    fn plays(#[case] given: &str, #[case] expected: &str) {
        houserules::assert_case::<super::FirstLeaps>(given, expected);
    }
}
