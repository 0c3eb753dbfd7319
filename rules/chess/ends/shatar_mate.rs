use houserules::chess::prelude::*;

rule! {
    /// A mate wins only if the run of checks that it ends has one by a rook, a knight or the bers.
    /// Otherwise it is a draw. A player who mates with knights alone loses.
    pub struct ShatarMate: Remember + Impasse {
        /// The pieces whose check makes a mate count.
        strong: Letters = "JNR",
        /// Those that may not give the mate itself.
        knights: Letters = "N",
    }
    id = "shatar-mate";
    within = "shatar";
    examples = ["6bk/7p/8/8/8/8/8/K1B5 w => Bb2" => "draw"];
}

fn checkers(view: &View) -> Squares {
    let is_royal = |&square: &Square| view.get(square).is_some_and(|piece| view.is_royal(piece));
    let kings: Squares = view.side(view.turn()).filter(is_royal).collect();
    view.side(!view.turn()).filter(|&from| view.attacks(from).meets(kings)).collect()
}

/// A side remembers whether its present run of checks has had a strong one.
impl Remember for ShatarMate {
    fn size(&self) -> u16 {
        2
    }

    fn remember(&self, made: &Made, side: Colour) -> u16 {
        match made.before.memory(side) {
            memory if side != made.mover() => memory,
            _ if !made.after.is_check() => 0,
            memory => {
                memory | u16::from(checkers(&made.after).meets(made.after.kinds(self.strong)))
            }
        }
    }
}

impl Impasse for ShatarMate {
    fn finish(&self, view: &View) -> Option<Finish> {
        let checkers = Some(checkers(view)).filter(|checkers| !checkers.is_empty())?;
        if !checkers.meets(!view.kinds(self.knights)) {
            return Some(Finish::Win(view.turn()));
        }
        (view.memory(!view.turn()) == 0 && !checkers.meets(view.kinds(self.strong)))
            .then_some(Finish::Draw)
    }
}

variant_option!(91, |variant| {
    if variant.flag("shatarMateRule", false) {
        let (strong, knights) =
            (variant.letters(&["rook", "knight", "bers"]), variant.letters(&["knight"]));
        variant.add("shatar-mate").set("strong", strong).set("knights", knights);
    }
});
