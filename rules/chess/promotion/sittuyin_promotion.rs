use houserules::chess::prelude::*;

rule! {
    /// As a move of its own, a pawn on one of the promotion squares becomes a general where it
    /// stands, or one diagonal step away. A side's last pawn may do so anywhere.
    ///
    /// The new general may not attack a piece, nor uncover a check.
    pub struct SittuyinPromotion: SpecialMove {
        /// The general's letter.
        general: char = 'F',
        /// White's promotion squares.
        white: Squares = "a8 b7 c6 d5 e5 f6 g7 h8",
        /// Black's promotion squares.
        black: Squares = "a1 b2 c3 d4 e4 f3 g2 h1",
    }
    id = "sittuyin-promotion";
    within = "sittuyin";
    examples = ["k7/8/8/3P4/8/P7/8/7K w => d5e6f" => "k7/8/4F3/8/8/P7/8/7K[]"];
}

fn diagonal_neighbours(square: Square) -> Squares {
    directions(1, 1).filter_map(|step| square.step(step)).collect()
}

impl SpecialMove for SittuyinPromotion {
    fn add(&self, view: &View, moves: &mut Vec<Move>) {
        let (side, pawns) = (view.turn(), view.pieces(view.turn(), 'P'));
        let zone = if pawns.len() == 1 { Squares::ALL } else { side.pick(self.white, self.black) };
        for from in pawns & zone {
            for to in (diagonal_neighbours(from) & view.vacant()) | from {
                let mut chosen = Move::new(from, to);
                chosen.promotion = Piece::new(side, self.general);
                if !diagonal_neighbours(to).meets(view.side(!side)) && !view.gives_check(chosen) {
                    moves.push(chosen);
                }
            }
        }
    }

    fn gives_check(&self) -> bool {
        false
    }
}

variant_option!(30, |variant| {
    if variant.flag("sittuyinPromotion", false) {
        let choices = variant
            .both("promotionPieceTypes|promotionPieceTypes<Side>", |variant, keys, _| {
                variant.kinds(keys, &[])
            });
        let has_pawns = variant.piece("pawn").is_some_and(|pawn| pawn.letter == 'P');
        let Some(general) = variant.piece("fers").filter(|_| has_pawns && choices == [["fers"]; 2])
        else {
            return variant.refuse("sittuyinPromotion", "unless a pawn `p` becomes a fers");
        };
        let [white, black] = variant.promotion_zones();
        variant
            .add("sittuyin-promotion")
            .set("general", general.letter)
            .set("white", white)
            .set("black", black);
    }
});

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::in_place("k7/8/8/3P4/8/P7/8/7K w => d5d5f", "k7/8/8/3F4/8/P7/8/7K[]")]
    #[case::not_beside_an_enemy("k7/3n4/8/3P4/8/P7/8/7K w => d5e6f", "ILLEGAL_MOVE")]
    fn plays(#[case] given: &str, #[case] expected: &str) {
        houserules::assert_case::<super::SittuyinPromotion>(given, expected);
    }
}
