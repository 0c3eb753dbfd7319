use houserules::chess::prelude::*;

rule! {
    /// A piece that has just made a long first step may be captured on a square that it passed over.
    /// The captor is not promoted by that move.
    pub struct AnyEnPassant: SpecialMove {
        /// The pieces that can be captured so, after any step of two or more squares in a line.
        victims: Letters = "P",
        /// White's pieces that capture so.
        white: Letters = "P",
        /// Black's.
        black: Letters = "P",
        /// The squares on which White may capture so.
        white_squares: Squares = "*",
        /// Those on which Black may.
        black_squares: Squares = "*",
    }
    id = "any-en-passant";
    fills = "en-passant";
    assuming = ["any-en-passant.white-squares=d6"];
    examples = ["4k3/3p4/8/4P3/8/8/8/4K3 b => d5,exd6" => "4k3/8/3P4/8/8/8/8/4K3"];
}

/// The squares between two that are in a straight or diagonal line.
fn passed(from: Square, to: Square) -> Squares {
    let (files, ranks) = (to.file() as i8 - from.file() as i8, to.rank() as i8 - from.rank() as i8);
    let is_in_line = files == 0 || ranks == 0 || files.abs() == ranks.abs();
    let steps = (1..from.distance(to) as i8).filter(|_| is_in_line);
    steps.filter_map(|steps| from.step((steps * files.signum(), steps * ranks.signum()))).collect()
}

impl SpecialMove for AnyEnPassant {
    fn add(&self, view: &View, moves: &mut Vec<Move>) {
        let (side, Some((from, victim))) = (view.turn(), view.last_move()) else { return };
        if from.distance(victim) < 2
            || !(view.kinds(self.victims) & view.side(!side)).contains(victim)
        {
            return;
        }
        let squares = passed(from, victim)
            & side.pick(self.white_squares, self.black_squares)
            & view.vacant();
        for captor in view.kinds(side.pick(self.white, self.black)) & view.side(side) {
            for to in view.attacks(captor) & squares {
                // A piece that could simply move there does just that.
                if !view.moves().iter().any(|other| (other.from, other.to) == (captor, to)) {
                    moves.push(Move::new(captor, to).taking(victim));
                }
            }
        }
    }

    fn gives_check(&self) -> bool {
        false
    }

    fn moves_pawns_freely(&self) -> bool {
        false
    }

    fn leads_to_promotion(&self) -> bool {
        false
    }

    fn memory(&self) -> Option<Memory> {
        Some(Memory::LastMove)
    }
}

variant_option!(4, |variant| {
    let keys = "pawnTypes|enPassantTypes|enPassantTypes<Side>";
    let named = variant.both(keys, |variant, keys, _| variant.piece_set(keys, &["pawn"]));
    let [white, black] =
        named.map(|it| Letters::from_iter(it.iter().chain(variant.letters(&["pawn"]).iter())));
    let [white_squares, black_squares] = variant
        .both("enPassantRegion|enPassantRegion<Side>", |variant, keys, _| {
            variant.region(keys, Squares::ALL)
        });
    let victims: Letters =
        variant.pieces.iter().filter(|it| it.betza.contains('i')).map(|it| it.letter).collect();
    let has_steps = variant.flag("doubleStep", true) && !victims.is_empty();
    let is_usual = [victims, white, black].iter().all(|it| it.to_string() == "P")
        && variant.piece("pawn").is_some_and(|pawn| pawn.letter == 'P' && pawn.name == "pawn")
        && (white_squares & black_squares) == Squares::ALL
        && variant
            .key("doubleStepRank|doubleStepRankMin|doubleStepRegionWhite|doubleStepRegionBlack")
            .is_none()
        && variant.key("tripleStepRegionWhite|tripleStepRegionBlack").is_none()
        && variant.ranks == 8
        && variant.promotion_zones() == [Squares::rank(7), Squares::rank(0)];
    if has_steps && is_usual {
        variant.add("en-passant");
    } else if has_steps
        && !(white_squares | black_squares).is_empty()
        && !(white.is_empty() && black.is_empty())
    {
        variant
            .add("any-en-passant")
            .set("victims", victims)
            .set("white", white)
            .set("black", black);
        variant.set("white-squares", white_squares).set("black-squares", black_squares);
    }
});

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case::not_on_other_squares("4k3/5p2/8/4P3/8/8/8/4K3 b => f5,e5f6", "ILLEGAL_MOVE")]
    fn plays(#[case] given: &str, #[case] expected: &str) {
        houserules::assert_case::<super::AnyEnPassant>(given, expected);
    }
}
