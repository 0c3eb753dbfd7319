use houserules::chess::prelude::*;

rule! {
    /// A side's bishops must be dropped so that each colour of square has as many, and its other
    /// drops must leave them room for that.
    pub struct BalancedBishops: DropMove {
        /// The bishop's letter.
        bishop: char = 'B',
        /// The squares on which White drops.
        white: Squares = "*",
        /// Those on which Black does.
        black: Squares = "*",
    }
    id = "balanced-bishops";
    within = "crazyhouse";
    examples = ["4k3/8/8/8/8/8/8/B3K3[B] w => B@c1" => "ILLEGAL_MOVE"];
}

impl DropMove for BalancedBishops {
    fn squares(&self, _view: &View, _letter: char) -> Squares {
        Squares::NONE
    }

    fn bars(&self, view: &View, letter: char) -> Squares {
        let (side, is_bishop) =
            (view.turn(), |letter: char| letter.eq_ignore_ascii_case(&self.bishop));
        let placed = view.pieces(side, self.bishop);
        let all =
            placed.len() + view.pocket(side).filter(|piece| is_bishop(piece.letter())).count();
        let room = placed | (side.pick(self.white, self.black) & view.vacant());
        let is_full = |&shade: &Squares| match is_bishop(letter) {
            true => (placed & shade).len() >= all.div_ceil(2),
            false => (room & shade).len() <= all / 2 || (room & !shade).len() < all / 2,
        };
        [Squares::DARK, !Squares::DARK].into_iter().filter(is_full).collect()
    }
}

variant_option!(53, |variant| {
    let keys = "<side>DropRegion|dropRegion<Side>";
    let [white, black] = variant.both(keys, |variant, keys, _| variant.region(keys, Squares::ALL));
    if let (true, Some(bishop)) =
        (variant.flag("dropOppositeColoredBishop", false), variant.piece("bishop"))
    {
        variant
            .add("balanced-bishops")
            .set("bishop", bishop.letter)
            .set("white", white)
            .set("black", black);
    }
});
