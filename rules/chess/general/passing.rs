use houserules::chess::prelude::*;

rule! {
    /// A player who is not in check, and has a piece on the board, may pass.
    pub struct Passing: SpecialMove + Restriction {
        /// Whether White may.
        white: bool = true,
        /// Whether Black may.
        black: bool = true,
        /// Whether they may only when they have no other move.
        when_stuck: bool = false,
    }
    id = "passing";
    examples = ["pass" => "player 2 to move"];
}

impl SpecialMove for Passing {
    fn add(&self, view: &View, moves: &mut Vec<Move>) {
        if view.turn().pick(self.white, self.black) && !view.side(view.turn()).is_empty() {
            moves.push(Move::pass());
        }
    }

    fn gives_check(&self) -> bool {
        false
    }
}

impl Restriction for Passing {
    fn restrict(&self, view: &View, moves: &mut Moves) {
        let applies = self.when_stuck && view.turn().pick(self.white, self.black);
        if applies && moves.iter().any(|chosen| !chosen.is_pass()) {
            moves.retain(|chosen| !chosen.is_pass());
        }
    }

    fn reason(&self) -> String {
        "you may pass only if you have no other move".into()
    }
}

variant_option!(88, |variant| {
    let always = variant.both("pass|pass<Side>", |variant, keys, _| variant.flag(keys, false));
    let stuck = variant.both("passOnStalemate|passOnStalemate<Side>", |variant, keys, side| {
        variant.flag(keys, false) && !always[side as usize]
    });
    for (id, [white, black], when_stuck) in
        [("passing", always, false), ("passing as forced-pass", stuck, true)]
    {
        if white || black {
            variant.add(id).set("white", white).set("black", black).set("when-stuck", when_stuck);
        }
    }
    if variant.has("passing") {
        variant.add("two-passes");
    }
});
