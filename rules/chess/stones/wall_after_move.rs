use houserules::chess::prelude::*;

rule! {
    /// After moving a piece, a player must put a wall on an empty square, where it stays.
    ///
    /// At the terminal, type `@e5`.
    pub struct WallAfterMove: Neutral + ExtraTurn {
        /// Where White may put one.
        white: Squares = "*",
        /// Where Black may.
        black: Squares = "*",
        /// Whether it must go where that piece could move next, like an arrow that it shoots.
        arrow: bool = false,
    }
    id = "wall-after-move";
    fills = "wall";
    within = "isolation";
    examples = ["c1c2,@a1" => "3p2/6/6/6/6/6/2P3/*5"];
}

impl ExtraTurn for WallAfterMove {
    fn moves_again(&self, made: &Made) -> bool {
        made.before.moves_made() == 0
    }
}

impl Neutral for WallAfterMove {
    fn glyph(&self) -> char {
        '■'
    }

    fn is_due(&self, view: &View) -> bool {
        view.moves_made() == 1
    }

    fn squares(&self, view: &View) -> Squares {
        let region = view.turn().pick(self.white, self.black);
        match view.last_move() {
            _ if !self.is_due(view) => Squares::NONE,
            Some((_, archer)) if self.arrow => {
                let moves = view.moves();
                region
                    & moves
                        .iter()
                        .filter(|it| it.from == archer)
                        .map(|it| it.to)
                        .collect::<Squares>()
            }
            _ => region,
        }
    }
}

variant_option!(69, |variant| {
    let keys = "wallingRegion|wallingRegion<Side>";
    let [white, black] = variant.both(keys, |variant, keys, _| variant.region(keys, Squares::ALL));
    let is_anywhere = (white & black) & variant.board() == variant.board();
    let [arrow, fixed, duck, past] =
        ["arrow", "static", "duck", "past"].map(|word| variant.is("wallingRule", word));
    let is_instead = variant.flag("wallOrMove", false);
    if (arrow || fixed || duck || past)
        && ["royalty", "check", "drop", "effect"].iter().any(|role| variant.has(role))
    {
        variant.refuse("wallingRule", "with checks, drops or blasts");
    } else if is_instead {
        variant.refuse("wallOrMove", "by any rule yet");
    } else if arrow || fixed {
        variant.add("wall-after-move").set("white", white).set("black", black).set("arrow", arrow);
    } else if (duck || past) && !is_anywhere {
        variant.refuse("wallingRule", "with a wallingRegion");
    } else if duck || past {
        variant.add(if duck { "duck" } else { "trail" });
    }
});
