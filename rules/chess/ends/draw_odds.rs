use houserules::chess::prelude::*;

rule! {
    /// A game that would be drawn is won by Black, as in Armageddon.
    pub struct DrawOdds: TieBreak {
        /// Whether White wins it instead.
        for_white: bool = false,
    }
    id = "draw-odds";
    examples = ["7k/8/8/8/8/8/8/K4Q2 w => Qf7" => "player 2 wins"];
}

impl TieBreak for DrawOdds {
    fn winner(&self, _view: &View) -> Option<Colour> {
        Some(if self.for_white { Colour::White } else { Colour::Black })
    }
}

variant_option!(114, |variant| {
    let for_white = variant.is("materialCounting", "whitedrawodds");
    if variant.is("materialCounting", "blackdrawodds") || for_white {
        variant.add("draw-odds").set("for-white", for_white);
    }
});
