use houserules::chess::prelude::*;

rule! {
    /// A piece may not be dropped on certain squares.
    pub struct NoDrops: DropMove {
        /// The piece's letter.
        piece: char = 'N',
        /// The squares on which White's may not be dropped.
        white: Squares = "*7 *8",
        /// Those on which Black's may not.
        black: Squares = "*1 *2",
    }
    id = "no-drops";
    within = "crazyhouse";
    examples = ["4k3/8/8/8/8/8/8/4K3[N] w => N@a7" => "ILLEGAL_MOVE"];
}

impl DropMove for NoDrops {
    fn squares(&self, _view: &View, _letter: char) -> Squares {
        Squares::NONE
    }

    fn bars(&self, view: &View, letter: char) -> Squares {
        let is_barred = letter.eq_ignore_ascii_case(&self.piece);
        if is_barred { view.turn().pick(self.white, self.black) } else { Squares::NONE }
    }
}

variant_option!(51, |variant| {
    let (on_the_first, in_the_zone) =
        (variant.flag("firstRankPawnDrops", false), variant.flag("promotionZonePawnDrops", false));
    let (rooks_at_home, avoids_dead_ends) =
        (variant.flag("sittuyinRookDrop", false), variant.flag("immobilityIllegal", false));
    let (zones, has_drops) = (variant.promotion_zones(), variant.has("drop-zone"));
    for piece in variant.pieces.clone().iter().filter(|_| has_drops) {
        let [white, black] = Colour::BOTH.map(|side| {
            let (home, is_pawn) = (variant.seen_by(side, Squares::rank(0)), piece.kind == "pawn");
            let dead_ends = avoids_dead_ends.then(|| variant.dead_ends(piece, side));
            let barred = [
                (is_pawn && !on_the_first).then_some(home),
                (is_pawn && !in_the_zone).then_some(zones[side as usize]),
                (piece.kind == "rook" && rooks_at_home).then_some(!home),
                dead_ends,
            ];
            barred.into_iter().flatten().collect::<Squares>()
        });
        if !(white | black).is_empty() {
            variant
                .add(&piece.copy_of("no-drops"))
                .set("piece", piece.letter)
                .set("white", white)
                .set("black", black);
        }
    }
});
