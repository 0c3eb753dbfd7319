use houserules::chess::prelude::*;

rule! {
    /// The cannon of janggi neither hops over another cannon nor captures one. It also hops along the
    /// diagonals of a palace.
    ///
    /// This rule gives it its captures, so its own code is `mpR`.
    pub struct JanggiCannon: SpecialMove + Restriction + Check {
        /// The cannons' letters.
        cannons: Letters = "C",
        /// The king's letter, or `-`.
        king: Letters = "K",
        /// The squares that the diagonals join.
        diagonals: Squares = "d1 f1 e2 d3 f3 d8 f8 e9 d10 f10",
    }
    id = "cannon-screens";
    within = "janggi";
    examples = ["5k3/9/9/9/1r7/9/1P7/1C7/9/3K5 w => b3b6" => "5k3/9/9/9/1C7/9/1P7/9/9/3K5"];
}

impl JanggiCannon {
    /// The squares that a cannon on `from` reaches over a screen, up to the next piece.
    fn reach(&self, board: &Board, from: Square, step: (i8, i8)) -> Squares {
        let line = std::iter::successors(from.step(step), |square| square.step(step));
        let mut line = line.take_while(|&square| board.shape().squares().contains(square));
        let screen = line.find(|&square| board.has_piece(square));
        let mut reach = Squares::NONE;
        if screen.is_some_and(|screen| !board.kinds(self.cannons).contains(screen)) {
            line.inspect(|&square| reach |= square).find(|&square| board.has_piece(square));
        }
        reach
    }

    fn straight(&self, board: &Board, from: Square) -> Squares {
        [(1, 0), (-1, 0), (0, 1), (0, -1)]
            .into_iter()
            .map(|step| self.reach(board, from, step))
            .collect()
    }

    fn diagonal(&self, board: &Board, from: Square) -> Squares {
        let steps = [(1, 1), (-1, 1), (1, -1), (-1, -1)]
            .into_iter()
            .filter(|_| self.diagonals.contains(from));
        steps.map(|step| self.reach(board, from, step)).collect::<Squares>() & self.diagonals
    }
}

impl SpecialMove for JanggiCannon {
    fn add(&self, view: &View, moves: &mut Vec<Move>) {
        let cannons = view.kinds(self.cannons);
        let victims = view.side(!view.turn()) & !cannons;
        for from in cannons & view.side(view.turn()) {
            let targets = self.straight(view, from) & victims
                | self.diagonal(view, from) & (victims | view.vacant());
            moves.extend(targets.map(|to| Move::new(from, to)));
        }
    }

    fn gives_check(&self) -> bool {
        false
    }
}

impl Restriction for JanggiCannon {
    fn restrict(&self, view: &View, moves: &mut Moves) {
        for from in view.kinds(self.cannons) & view.side(view.turn()) {
            let reach = self.straight(view, from) | self.diagonal(view, from);
            moves.retain(|chosen| {
                !chosen.moves_a_piece() || chosen.from != from || reach.contains(chosen.to)
            });
        }
    }

    fn reason(&self) -> String {
        "a cannon cannot hop over another".into()
    }
}

impl Check for JanggiCannon {
    fn is_in_check(&self, view: &View, side: Colour) -> bool {
        let enemies = view.kinds(self.cannons) & view.side(!side);
        let mut kings = view.kinds(self.king) & view.side(side);
        kings.any(|king| (self.straight(view, king) | self.diagonal(view, king)).meets(enemies))
    }

    fn warning(&self) -> String {
        "the king would be attacked by a cannon".into()
    }
}

variant_option!(6, |variant| {
    let (cannons, king) = (variant.letters(&["janggiCannon"]), variant.letters(&["king"]));
    if cannons.is_empty() {
        return;
    } else if variant.flag("extinctionPseudoRoyal", false) || variant.flag("flagPieceSafe", false) {
        variant.refuse("janggiCannon", "with extinctionPseudoRoyal or flagPieceSafe");
    }
    for piece in variant.pieces.iter_mut().filter(|piece| cannons.contains(piece.letter)) {
        piece.betza = "mpR".into();
    }
    let diagonals = variant.region("diagonalLines", Squares::NONE);
    variant
        .add("cannon-screens")
        .set("cannons", cannons)
        .set("king", king)
        .set("diagonals", diagonals);
});

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::not_over_a_cannon("5k3/9/9/9/9/9/1C7/1C7/9/3K5 w => b3b6", "ILLEGAL_MOVE")]
    #[case::nor_onto_one("5k3/9/9/9/1c7/9/1P7/1C7/9/3K5 w => b3b6", "ILLEGAL_MOVE")]
    fn plays(#[case] given: &str, #[case] expected: &str) {
        houserules::assert_case::<super::JanggiCannon>(given, expected);
    }
}
