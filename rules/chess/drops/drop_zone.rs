use houserules::chess::prelude::*;

rule! {
    /// Instead of moving, a player may put a piece from their pocket on an empty square of their
    /// zone.
    ///
    /// At the terminal, type `N@f3`.
    pub struct DropZone: DropMove {
        /// White's zone.
        white: Squares = "*",
        /// Black's zone.
        black: Squares = "*",
        /// Whether a piece may be dropped in its promoted form too, as `+P@c3`.
        promoted: bool = false,
    }
    id = "drop-zone";
    examples = ["4k3/8/8/8/8/8/8/4K3[N] w => N@f3" => "4k3/8/8/8/8/5N2/8/4K3[]"];
}

impl DropMove for DropZone {
    fn squares(&self, view: &View, _letter: char) -> Squares {
        view.turn().pick(self.white, self.black)
    }

    fn drops_promoted(&self) -> bool {
        self.promoted
    }
}

variant_option!(50, |variant| {
    let keys = "<side>DropRegion|dropRegion<Side>";
    let [white, black] = variant.both(keys, |variant, keys, _| variant.region(keys, Squares::ALL));
    let promoted = variant.flag("dropPromoted", false);
    if variant.flag("pieceDrops", false) {
        variant.add("drop-zone").set("white", white).set("black", black).set("promoted", promoted);
    }
});
